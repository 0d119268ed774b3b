package hitsmith.property;

import hitsmith.io.FileNames;
import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;

/** A project names other files relative to where it really is, so that a folder can move between people and systems. */
final class StoredPath implements ValueType<String> {
    @Override
    public String write(String path, Encoding encoding) {
        Path project = encoding.project();
        return project == null ? path : FileNames.relative(FileNames.folder(FileNames.real(project)), Path.of(path));
    }

    /** Format 1 started paths from a link to the project, if it was saved through one. */
    @Override
    public String read(JsonValue json, Encoding encoding) {
        Path project = encoding.project();
        if (project == null) {
            return json.text();
        }
        Path real = FileNames.resolve(FileNames.folder(FileNames.real(project)), json.text());
        Path linked = FileNames.resolve(FileNames.folder(project), json.text());
        return (!Files.exists(real) && Files.exists(linked) ? linked : real).toString();
    }

    @Override
    public JsonObject schema() {
        return Types.TEXT.schema();
    }
}
