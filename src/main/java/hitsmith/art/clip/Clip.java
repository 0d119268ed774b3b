package hitsmith.art.clip;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.problem.Limits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An animation as its file has it: at least one picture, all of one size. What the file does not say is null.
 *
 * @param pushbox in the frame's pixels
 * @param incomplete whether a file of one of its frames could not be read
 * @param strip for a {@code NAME_stripN} file, its folder and NAME, which stay the same when N changes
 * @param anchor the point that an engine keeps in one place from clip to clip
 * @param inGame where its game has it
 * @param spare whether it is not the fighter's. It makes no animation, but one that a project already has keeps its art
 */
@RecordBuilder
public record Clip(
        String name,
        List<Cel> cels,
        @Nullable Boolean loop,
        @Nullable Point origin,
        @Nullable Rect pushbox,
        boolean incomplete,
        @Nullable Path strip,
        @Nullable Point anchor,
        boolean spare,
        MoveFacts facts,
        @Nullable InGame inGame)
        implements ClipBuilder.With {
    public Clip {
        Limits.require("the number of frames", cels.size(), 1, Limits.FRAMES);
        name = name.isBlank() ? "animation" : name.strip();
        cels = List.copyOf(cels);
    }

    /** Pictures of different sizes are stood on the bottom centre of the largest. */
    public static Clip of(String name, List<Cel> cels) {
        int width = cels.stream().mapToInt(cel -> cel.sprite().width()).max().orElse(1);
        int height = cels.stream().mapToInt(cel -> cel.sprite().height()).max().orElse(1);
        List<Cel> even = new ArrayList<>();
        for (Cel cel : cels) {
            Sprite sprite = cel.sprite();
            Point at = new Point((width - sprite.width()) / 2, height - sprite.height());
            even.add(cel.withSprite(sprite.placed(width, height, at.x(), at.y()))
                    .withOwn(cel.own().moved(at.x(), at.y())));
        }
        return new Clip(name, even, null, null, null, false, null, null, false, MoveFacts.NONE, null);
    }

    public static Clip ofSprites(String name, List<Sprite> sprites) {
        return of(name, sprites.stream().map(Cel::of).toList());
    }

    public int width() {
        return cels.get(0).sprite().width();
    }

    public int height() {
        return cels.get(0).sprite().height();
    }

    public ClipFingerprint fingerprint() {
        return new ClipFingerprint(
                name,
                width(),
                height(),
                cels.stream()
                        .map(cel ->
                                new DrawingFingerprint(cel.sprite().fingerprint(), cel.millis(), cel.number(), true))
                        .toList());
    }

    /** Lays the pictures on one canvas, so that their pivots all fall on its origin. */
    public static Clip pivoted(String name, List<Cel> cels, List<Point> pivots) {
        Limits.require("the number of frames", cels.size(), 1, Limits.FRAMES);
        pivots.forEach(pivot ->
                Limits.requireCoordinate("a frame's pivot", Math.max(Math.abs(pivot.x()), Math.abs(pivot.y()))));
        Rect all = IntStream.range(0, cels.size())
                .mapToObj(i -> new Rect(
                        -pivots.get(i).x(),
                        -pivots.get(i).y(),
                        cels.get(i).sprite().width(),
                        cels.get(i).sprite().height()))
                .reduce(Rect::union)
                .orElseThrow();
        Bitmap.requireSize(all.w(), all.h());
        return of(
                        name,
                        IntStream.range(0, cels.size())
                                .mapToObj(i -> cels.get(i)
                                        .placed(
                                                all.w(),
                                                all.h(),
                                                new Point(
                                                        -all.x() - pivots.get(i).x(),
                                                        -all.y() - pivots.get(i).y())))
                                .toList())
                .withOrigin(new Point(-all.x(), -all.y()));
    }

    /** For a clip that an engine places by its origin. */
    public Clip anchored() {
        return withAnchor(origin).withoutDefaultOrigin();
    }

    /** The resting clip decides for all anchored clips whether the anchor is the feet, so that they stay lined up as in the game. */
    static List<Clip> linedUp(List<Clip> clips) {
        List<Clip> anchored = clips.stream()
                .filter(clip -> clip.anchor != null && !clip.spare)
                .toList();
        if (anchored.isEmpty()) {
            return clips;
        }
        boolean chosen = anchored.get(Math.max(
                                0,
                                Stance.IDLE.findIn(
                                        anchored.stream().map(Clip::name).toList(), any -> true)))
                        .origin
                != null;
        return clips.stream()
                .map(clip -> clip.anchor == null ? clip : clip.withOrigin(chosen ? clip.anchor : null))
                .toList();
    }

    /** Engines and packers put the origin in the centre or the corner when nobody has chosen one. */
    public Clip withoutDefaultOrigin() {
        return origin != null
                        && (origin.equals(Point.ZERO)
                                || (Math.abs(2 * origin.x() - width()) <= 1
                                        && Math.abs(2 * origin.y() - height()) <= 1))
                ? withOrigin(null)
                : this;
    }
}
