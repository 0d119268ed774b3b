package hitsmith.model.source;

import hitsmith.problem.InputProblem;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import java.util.Locale;

/** Which colour of an image counts as empty. {@code rgb} matters only in the {@code COLOUR} mode. */
public record Backdrop(Mode mode, int rgb) {
    public static final Backdrop AUTO = new Backdrop(Mode.AUTO, 0);
    public static final Backdrop NONE = new Backdrop(Mode.NONE, 0);

    /** A colour, as {@code 0xrrggbb}. */
    public static final ValueType<Integer> COLOUR =
            Types.converted(Types.TEXT, rgb -> of(rgb).text(), Backdrop::colour);

    static final ValueType<Backdrop> TYPE = Types.converted(Types.TEXT, Backdrop::text, Backdrop::parse);

    /** Found from the pixels, no colour, or a given one. */
    public enum Mode {
        AUTO,
        NONE,
        COLOUR
    }

    public static Backdrop of(int rgb) {
        return new Backdrop(Mode.COLOUR, rgb & 0xffffff);
    }

    public static int colour(String text) {
        if (!text.strip().matches("#?\\p{XDigit}{6}")) {
            throw new InputProblem("a colour must look like #rrggbb, not '" + text + "'");
        }
        return Integer.parseInt(text.strip().replace("#", ""), 16);
    }

    public static Backdrop parse(String text) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (word.matches("#?[0-9a-f]{6}")) {
            return of(colour(word));
        }
        return switch (word) {
            case "auto" -> AUTO;
            case "none" -> NONE;
            default -> throw new InputProblem("the background must be auto, none or #rrggbb, not '" + text + "'");
        };
    }

    public String text() {
        return mode == Mode.COLOUR
                ? String.format(Locale.ROOT, "#%06x", rgb)
                : mode.name().toLowerCase(Locale.ROOT);
    }
}
