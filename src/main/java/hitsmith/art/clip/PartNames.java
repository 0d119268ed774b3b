package hitsmith.art.clip;

import static java.util.Objects.requireNonNull;

import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Lanes;
import hitsmith.model.Names;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.NodeRole;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the names in an engine's scene suggest. */
public final class PartNames {
    private static final Pattern RECEIVES = Pattern.compile(
            ".*(hurt|receiv|damageable|hittable|vulnerab|takedamage|takehit|gethit|weakpoint|weakspot).*");
    private static final Pattern DEALS =
            Pattern.compile(".*(hit(box|area|zone|shape|collider)|damage|weapon|sword|blade|hazard|harm).*");
    private static final Pattern SENSES = Pattern.compile(
            ".*(detect|vision|sight|interact|pickup|collect|range|sensor|aggro|ledge|floor|ground|wall|ceiling|camera|soft|check).*");
    private static final Pattern DECORATION = Pattern.compile(
            "shadow|prompt|icon|ui|hud|bar|label|cursor|marker|indicator|bubble|emote|light|dust|key|button");
    private static final Pattern SWITCHES_ON = Pattern.compile("enable|activate|start|begin|open|on");
    private static final Pattern SWITCHES_OFF = Pattern.compile("disable|deactivate|stop|end|close|off|finish(ed)?");

    private PartNames() {}

    private static String letters(String name) {
        return String.join("", Names.words(name));
    }

    /** The role that the name of an area, of its script or of its layer suggests; null if it suggests none. */
    public static @Nullable NodeRole area(String name) {
        BoxKind kind = ArtMark.kindNamed(name);
        if (kind != null) {
            return kind.equals(BoxKind.PUSH) ? NodeRole.PUSH : kind.dealsHits() ? NodeRole.HIT : NodeRole.HURT;
        }
        if (RECEIVES.matcher(letters(name)).matches()) {
            return NodeRole.HURT;
        }
        if (SENSES.matcher(letters(name)).matches()) {
            return NodeRole.NONE;
        }
        return DEALS.matcher(letters(name)).matches() || Names.soundsLikeAnAttack(name) ? NodeRole.HIT : null;
    }

    /** Whether a sprite is named like something that lies around a fighter, such as a shadow or a button prompt. */
    public static boolean decoration(String name) {
        return Names.words(name).stream().anyMatch(DECORATION.asMatchPredicate());
    }

    /** The lane that a keyed flag's name suggests. */
    public static NodeRole flag(String name) {
        String letters = letters(name);
        return NodeRole.of(
                letters.matches(".*(invul|invinc|iframe|immun).*")
                        ? NodeRole.Type.INVULNERABLE
                        : letters.matches(".*armou?r.*")
                                ? NodeRole.Type.ARMOUR
                                : letters.matches(".*(combo|cancel|chain).*")
                                        ? NodeRole.Type.CANCEL
                                        : NodeRole.Type.NONE);
    }

    /** Whether a method such as {@code enable_hitbox} switches something on or off; null if its name does not say. */
    public static @Nullable Boolean switches(String method) {
        List<String> words = Names.words(method);
        return words.stream().anyMatch(SWITCHES_OFF.asMatchPredicate())
                ? Boolean.FALSE
                : words.stream().anyMatch(SWITCHES_ON.asMatchPredicate()) ? Boolean.TRUE : null;
    }

    /** Adds what a track with this role means for a frame of the clip. */
    public static Lanes withLane(Lanes lanes, NodeRole role, String clip) {
        return switch (role.type()) {
            case EVENT ->
                lanes.withEvents(Stream.concat(lanes.events().stream(), Stream.of(role.name()))
                        .distinct()
                        .toList());
            case CANCEL ->
                lanes.withCancels(Stream.concat(
                                lanes.cancels().stream(),
                                Stream.of(new Cancel(
                                        new AnimationId(role.name().isEmpty() ? next(clip) : role.name()),
                                        Cancel.On.ALWAYS)))
                        .toList());
            case INVULNERABLE -> lanes.withInvulnerable(true);
            case ARMOUR -> lanes.withArmour(true);
            default -> lanes;
        };
    }

    /** After {@code attack_1} comes {@code attack_2}, and after {@code attack}, {@code attack2}. */
    private static String next(String clip) {
        Matcher numbered = Pattern.compile("(.*?)(\\d{1,6})(\\D*)").matcher(clip);
        return numbered.matches()
                ? numbered.group(1)
                        + String.format(
                                Locale.ROOT,
                                "%0" + numbered.group(2).length() + "d",
                                Integer.parseInt(numbered.group(2)) + 1)
                        + numbered.group(3)
                : clip + "2";
    }

    /** The role that a call's name suggests: a lane where it opens or closes one, as {@code start_iframes} does, and otherwise an event of that name. */
    public static NodeRole call(String method, String event) {
        return (switches(method) != null && !flag(method).equals(NodeRole.NONE))
                ? flag(method)
                : event.isBlank() ? NodeRole.NONE : new NodeRole(NodeRole.Type.EVENT, event);
    }

    /** Whether a call that opens a lane has been closed by one of these later ones, as {@code EnableCombo} is by {@code DisableCombo}. */
    public static boolean closed(String method, Stream<String> later) {
        Function<String, List<String>> subject = name -> Names.words(name).stream()
                .filter(SWITCHES_ON
                        .asMatchPredicate()
                        .or(SWITCHES_OFF.asMatchPredicate())
                        .negate())
                .toList();
        return Boolean.FALSE.equals(switches(method))
                || later.anyMatch(other -> Boolean.FALSE.equals(switches(other))
                        && subject.apply(other).equals(subject.apply(method)));
    }

    /** Whether a call such as {@code enable_hitbox} is about hitboxes. */
    public static boolean aboutHitboxes(String method) {
        return flag(method).equals(NodeRole.NONE)
                && (NodeRole.HIT.equals(area(method)) || Names.words(method).contains("hit"));
    }

    /** Why a name gives an area its role. */
    public static String reasonFor(String name) {
        NodeRole role = requireNonNull(area(name));
        return "the name " + name + " suggests "
                + (role.equals(NodeRole.NONE) ? "a sensor, which does not fight" : "a " + role.text() + "box");
    }
}
