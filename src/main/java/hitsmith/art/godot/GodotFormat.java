package hitsmith.art.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.geometry.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** A SpriteFrames, or a scene with an animated sprite. */
public final class GodotFormat implements ArtFormat {
    /** A root, which has no parent, that is an instance. Other scenes can be told apart without parsing them. */
    private static final Pattern INHERITS = Pattern.compile("(?m)^\\[node (?!.* parent=).* instance=");

    @Override
    public String title() {
        return "Godot SpriteFrames or scene";
    }

    @Override
    public List<String> extensions() {
        return List.of("tres", "tscn");
    }

    private static boolean scene(ArtFile file) {
        return FileNames.extension(file.path()).equals("tscn");
    }

    @Override
    public boolean meantAsArt(ArtFile file) {
        if (!scene(file) || !file.mentions("[node ")) {
            return file.mentions("gd_resource type=\"SpriteFrames\"");
        }
        List<ArtFile> scenes = INHERITS.matcher(new String(file.bytes(), UTF_8)).find()
                ? new GodotFiles()
                        .lineage(file.path()).stream().map(ArtFile::new).toList()
                : List.of(file);
        Predicate<String> mentioned = word -> scenes.stream().anyMatch(scene -> scene.mentions(word));
        return mentioned.test("\"AnimatedSprite")
                || (mentioned.test("\"AnimationPlayer\"") && mentioned.test("\"Sprite"));
    }

    @Override
    public List<Path> parts(ArtFile file) {
        return List.copyOf(new GodotFiles().referredToBy(file.path()));
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        GodotFiles files = new GodotFiles();
        List<Clip> clips = List.of();
        if (scene(file)) {
            clips = SceneReader.read(file.path(), files, reading);
        } else if (meantAsArt(file)) {
            clips = new GodotTextures(files, reading)
                    .sequences(files.main(file.path())).entrySet().stream()
                            .map(named -> centred(named.getKey(), named.getValue()))
                            .toList();
        }
        if (clips.isEmpty() && !meantAsArt(file)) {
            throw new FileProblem(
                    file.path(),
                    "there is no SpriteFrames, AnimatedSprite2D, or Sprite2D with an AnimationPlayer in it");
        }
        files.read().forEach(reading::uses);
        return FileClips.of(clips);
    }

    /** A sprite is drawn about its centre unless its scene says otherwise. */
    private static Clip centred(String name, GodotTextures.Sequence sequence) {
        List<Point> centres = sequence.cels().stream()
                .map(cel -> new Point(cel.sprite().width() / 2, cel.sprite().height() / 2))
                .toList();
        return Clip.pivoted(name, sequence.cels(), centres).withOrigin(null).withLoop(sequence.loop());
    }
}
