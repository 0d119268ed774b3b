package hitsmith.art.gamemaker;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.TwinClips;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A project's {@code .yyp}, which lists its sprites. */
public final class GameMakerProject implements ArtFormat {
    @Override
    public String title() {
        return "GameMaker project";
    }

    @Override
    public List<String> extensions() {
        return List.of("yyp");
    }

    /** In a folder, the sprites are found by themselves. */
    @Override
    public boolean meantAsArt(ArtFile file) {
        return false;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        List<Clip> clips = new ArrayList<>();
        for (JsonValue resource :
                JsonFile.read(file.path()).get("resources").required().items()) {
            // Before version 2.3, a resource was a key with a value.
            String name = resource.get("id")
                    .get("path")
                    .text(resource.get("Value").get("resourcePath").text(""))
                    .replace('\\', '/');
            if (name.startsWith("sprites/") && FileNames.local(name)) {
                Path sprite = FileNames.resolve(FileNames.folder(file.path()), name);
                clips.addAll(requireNonNullElse(
                        reading.unlessUnreadable(
                                sprite,
                                () -> reading.unlessUnchanged(
                                        sprite,
                                        "",
                                        () -> new GameMakerSprite()
                                                .read(new ArtFile(sprite), reading)
                                                .clips())),
                        List.of()));
            }
        }
        return FileClips.of(TwinClips.paired(clips));
    }
}
