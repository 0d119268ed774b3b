package hitsmith.export;

import hitsmith.io.FileContents;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file that ships with Hitsmith, and has {{slots}} to fill. */
public final class Template {
    private static final Pattern SLOT = Pattern.compile("\\{\\{([\\w./-]+)}}");

    private Template() {}

    /** It is filled in one pass, so that a user's text which looks like a slot stays text. */
    public static String filled(String resource, UnaryOperator<String> slots) {
        return SLOT.matcher(FileContents.resourceText("export/" + resource))
                .replaceAll(slot -> Matcher.quoteReplacement(slots.apply(slot.group(1))));
    }
}
