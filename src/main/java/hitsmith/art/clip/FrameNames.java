package hitsmith.art.clip;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one rule that groups frames into animations by their names, for atlases and for folders. */
public final class FrameNames {
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,9}(?!\\d)");
    private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(png|gif|jpe?g|webp|tga|bmp|psd|ase|aseprite)$");
    private static final int LONGEST = 300;
    private static final int MOST_NUMBERS = 4;
    /** Adobe Animate puts this many digits straight after a symbol's name, even one that ends in a digit. */
    private static final int ANIMATE_DIGITS = 4;

    /** What stands on either side of a number. */
    private record Around(String before, String after) {}

    private record Split(Around around, String digits) {}

    private FrameNames() {}

    public static String withoutExtension(String name) {
        return EXTENSION.matcher(name).replaceFirst("");
    }

    /** Each name's animation and number. A frame's number is the last one in which it differs from names that are otherwise the same. */
    public static List<NumberedName> of(List<String> names) {
        Set<String> all = new HashSet<>(names);
        Map<String, Split> found = new HashMap<>();
        for (int fromEnd = 1; fromEnd <= MOST_NUMBERS; fromEnd++) {
            Map<Around, Map<String, Split>> groups = new HashMap<>();
            for (String name : all) {
                Split split = found.containsKey(name) ? null : split(name, fromEnd, all);
                if (split != null) {
                    groups.computeIfAbsent(split.around(), any -> new HashMap<>())
                            .put(name, split);
                }
            }
            groups.values().stream().filter(group -> counts(group.values())).forEach(found::putAll);
        }
        boolean oneEnding = found.values().stream()
                        .map(split -> ending(split.around()))
                        .distinct()
                        .count()
                == 1;
        return names.stream()
                .map(name -> found.containsKey(name) ? place(found.get(name), oneEnding) : alone(name, all))
                .toList();
    }

    private static @Nullable Split split(String name, int fromEnd, Set<String> all) {
        List<MatchResult> numbers =
                NUMBER.matcher(name.length() > LONGEST ? "" : name).results().toList();
        if (numbers.size() < fromEnd) {
            return null;
        }
        MatchResult number = numbers.get(numbers.size() - fromEnd);
        String after = name.substring(number.end());
        int start = number.end() - ANIMATE_DIGITS;
        boolean animate = start > number.start()
                && number.start() > 0
                && name.charAt(number.start()) != '0'
                && Stream.of("0000", "0001").anyMatch(first -> all.contains(name.substring(0, start) + first + after));
        int from = animate ? start : number.start();
        return new Split(new Around(name.substring(0, from), after), name.substring(from, number.end()));
    }

    /** Two names such as {@code attack1_left} and {@code attack2_left} are two moves, not two frames. */
    private static boolean counts(Collection<Split> group) {
        Split one = group.iterator().next();
        return group.size() > 2
                || (group.size() == 2
                        && (ending(one.around()).isEmpty()
                                || group.stream()
                                        .anyMatch(split -> split.digits().startsWith("0"))));
    }

    private static String ending(Around around) {
        return around.after().replaceFirst("^[)\\]]?[ _.-]*", "");
    }

    /** A suffix that all the names share is dropped. */
    private static NumberedName place(Split split, boolean oneEnding) {
        String base = split.around().before().replaceFirst("[ _.#/\\\\-]*[(\\[]?$", "");
        String ending = oneEnding ? "" : ending(split.around());
        return new NumberedName(
                base.isEmpty() || ending.isEmpty() ? base + ending : base + "_" + ending,
                Integer.parseInt(split.digits()));
    }

    private static NumberedName alone(String name, Set<String> all) {
        Split split = split(name, 1, all);
        return split != null && ending(split.around()).isEmpty() ? place(split, true) : new NumberedName(name, -1);
    }
}
