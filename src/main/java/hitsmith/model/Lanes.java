package hitsmith.model;

import hitsmith.property.CollectionTypes;
import hitsmith.property.Merge;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Set;

/**
 * The lanes that cover one frame of a move.
 *
 * @param invulnerable when true, the hurtboxes are kept but do nothing
 * @param armour whether a strike leaves the move going
 * @param events names that the game is told on the frame's first tick
 */
@RecordBuilder
public record Lanes(boolean invulnerable, Set<Threat> immune, boolean armour, List<Cancel> cancels, List<String> events)
        implements LanesBuilder.With {
    public static final Lanes NONE = new Lanes(false, Set.of(), false, List.of(), List.of());

    public static final Property<Lanes, Boolean> INVULNERABLE = Property.of(
                    "invulnerable", "invulnerable", Types.FLAG, false, Lanes::invulnerable, Lanes::withInvulnerable)
            .explained(
                    "Nothing can hit the fighter on this frame. Its hurtboxes are kept, but are left out of the sandbox and of exports");

    static final RecordType<Lanes> TYPE = new RecordType<>(
            NONE,
            List.of(
                    INVULNERABLE,
                    Property.of(
                            "immune",
                            "immunity",
                            CollectionTypes.set(Types.choice(Threat.class)),
                            Set.of(),
                            Lanes::immune,
                            Lanes::withImmune),
                    Property.of("armour", "armour", Types.FLAG, false, Lanes::armour, Lanes::withArmour),
                    Property.of(
                            "cancels",
                            "cancels",
                            CollectionTypes.distinct(Cancel.TYPE),
                            List.of(),
                            Lanes::cancels,
                            Lanes::withCancels),
                    Property.of(
                                    "events",
                                    "events",
                                    CollectionTypes.distinct(Types.TEXT),
                                    List.of(),
                                    Lanes::events,
                                    Lanes::withEvents)
                            .usedFor(Use.GAME)));

    public Lanes {
        immune = Sorted.copy(immune);
        cancels = cancels.isEmpty() ? List.of() : cancels.stream().distinct().toList();
        events = List.copyOf(events);
    }

    /** Whether it has immunity, armour or a cancel. */
    public boolean hasRules() {
        return armour || !immune.isEmpty() || !cancels.isEmpty();
    }

    /** Makes the change from {@code was} to {@code now} in these lanes, and keeps all else that they have. */
    public Lanes following(Lanes was, Lanes now) {
        return new Merge<>(was, this, now, "", conflict -> {}).result(TYPE::merged);
    }
}
