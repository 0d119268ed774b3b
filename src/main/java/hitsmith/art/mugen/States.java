package hitsmith.art.mugen;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.MoveFacts;
import hitsmith.art.clip.ReadContext;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Stance;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What MUGEN's action numbers, and a character's states, say about each action. Only plain numbers are taken, and no expressions. */
public final class States {
    private static final Pattern PLAIN = Pattern.compile("[-+]?\\d{1,6}");

    /** The actions that MUGEN's common states play. */
    public static final Map<Stance, Integer> STANCES = Map.of(
            Stance.IDLE,
            0,
            Stance.CROUCH,
            11,
            Stance.WALK,
            20,
            Stance.JUMP,
            41,
            Stance.FALL,
            44,
            Stance.BLOCK,
            130,
            Stance.CROUCH_BLOCK,
            131,
            Stance.HURT,
            5000,
            Stance.LAUNCHED,
            5050,
            Stance.DOWN,
            5110);

    private final Map<Integer, Boolean> inTheAir = new HashMap<>();
    private final Map<Integer, List<Hit>> hits = new HashMap<>();

    States(List<Path> files, ReadContext reading) {
        for (Path file : files) {
            Integer action = null;
            for (Sections.Section section : Sections.read(reading.uses(file))) {
                if (section.heading().startsWith("statedef")) {
                    // Of two states that play one action, the first says what it does.
                    action = Optional.ofNullable(number(section.get("anim"), 0))
                            .filter(Predicate.not(inTheAir::containsKey))
                            .orElse(null);
                    if (action != null) {
                        inTheAir.put(action, section.get("type").equalsIgnoreCase("a"));
                    }
                } else if (action != null && section.get("type").equalsIgnoreCase("hitdef")) {
                    List<Hit> own = hits.computeIfAbsent(action, any -> new ArrayList<>());
                    if (own.size() < Limits.HIT_NUMBER) {
                        own.add(hit(own.size() + 1, section));
                    }
                }
            }
        }
    }

    private static @Nullable Integer number(String setting, int index) {
        String[] fields = setting.split(",", -1);
        return index < fields.length && PLAIN.matcher(fields[index].strip()).matches()
                ? Integer.valueOf(fields[index].strip())
                : null;
    }

    private static int number(Sections.Section section, String key, int index, int absent) {
        return Limits.clamp(
                requireNonNullElse(number(section.get(key), index), absent),
                0,
                key.equals("damage") ? Limits.DAMAGE : Limits.FRAME_TICKS);
    }

    private static Hit hit(int number, Sections.Section def) {
        Hit usual = Hit.standard(number);
        int hitstun = number(def, "ground.hittime", 0, usual.hitstun());
        // Blockstun lasts until control returns, and each of these times defaults to the one before.
        int blockstun = number(
                def,
                "guard.ctrltime",
                0,
                number(
                        def,
                        "guard.slidetime",
                        0,
                        number(
                                def,
                                "guard.hittime",
                                0,
                                def.get("ground.hittime").isEmpty() ? usual.blockstun() : hitstun)));
        String flags = def.get("guardflag").toUpperCase(Locale.ROOT);
        boolean high = flags.contains("H") || flags.contains("M");
        boolean low = flags.contains("L") || flags.contains("M");
        Guard guard = def.get("attr").toUpperCase(Locale.ROOT).matches(".*,\\s*[NSH]T\\s*")
                ? Guard.THROW
                : high && low ? Guard.MID : high ? Guard.HIGH : low ? Guard.LOW : Guard.NONE;
        return usual.withDamage(number(def, "damage", 0, usual.damage()))
                .withChip(number(def, "damage", 1, 0))
                .withHitstun(hitstun)
                .withBlockstun(blockstun)
                .withHitstop(number(def, "pausetime", 0, usual.hitstop()))
                .withGuard(guard);
    }

    /** With no state to say so, the numbers from 600 to 699 are air attacks by MUGEN's custom. */
    MoveFacts of(int action, boolean strikes) {
        return new MoveFacts(
                STANCES.entrySet().stream()
                        .filter(stance -> stance.getValue() == action)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()),
                strikes && inTheAir.getOrDefault(action, action >= 600 && action < 700),
                strikes ? hits.getOrDefault(action, List.of()) : List.of(),
                true);
    }
}
