package hitsmith.art.exported;

import hitsmith.art.image.ImageFile;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What exports have written into a folder, by each file's path inside it. It is kept there as a hidden file. */
public record ExportRecord(NavigableMap<String, Written> files) {
    public static final String FILE_NAME = ".hitsmith-export";

    /**
     * One exported file.
     *
     * @param meaning a digest of what the file says, which stays the same when its engine saves it again; empty where no engine does
     * @param by the fighter's name
     * @param fighter the fighter's id; empty in a record from before there were ids
     * @param from the project or the art that was exported, relative to the folder
     * @param amongArt whether it lies where art is read from, and must not be read back as more
     */
    public record Written(String digest, String meaning, String by, String fighter, String from, boolean amongArt) {}

    /** Empty where there is no record, or a damaged one. */
    public static ExportRecord in(Path folder) {
        Path file = folder.resolve(FILE_NAME);
        try {
            return new ExportRecord(new TreeMap<>(
                    !Files.exists(file)
                            ? Map.of()
                            : JsonFile.read(file)
                                    .map(json -> new Written(
                                            json.get("digest").text(),
                                            json.get("meaning").text(""),
                                            json.get("by").text(),
                                            json.get("fighter").text(""),
                                            json.get("from").text(""),
                                            json.get("amongArt").flag(false)))));
        } catch (FileProblem damaged) {
            return new ExportRecord(new TreeMap<>());
        }
    }

    public byte[] bytes() {
        JsonObject json = JsonObject.block();
        files.forEach((name, file) -> json.put(
                name,
                JsonObject.line()
                        .put("digest", file.digest())
                        .putUnlessEmpty("meaning", file.meaning())
                        .put("by", file.by())
                        .putUnlessEmpty("fighter", file.fighter())
                        .putUnlessEmpty("from", file.from())
                        .putUnlessEmpty("amongArt", file.amongArt())));
        return json.bytes();
    }

    /** Whether a folder holds exported images, and no others. */
    public static boolean fills(Path folder) {
        NavigableMap<String, Written> files = in(folder).files;
        return files.keySet().stream().anyMatch(name -> name.endsWith(".png") || name.endsWith(".gif"))
                && files.values().stream().noneMatch(Written::amongArt)
                && Stream.ofNullable(folder.toFile().list())
                        .flatMap(Stream::of)
                        .noneMatch(name -> ImageFile.named(folder.resolve(name)) && !files.containsKey(name));
    }

    /** Whether an engine's export wrote this file into a fighter's own folder. */
    public static boolean lists(Path file) {
        Path own = FileNames.folder(file);
        return in(FileNames.folder(own)).files.containsKey(FileNames.name(own) + "/" + FileNames.name(file));
    }

    /** The names of the files that exports have put among a folder's art. An engine's export is recorded one folder up. */
    public static Set<String> amongArtIn(Path folder) {
        Path real = FileNames.real(folder);
        return Stream.concat(in(real).amongArt(""), in(FileNames.folder(real)).amongArt(FileNames.name(real) + "/"))
                .collect(Collectors.toSet());
    }

    private Stream<String> amongArt(String prefix) {
        return files.entrySet().stream()
                .filter(file ->
                        file.getValue().amongArt() && file.getKey().regionMatches(true, 0, prefix, 0, prefix.length()))
                .map(file -> file.getKey().substring(prefix.length()));
    }
}
