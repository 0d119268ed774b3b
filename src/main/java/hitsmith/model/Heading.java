package hitsmith.model;

import hitsmith.model.geometry.Direction;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The way that an animation points, in a game that is seen from above.
 *
 * @param move the name that it shares with the same move's other directions
 */
public record Heading(String move, Direction direction) {
    private static final Pattern WORD = Pattern.compile("\\p{Lu}?\\p{Ll}+|\\p{Lu}+(?!\\p{Ll})|\\p{L}+|\\p{N}+");
    private static final Pattern PLAIN = Pattern.compile("(up|north|down|south)?(left|west|right|east)?");
    /** These have other meanings too, so they count only at the end of a name that has no plainer word. */
    private static final Pattern SHORT = Pattern.compile("(back|front|[nsud])?(side|[ewlr])?");

    public Heading {
        if (move.isBlank()) {
            throw new InputProblem("a move needs a name");
        }
    }

    /** From a name such as {@code attack_up}, {@code walkNE} or {@code Left Slash 2}; null if it has no direction. */
    public static @Nullable Heading in(String name) {
        List<String> words = WORD.matcher(name)
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .toList();
        List<String> naming = words.stream().filter(PLAIN.asMatchPredicate()).toList();
        Pattern spelling = naming.isEmpty() ? SHORT : PLAIN;
        if (naming.isEmpty()) {
            naming = words.stream()
                    .filter(word -> Character.isLetter(word.charAt(0)))
                    .skip(1)
                    .reduce((earlier, later) -> later)
                    .filter(SHORT.asMatchPredicate())
                    .stream()
                    .toList();
        }
        int across = 0;
        int down = 0;
        for (String word : naming) {
            Matcher parts = spelling.matcher(word);
            if (parts.matches()) {
                down += parts.group(1) == null ? 0 : parts.group(1).matches("[nub].*") ? -1 : 1;
                across += parts.group(2) == null ? 0 : parts.group(2).matches("[lw].*") ? -1 : 1;
            }
        }
        Direction direction = Direction.of(across, down);
        List<String> rest = new ArrayList<>(words);
        rest.removeAll(naming);
        return direction == null ? null : new Heading(rest.isEmpty() ? "move" : String.join("_", rest), direction);
    }

    /** Such as {@code attack_up_left}. */
    public String name() {
        return move + "_" + direction.words().replace(' ', '_');
    }

    /** Side-on games have up and down attacks too, but nobody in them stands or walks in a direction. */
    public static boolean suggestAbove(List<String> names) {
        List<Heading> headings =
                names.stream().map(Heading::in).filter(Objects::nonNull).toList();
        // A side-on fighter walks to the back and the front too, but it does not stand that way, and it crouches or
        // jumps.
        boolean sideOn = names.stream()
                        .anyMatch(name -> in(name) == null
                                && Names.words(name).stream().anyMatch(List.of("idle", "crouch", "jump")::contains))
                && names.stream()
                        .filter(name -> in(name) != null)
                        .allMatch(name -> !Collections.disjoint(Names.words(name), List.of("back", "front")));
        return !sideOn
                && headings.stream()
                        .filter(one -> one.direction == Direction.UP)
                        .anyMatch(up -> headings.contains(new Heading(up.move, Direction.DOWN))
                                && (Names.loops(up.move)
                                        || headings.contains(new Heading(up.move, Direction.RIGHT))
                                        || headings.contains(new Heading(up.move, Direction.LEFT)))
                                && !(names.stream().anyMatch(Names::loops)
                                        && headings.stream().noneMatch(one -> Names.loops(one.move))));
    }

    /** Whether two names are one move's left and right. */
    public static boolean mirrors(String name, String other) {
        Heading heading = in(name);
        return heading != null && new Heading(heading.move, heading.direction.mirrored()).equals(in(other));
    }
}
