package hitsmith.art.animated;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.PngChunks;
import hitsmith.io.FileProblem;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads an animated PNG, by rewrapping each frame's data as a plain PNG for ImageIO. */
public final class ApngFormat implements ArtFormat {
    private static final int CONTROL_BYTES = 26;
    private static final int HEADER_BYTES = 13;

    private record Patch(ByteBuffer control, List<PngChunks.Chunk> data) {}

    @Override
    public String title() {
        return "animated PNG";
    }

    @Override
    public List<String> extensions() {
        return List.of("png", "apng");
    }

    @Override
    public boolean claims(ArtFile file) {
        return PngChunks.isPng(file.bytes())
                && PngChunks.read(file.path(), file.bytes()).stream()
                                .filter(chunk -> chunk.type().equals("fcTL"))
                                .count()
                        > 1;
    }

    @Override
    public FileClips read(ArtFile source, ReadContext reading) {
        Path file = source.path();
        List<PngChunks.Chunk> chunks = PngChunks.read(file, source.bytes());
        ByteBuffer header = chunks.get(0).data();
        if (!chunks.get(0).type().equals("IHDR") || header.remaining() != HEADER_BYTES) {
            throw new FileProblem(file, "byte 8", "the PNG header is damaged");
        }
        List<Patch> patches = patches(file, chunks);
        List<PngChunks.Chunk> colours = chunks.stream()
                .filter(chunk -> chunk.type().equals("PLTE") || chunk.type().equals("tRNS"))
                .limit(2)
                .toList();
        PatchCanvas canvas = new PatchCanvas(file, header.getInt(0), header.getInt(4), patches.size(), reading);
        for (int i = 0; i < patches.size(); i++) {
            ByteBuffer control = patches.get(i).control();
            for (int axis = 0; axis < 8; axis += 4) {
                if (Integer.toUnsignedLong(control.getInt(4 + axis)) + Integer.toUnsignedLong(control.getInt(12 + axis))
                        > header.getInt(axis)) {
                    throw new FileProblem(file, "frame " + (i + 1), "it lies outside the image");
                }
            }
            ByteBuffer size = ByteBuffer.allocate(HEADER_BYTES)
                    .put(header.duplicate())
                    .putInt(0, control.getInt(4))
                    .putInt(4, control.getInt(8))
                    .flip();
            byte[] png = PngChunks.write(Stream.of(
                            List.of(new PngChunks.Chunk("IHDR", size)),
                            colours,
                            patches.get(i).data())
                    .flatMap(List::stream)
                    .toList());
            int denominator = Short.toUnsignedInt(control.getShort(22));
            double millis = 1000.0 * Short.toUnsignedInt(control.getShort(20)) / (denominator == 0 ? 100 : denominator);
            PatchCanvas.Disposal disposal = control.get(24) == 1
                    ? PatchCanvas.Disposal.CLEAR
                    : control.get(24) == 2 ? PatchCanvas.Disposal.RESTORE : PatchCanvas.Disposal.KEEP;
            canvas.show(
                    ImageFile.decode(file, png),
                    control.getInt(12),
                    control.getInt(16),
                    control.get(25) == 0,
                    disposal,
                    Math.max(1, millis));
        }
        return FileClips.of(List.of(canvas.clip(file)));
    }

    /** The default image is a frame only if a frame control comes before it. */
    private static List<Patch> patches(Path file, List<PngChunks.Chunk> chunks) {
        List<Patch> patches = new ArrayList<>();
        for (PngChunks.Chunk chunk : chunks) {
            int skipped = chunk.type().equals("fdAT") ? 4 : 0;
            if (chunk.data().remaining() < (chunk.type().equals("fcTL") ? CONTROL_BYTES : skipped)) {
                throw new FileProblem(
                        file, "frame " + (patches.size() + 1), "its " + chunk.type() + " chunk is too short");
            }
            if (chunk.type().equals("fcTL")) {
                patches.add(new Patch(chunk.data(), new ArrayList<>()));
            } else if (!patches.isEmpty() && (skipped > 0 || chunk.type().equals("IDAT"))) {
                patches.get(patches.size() - 1)
                        .data()
                        .add(new PngChunks.Chunk(
                                "IDAT", chunk.data().slice(skipped, chunk.data().remaining() - skipped)));
            }
        }
        return patches;
    }
}
