package hitsmith.property;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How values are spelled in one kind of file.
 *
 * @param widest properties with a later use are left out
 * @param project the file that paths are relative to; null leaves them as they are written
 * @param references gives the text that stands for an animation, from its id
 */
public record Encoding(Use widest, @Nullable Path project, UnaryOperator<String> references) {
    /** What a fight depends on, with no names in it. */
    public static final Encoding FIGHT = new Encoding(Use.FIGHT, null, id -> id);

    public static Encoding project(@Nullable Path file) {
        return new Encoding(Use.PROJECT, file, id -> id);
    }

    /** Games know animations by their names. */
    public static Encoding game(UnaryOperator<String> nameOfId) {
        return new Encoding(Use.GAME, null, nameOfId);
    }

    public boolean holds(Use use) {
        return use.compareTo(widest) <= 0;
    }
}
