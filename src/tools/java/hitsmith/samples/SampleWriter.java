package hitsmith.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.PixelFit;
import hitsmith.art.image.Sprite;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.Selection;
import hitsmith.export.report.FramePicture;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Projectile;
import hitsmith.model.Provenance;
import hitsmith.model.References;
import hitsmith.model.Tuning;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import hitsmith.project.format.ProjectJson;
import hitsmith.samples.drawing.Area;
import hitsmith.samples.drawing.DrawnAnimation;
import hitsmith.samples.drawing.DrawnFighter;
import hitsmith.samples.drawing.DrawnFrame;
import hitsmith.samples.drawing.SampleFighters;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes {@code sample-sprites}: the drawn fighters' strips and their finished projects. Also their pictures for the start screen. */
public final class SampleWriter {

    private SampleWriter() {}

    public static void main(String[] args) throws IOException {
        for (DrawnFighter drawn : SampleFighters.all()) {
            Path folder = Path.of("sample-sprites", drawn.name()).toAbsolutePath();
            Project finished = write(
                    drawn,
                    folder,
                    drafted ->
                            drafted.fighter().fromAbove() ? fromAbove(drafted) : SampleTuning.tuned(drafted.fighter()));
            list(folder, FramePicture.portrait(finished));
        }
        Path ambush = Path.of("sample-sprites/ambush").toAbsolutePath();
        write(
                SampleFighters.ambush().get(0),
                ambush.resolve("hero"),
                drafted -> AmbushTuning.hero(drafted.fighter(), ambush.resolve("slime/slime.hitsmith")));
        write(
                SampleFighters.ambush().get(1),
                ambush.resolve("slime"),
                drafted -> AmbushTuning.slime(drafted.fighter()));
        list(
                ambush,
                faceToFace(
                        SampleFighters.ambush().get(0), SampleFighters.ambush().get(1)));
    }

    private static byte[] faceToFace(DrawnFighter left, DrawnFighter right) {
        int side = FramePicture.PORTRAIT;
        BufferedImage picture = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = picture.createGraphics();
        g.setColor(new Color(0x2b303b));
        g.fillRect(0, 0, side, side);
        for (DrawnFighter one : List.of(left, right)) {
            int way = one.equals(left) ? 2 : -2;
            BufferedImage image = one.animations().get(0).frames().get(0).image();
            g.drawImage(
                    image,
                    side / 2 - way * (22 + one.origin().x()),
                    side - 22 - 2 * one.origin().y(),
                    way * image.getWidth(),
                    2 * image.getHeight(),
                    null);
        }
        g.dispose();
        return ImageFile.png(ImageFile.convert(picture));
    }

    /** Writes a sample's list of files, and its picture. */
    private static void list(Path folder, byte[] picture) throws IOException {
        SafeWriter.write(Path.of("src/main/resources/hitsmith/ui/samples", FileNames.name(folder) + ".png"), picture);
        try (Stream<Path> files = Files.walk(folder)) {
            SafeWriter.write(
                    folder.resolve("files.txt"),
                    files.filter(file -> Files.isRegularFile(file) && !file.endsWith("files.txt"))
                            .map(file -> FileNames.relative(folder, file) + "\n")
                            .sorted()
                            .collect(Collectors.joining())
                            .getBytes(UTF_8));
        }
    }

    private static Project write(DrawnFighter drawn, Path folder, Function<Project, Fighter> tuning) {
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (DrawnAnimation animation : drawn.animations()) {
            int width = animation.frames().get(0).image().getWidth();
            Bitmap strip = new Bitmap(
                    width * animation.frames().size(),
                    animation.frames().get(0).image().getHeight());
            for (int i = 0; i < animation.frames().size(); i++) {
                strip.draw(Sprite.of(ImageFile.convert(animation.frames().get(i).image())), i * width, 0);
            }
            files.put(
                    folder.resolve(
                            animation.name() + "_strip" + animation.frames().size() + ".png"),
                    ImageFile.png(strip));
        }
        files.forEach(SafeWriter::write);
        Project drafted = ArtImport.create(List.of(folder), Slicing.AUTO, DraftSettings.STANDARD, Progress.NONE);
        Fighter read = drafted.fighter();
        Point origin = new Point(drawn.origin().x(), drawn.origin().y());
        Fighter finished = read.correctFacing(Facing.RIGHT)
                .withPushbox(rect(drawn.pushbox()).moved(-origin.x(), -origin.y()))
                .withPushboxProvenance(Provenance.CORRECTED)
                .withAnimations(drawn.animations().stream()
                        .map(one -> finish(read.animations().get(read.indexOf(one.name())), one, origin))
                        .toList());
        Project tuned = drafted.with(tuning.apply(drafted.with(finished)));
        Path project = folder.resolve(drawn.name() + ".hitsmith");
        SafeWriter.write(
                project,
                ProjectJson.write(tuned.fighter().withStances(Map.of()).withStancesKept(), project)
                        .bytes());
        return tuned;
    }

