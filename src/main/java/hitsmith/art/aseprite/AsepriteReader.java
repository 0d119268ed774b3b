package hitsmith.art.aseprite;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.ArtMark;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.Slice;
import hitsmith.art.clip.StoredFrames;
import hitsmith.art.format.ArtFile;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Blend;
import hitsmith.art.sheet.FrameKey;
import hitsmith.io.Bytes;
import hitsmith.io.FileNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Composites an Aseprite file's frames. Its tags become clips, and its box layers and slices become boxes. */
final class AsepriteReader {
    /** By Aseprite's numbers. Hue, saturation, colour and luminosity, 12 to 15, are missing. */
    private static final List<Blend> MODES_FROM_0 = List.of(
            Blend.NORMAL,
            Blend.MULTIPLY,
            Blend.SCREEN,
            Blend.OVERLAY,
            Blend.DARKEN,
            Blend.LIGHTEN,
            Blend.DODGE,
            Blend.BURN,
            Blend.HARD_LIGHT,
            Blend.SOFT_LIGHT,
            Blend.DIFFERENCE,
            Blend.EXCLUSION);

    private static final Map<Integer, Blend> LATER_MODES =
            Map.of(16, Blend.ADDITION, 17, Blend.SUBTRACT, 18, Blend.DIVIDE);

    private final Path path;
    private final AseFile file;
    private final ReadContext reading;

    AsepriteReader(ArtFile source, ReadContext reading) {
        this.path = source.path();
        this.file = new AseFile(new Bytes(path, source.bytes()));
        this.reading = reading;
    }

    List<Clip> clips() {
        reading.willCompose((long) file.width * file.height * file.frames.size());
        file.slices.forEach(slice -> slice.warnIfStill(path, file.frames.size(), reading));
        FrameKey key = new FrameKey(path, reading);
        List<Cel> cels = new ArrayList<>();
        List<List<ArtMark>> marks = new ArrayList<>();
        for (AseFile.AseFrame frame : file.frames) {
            reading.progress().report("Reading " + FileNames.name(path), cels.size(), file.frames.size());
            marks.add(Stream.concat(Slice.marksOn(cels.size(), file.slices).stream(), paintedBoxes(frame))
                    .toList());
            cels.add(Cel.timed(key.sprite(composite(frame, -1)), frame.millis()));
        }
        return new StoredFrames(cels, marks).clips(file.tags, FileNames.stem(path));
    }

    /** Draws the whole frame, or one group that blends as a whole. */
    private Bitmap composite(AseFile.AseFrame frame, int group) {
        Bitmap canvas = new Bitmap(file.width, file.height);
        ToIntFunction<Integer> z = index ->
                frame.cels().containsKey(index) ? frame.cels().get(index).z() : 0;
        List<Integer> order = IntStream.range(0, file.layers.size())
                .boxed()
                .filter(index -> blendingGroupOf(index) == group)
                .sorted(Comparator.<Integer>comparingInt(index -> index + z.applyAsInt(index))
                        .thenComparingInt(z))
                .toList();
        for (int index : order) {
            AseFile.AseLayer layer = file.layers.get(index);
            AseFile.AseCel cel = frame.cels().get(index);
            if (!layer.shown() || layer.kind() != null) {
                continue;
            }
            if (blendsAsAWhole(layer)) {
                reading.willCompose((long) file.width * file.height);
                blend(layer).draw(canvas, composite(frame, index), 0, 0, layer.opacity());
            } else if (cel != null) {
                blend(layer)
                        .draw(
                                canvas,
                                new CelDecoder(file, frame, reading).decode(layer, cel),
                                cel.x(),
                                cel.y(),
                                (cel.opacity() * layer.opacity() + 127) / 255);
            }
        }
        return canvas;
    }

    private boolean blendsAsAWhole(AseFile.AseLayer layer) {
        return layer.group() && file.composesGroups();
    }

    private int blendingGroupOf(int index) {
        int parent = file.layers.get(index).parent();
        return parent < 0 || blendsAsAWhole(file.layers.get(parent)) ? parent : blendingGroupOf(parent);
    }

    private Blend blend(AseFile.AseLayer layer) {
        Blend blend = layer.blendMode() < MODES_FROM_0.size()
                ? MODES_FROM_0.get(layer.blendMode())
                : LATER_MODES.get(layer.blendMode());
        if (blend == null) {
            reading.warn(
                    path,
                    "layer '" + layer.name()
                            + "' has a blend mode that Hitsmith draws as Normal. Its shape is right, but its colours differ");
        }
        return requireNonNullElse(blend, Blend.NORMAL);
    }

    /** A box layer counts whether or not it is visible. */
    private Stream<ArtMark> paintedBoxes(AseFile.AseFrame frame) {
        return new TreeMap<>(frame.cels()).entrySet().stream().flatMap(entry -> {
            AseFile.AseLayer layer = file.layers.get(entry.getKey());
            if (layer.kind() == null) {
                return Stream.empty();
            }
            AseFile.AseCel cel = entry.getValue();
            return ArtMark.painted(
                    layer.kind(), new CelDecoder(file, frame, reading).decode(layer, cel), cel.x(), cel.y())
                    .stream();
        });
    }
}
