package hitsmith.art;

import hitsmith.art.animated.ApngFormat;
import hitsmith.art.animated.GifFormat;
import hitsmith.art.animated.WebpFormat;
import hitsmith.art.aseprite.AsepriteFormat;
import hitsmith.art.atlas.GdxAtlas;
import hitsmith.art.atlas.JsonAtlas;
import hitsmith.art.atlas.PlistAtlas;
import hitsmith.art.atlas.UnityMeta;
import hitsmith.art.atlas.XmlAtlas;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.gamemaker.GameMakerProject;
import hitsmith.art.gamemaker.GameMakerSprite;
import hitsmith.art.godot.GodotFormat;
import hitsmith.art.image.ImageFile;
import hitsmith.art.layered.PiskelFormat;
import hitsmith.art.layered.PixeloramaFormat;
import hitsmith.art.mugen.MugenFormat;
import hitsmith.art.sheet.SheetFormat;
import hitsmith.art.sheet.SheetName;
import hitsmith.art.unity.UnityAnimator;
import hitsmith.art.unity.UnityClip;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.source.Slicing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Every format of art that can be read. The file chooser, the help and the errors all come from this list. */
public final class ArtFormats {
    /** The first that claims a file reads it. */
    public static final List<ArtFormat> ALL = List.of(
            new AsepriteFormat(),
            new JsonAtlas(),
            new XmlAtlas(),
            new GdxAtlas(),
            new PlistAtlas(),
            new UnityMeta(),
            new UnityClip(),
            new UnityAnimator(),
            new GodotFormat(),
            new GameMakerSprite(),
            new GameMakerProject(),
            new MugenFormat(),
            new PiskelFormat(),
            new PixeloramaFormat(),
            new WebpFormat(),
            new GifFormat(),
            new ApngFormat(),
            new SheetFormat());

    private ArtFormats() {}

    /** Such as "Aseprite (.ase, .aseprite), …". */
    public static String describe() {
        return ALL.stream()
                .map(format -> format.title() + " (." + String.join(", .", format.extensions()) + ")")
                .collect(Collectors.joining(", "));
    }

    /** The format that a file's name suggests. */
    public static Optional<ArtFormat> named(Path file) {
        return ALL.stream().filter(format -> format.named(file)).findFirst();
    }

    /** The atlas or the Unity settings beside an image that say where its frames are. Anything that a person has said wins. */
    static Optional<Path> describing(Path image, Slicing slicing, Consumer<FileProblem> unreadable) {
        if (!slicing.undecided()
                || !ImageFile.named(image)
                || SheetName.of(image).frames() > 0) {
            return Optional.empty();
        }
        return ALL.stream()
                .flatMap(format -> format.beside(image).stream()
                        .filter(Files::isRegularFile)
                        .filter(path -> {
                            ArtFile file = new ArtFile(path);
                            try {
                                return format.meantAsArt(file)
                                        && FileProblem.blaming(path, () -> format.parts(file))
                                                .contains(FileNames.absolute(image));
                            } catch (FileProblem problem) {
                                unreadable.accept(problem);
                                return false;
                            }
                        }))
                .findFirst();
    }

    static ArtFormat of(ArtFile file) {
        return ALL.stream()
                .filter(format -> format.claims(file))
                .findFirst()
                .orElseThrow(() -> new FileProblem(
                        file.path(),
                        FileNames.extension(file.path()).equals("sff")
                                ? "this holds only sprites. Open the .air that goes with it"
                                : "this is not art that Hitsmith can read. It reads: " + describe()));
    }

    static FileClips read(Path path, ReadContext reading) {
        reading.progress().report("Reading " + FileNames.name(path), 0, 1);
        Path meant = describing(
                        reading.uses(path),
                        reading.slicing(),
                        problem -> reading.warn(
                                path,
                                "it is cut as a sheet, since the atlas beside it cannot be read: "
                                        + problem.getMessage()))
                .orElse(path);
        ArtFile file = new ArtFile(reading.uses(meant));
        return FileProblem.blaming(meant, () -> of(file).read(file, reading));
    }
}
