package hitsmith.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An export, before it is written.
 *
 * @param losses what the project has and this target cannot hold
 */
public record Bundle(List<Entry> entries, List<String> losses) {
    /** One file, by its path inside the export's folder. A script is a file that users may go on to change. */
    public static final class Entry {
        private final String name;
        private final byte[] content;
        private final boolean script;
        private String mark = "";
        private byte @Nullable [] original;

        private Entry(String name, byte[] content, boolean script) {
            this.name = name;
            this.content = content;
            this.script = script;
        }

        public static Entry data(String name, byte[] content) {
            return new Entry(name, content, false);
        }

        public static Entry text(String name, String content) {
            return data(name, content.getBytes(UTF_8));
        }

        /** A file that ships with Hitsmith for an engine, and holds nothing of the project. */
        public static Entry script(String engine, String name) {
            return new Entry(name, FileContents.resource("export/" + engine + "/" + name), true);
        }

        /** One that is made for the project, and is the user's to change from then on. */
        public static Entry script(String name, byte[] content) {
            return new Entry(name, content, true);
        }

        /** A starting point. Once a user has changed it, it is left alone with no question, as long as it still holds the mark. */
        public static Entry starter(String name, String content, String mark) {
            Entry entry = text(name, content);
            entry.mark = mark;
            return entry;
        }

        /** One of the game's own files, as it was read and with edits made in it. It alone may replace the project's art. */
        public static Entry edit(String name, byte[] original, byte[] content) {
            Entry entry = data(name, content);
            entry.original = original;
            return entry;
        }

        /** Null unless it is an edit. */
        byte @Nullable [] original() {
            return original;
        }

        /** Empty unless it is a starter. */
        public String mark() {
            return mark;
        }

        public String name() {
            return name;
        }

        public byte[] content() {
            return content;
        }

        public boolean script() {
            return script;
        }
    }
}
