package hitsmith.detect;

import hitsmith.art.ArtReader;
import hitsmith.art.clip.Cel;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Facing;
import hitsmith.model.source.Slicing;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes a corpus's frames as the net sees them, for {@code fit.py}. The arguments are a folder to write to, and corpora. */
public final class CellWriter {
    private CellWriter() {}

    public static void main(String[] args) throws IOException {
        Path out = Path.of(args[0]);
        for (String corpus : List.of(args).subList(1, args.length)) {
            try (Stream<Path> files = Files.list(Path.of(corpus))) {
                files.filter(file -> FileNames.extension(file).equals("json")).toList().parallelStream()
                        .forEach(file -> write(file.resolveSibling(FileNames.stem(file)), out));
            }
        }
    }

    static List<AnimationArt> art(Path folder) {
        return ArtReader.read(List.of(folder), Slicing.AUTO, Progress.NONE).clips().stream()
                .map(clip -> AnimationArt.of(
                        clip.name(), clip.cels().stream().map(Cel::sprite).toList()))
                .toList();
    }

    private static void write(Path folder, Path out) {
        List<AnimationArt> art = art(folder);
        RestPose rest = RestPose.of(art, List.of());
        JsonObject index = JsonObject.block();
        ByteArrayOutputStream planes = new ByteArrayOutputStream();
        for (AnimationArt one : art) {
            AnimationCells cells = AnimationCells.of(one.sprites(), rest.suiting(one.sprites()), Facing.RIGHT);
            CellGrid grid = cells.grid();
            index.put(
                    one.name(),
                    JsonObject.line()
                            .put("left", grid.left())
                            .put("top", grid.top())
                            .put("step", grid.step())
                            .put("unit", grid.unit())
                            .put("width", grid.width())
                            .put("height", grid.height())
                            .put(
                                    "centres",
                                    cells.frames().stream()
                                            .map(frame -> List.of((double) frame.centreX, (double) frame.centreY))
                                            .toList()));
            for (int i = 0; i < cells.frames().size(); i++) {
                FrameCells frame = cells.frames().get(i);
                for (float[] plane : List.of(
                        frame.opacity,
                        frame.effect,
                        frame.light,
                        frame.detail,
                        cells.resting().get(i))) {
                    ByteBuffer bytes =
                            ByteBuffer.allocate(Float.BYTES * plane.length).order(ByteOrder.LITTLE_ENDIAN);
                    bytes.asFloatBuffer().put(plane);
                    planes.writeBytes(bytes.array());
                }
            }
        }
        SafeWriter.write(out.resolve(FileNames.name(folder) + ".json"), index.bytes());
        SafeWriter.write(out.resolve(FileNames.name(folder) + ".cells"), planes.toByteArray());
    }
}
