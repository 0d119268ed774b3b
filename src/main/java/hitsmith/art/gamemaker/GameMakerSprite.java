package hitsmith.art.gamemaker;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.sheet.FrameKey;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.geometry.Point;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A sprite's {@code .yy}, which gives the order, timing and origin of the PNGs beside it. */
public final class GameMakerSprite implements ArtFormat {
    /** A speed can be in frames for each step of the game, which GameMaker starts at this rate. */
    private static final int GAME_SPEED = 60;

    private record Shown(String frame, double length) {}

    @Override
    public String title() {
        return "GameMaker sprite";
    }

    @Override
    public List<String> extensions() {
        return List.of("yy");
    }

    @Override
    public boolean meantAsArt(ArtFile file) {
        return file.mentions("\"GMSprite\"");
    }

    @Override
    public List<Path> parts(ArtFile file) {
        return Stream.concat(
                        Stream.of(FileNames.folder(file.path()).resolve("layers")),
                        frames(JsonFile.read(file.path())).stream().map(frame -> image(file, frame)))
                .toList();
    }

    private static Path image(ArtFile file, String frame) {
        if (!frame.matches("[\\w-]+")) {
            throw new FileProblem(file.path(), "'" + frame + "' is not the id of a frame");
        }
        return FileNames.folder(file.path()).resolve(frame + ".png");
    }

    /** Before version 2.3 a frame had an id, and a sprite had no sequence. */
    private static List<String> frames(JsonValue root) {
        return root.get("frames")
                .required()
                .list(frame -> frame.get("name").text(frame.get("id").text("")));
    }

    /** A sprite is two folders down in its project. */
    private static double gameSpeed(Path sprite, ReadContext reading) {
        Path options = FileNames.resolve(FileNames.folder(sprite), "../../options/main/options_main.yy");
        double speed = Files.isRegularFile(options)
                ? JsonFile.read(reading.uses(options)).get("option_game_speed").number(0)
                : 0;
        if (speed <= 0) {
            reading.warn(
                    sprite, "its speed is in frames per game frame, and the game was taken to run at " + GAME_SPEED);
        }
        return speed > 0 ? speed : GAME_SPEED;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        JsonValue root = JsonFile.read(file.path());
        if (root.get("type").whole(0) != 0) {
            throw root.get("type").problem("this is a Spine or vector sprite, and only bitmaps can be read");
        }
        JsonValue sequence = root.get("sequence").present() ? root.get("sequence") : root;
        double fps = sequence.get("playbackSpeed").number(0)
                * (sequence.get("playbackSpeedType").whole(0) == 1 ? gameSpeed(file.path(), reading) : 1);
        List<Shown> order = sequence.get("tracks").items().stream()
                .limit(1)
                .flatMap(track -> track.get("keyframes").get("Keyframes").items().stream())
                .filter(key -> !key.get("Disabled").flag(false))
                .sorted(Comparator.comparingDouble(key -> key.get("Key").number()))
                .map(key -> new Shown(
                        key.get("Channels").get("0").get("Id").get("name").text(),
                        key.get("Length").number(1)))
                .toList();
        FrameKey key = new FrameKey(file.path(), reading);
        List<Cel> cels = new ArrayList<>();
        for (Shown shown : order.isEmpty()
                ? frames(root).stream().map(frame -> new Shown(frame, 1)).toList()
                : order) {
            reading.progress().report("Reading " + FileNames.name(file.path()), cels.size(), order.size());
            cels.add(Cel.timed(
                    key.sprite(reading.image(image(file, shown.frame()))), fps > 0 ? 1000 * shown.length() / fps : 0));
        }
        Point origin = new Point(
                sequence.get("xorigin").whole(root.get("xorig").whole(0)),
                sequence.get("yorigin").whole(root.get("yorig").whole(0)));
        return FileClips.of(
                cels.isEmpty()
                        ? List.of()
                        : List.of(Clip.pivoted(
                                        root.get("name").text(FileNames.stem(file.path())),
                                        cels,
                                        Collections.nCopies(cels.size(), origin))
                                .withoutDefaultOrigin()));
    }
}
