package hitsmith.model;

import hitsmith.model.source.Backdrop;
import hitsmith.problem.InputProblem;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import java.util.Comparator;
import java.util.List;

/**
 * A kind of box.
 *
 * @param key names it in files and messages
 * @param label its short name, on a tool or a tag
 * @param colour as {@code 0xrrggbb}
 */
public record BoxKind(String key, String label, int colour, Role role) implements Comparable<BoxKind> {
    public static final BoxKind HURT = new BoxKind("hurtbox", "Hurt", 0x3d9bff, Role.HURT);
    public static final BoxKind HIT = new BoxKind("hitbox", "Hit", 0xff4d4d, Role.HIT);
    public static final BoxKind PUSH = new BoxKind("pushbox", "Push", 0xf2c518, Role.PUSH);

    public static final List<BoxKind> BUILT_IN = List.of(HURT, HIT, PUSH);
    /** The kinds that hit and are hit, and that detection drafts. */
    public static final List<BoxKind> FIGHTING = List.of(HURT, HIT);

    /** For the user's kinds, unlike those of anything else on the canvas. */
    private static final List<Integer> SPARE_COLOURS =
            List.of(0x5fe0e8, 0xff8ad4, 0xb6e354, 0xe8c9a0, 0x9d9bff, 0xffffff);

    private static final Comparator<BoxKind> ORDER =
            Comparator.comparing(BoxKind::role).thenComparing(BoxKind::key);

    /** Stands for a colour until the fighter gives the kind one. */
    private static final int NO_COLOUR = -1;

    static final RecordType<BoxKind> TYPE = new RecordType<>(
            named("kind"),
            List.of(
                    Property.required("name", "name", Types.TEXT, BoxKind::key, (kind, name) -> own(name, kind.colour)),
                    Property.of(
                            "colour",
                            "colour",
                            Backdrop.COLOUR,
                            NO_COLOUR,
                            BoxKind::colour,
                            (kind, colour) -> own(kind.key, colour))));

    /** What a box does in a fight. */
    public enum Role {
        HURT,
        HIT,
        PUSH,
        /** Named by the user. The game can ask for it, and a fight ignores it. */
        OWN
    }

    /** A kind of the user's, in the first colour that is free. */
    public static BoxKind own(String name, List<BoxKind> others) {
        return own(
                name,
                SPARE_COLOURS.stream()
                        .filter(colour -> others.stream().noneMatch(other -> other.colour == colour))
                        .findFirst()
                        .orElse(SPARE_COLOURS.get(others.size() % SPARE_COLOURS.size())));
    }

    public static BoxKind own(String name, int colour) {
        if (name.isBlank()) {
            throw new InputProblem("a kind of box needs a name");
        }
        return new BoxKind(name, name, colour, Role.OWN);
    }

    /** A kind as a box in a file names it. */
    public static BoxKind named(String name) {
        return own(name, NO_COLOUR);
    }

    /** The kind itself, or with the first free colour if it has none. */
    BoxKind coloured(List<BoxKind> others) {
        return colour == NO_COLOUR ? own(key, others) : this;
    }

    public boolean drafted() {
        return role == Role.HURT || role == Role.HIT;
    }

    public boolean dealsHits() {
        return role == Role.HIT;
    }

    /** The key of a frame's list of these boxes. */
    public String listKey() {
        return Words.plural(key);
    }

    @Override
    public int compareTo(BoxKind other) {
        return ORDER.compare(this, other);
    }
}