    /** Smears get capsules, steps get their events, and left mirrors right. */
    private static Fighter fromAbove(Project project) {
        Fighter fighter = project.fighter().withEachAnimation(animation -> {
            if (animation.strikes()) {
                return animation
                        .withAttack(true)
                        .withHit(Hit.plain(1, 10, 14, 10, 5, 12))
                        .withEachFrame(frame -> withCapsules(frame, project.sprite(animation, frame)));
            }
            return animation.name().startsWith("walk")
                    ? animation.withFrames(
                            List.of(1, 4), frame -> frame.withLanes(lanes -> lanes.withEvents(List.of("footstep"))))
                    : animation;
        });
        for (String name : project.fighter().names()) {
            if (name.endsWith("_right")) {
                fighter = AnimationEdits.addMirror(new EditState(fighter, Selection.of(fighter.indexOf(name), 0)))
                        .fighter();
            }
        }
        // A mirror's id is random, and the sample must come out the same each time.
        return References.withIds(
                fighter,
                fighter.animations().stream()
                        .collect(Collectors.toMap(Animation::id, one -> new AnimationId(one.name()))));
    }

    private static Frame withCapsules(Frame frame, Sprite sprite) {
        Rect body = frame.hurtboxes().get(0).bounds().grown(5);
        return frame.correctBoxes(
                BoxKind.HIT,
                frame.hitboxes().stream()
                        .flatMap(box ->
                                PixelFit.of(sprite, box.bounds(), pixel -> !body.contains(pixel.x(), pixel.y()))
                                        .chain(3)
                                        .stream())
                        .map(Box::of)
                        .toList());
    }

    private static Animation finish(Animation read, DrawnAnimation drawn, Point origin) {
        List<Frame> frames = new ArrayList<>();
        drawn.frames()
                .forEach(frame -> frames.add(finish(frame, frames.size())
                        .withId(read.frames().get(frames.size()).id())));
        return read.withFrames(frames)
                .withTuning(Tuning.TYPE.usual().withLoop(drawn.loop()))
                .correctOrigin(origin)
                .withAttack(false);
    }

    private static Frame finish(DrawnFrame drawn, int index) {
        Map<String, Point> points = new HashMap<>();
        drawn.points().forEach((name, spot) -> points.put(name, new Point(spot.x(), spot.y())));
        Point muzzle = points.get("muzzle");
        return Frame.blank(index, drawn.ticks())
                .correctBoxes(
                        BoxKind.HURT,
                        drawn.hurtboxes().stream()
                                .map(area -> Box.of(rect(area)))
                                .toList())
                .correctBoxes(
                        BoxKind.HIT,
                        drawn.hitboxes().stream()
                                .map(area -> Box.of(rect(area)).withHit(drawn.hit()))
                                .toList())
                .correctActive(!drawn.hitboxes().isEmpty())
                .withProjectiles(
                        muzzle == null
                                ? List.of()
                                : List.of(Projectile.straight(muzzle, 4)
                                        .withRadius(7)
                                        .withLife(60)
                                        .withAnimation(new AnimationId("fireball"))))
                .withPoints(points)
                .withMove(new Point(drawn.forward(), 0))
                .correctTicks(drawn.ticks());
    }

    private static Rect rect(Area area) {
        return new Rect(area.x(), area.y(), area.w(), area.h());
    }
}
