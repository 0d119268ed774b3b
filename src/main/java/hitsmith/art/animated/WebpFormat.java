package hitsmith.art.animated;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.WebpChunk;
import hitsmith.art.image.WebpImage;
import hitsmith.io.Bytes;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads an animated WebP. */
public final class WebpFormat implements ArtFormat {
    private static final int ANIMATED = 0x02;
    private static final int FLAGS_AT = 20;
    /** Browsers show a frame of 10 ms or less for this long. */
    private static final int USUAL_MILLIS = 100;

    @Override
    public String title() {
        return "animated WebP";
    }

    @Override
    public List<String> extensions() {
        return List.of("webp");
    }

    @Override
    public boolean claims(ArtFile file) {
        byte[] bytes = file.bytes();
        return bytes.length > FLAGS_AT
                && new String(bytes, 8, 8, StandardCharsets.ISO_8859_1).equals("WEBPVP8X")
                && (bytes[FLAGS_AT] & ANIMATED) != 0;
    }

    @Override
    public FileClips read(ArtFile source, ReadContext reading) {
        Path file = source.path();
        Bytes all = new Bytes(file, source.bytes()).skip(4);
        Bytes in = all.take(all.u32()).skip(4);
        Bytes header = in.again().skip(12);
        List<Bytes> frames = new ArrayList<>();
        while (in.remaining() > 0) {
            WebpChunk chunk = WebpChunk.next(in);
            if (chunk.type().equals("ANMF")) {
                frames.add(chunk.data());
            }
        }
        PatchCanvas canvas = new PatchCanvas(file, u24(header) + 1, u24(header) + 1, frames.size(), reading);
        for (Bytes frame : frames) {
            int x = 2 * u24(frame);
            int y = 2 * u24(frame);
            byte[] size = frame.peek(6);
            int millis = u24(frame.skip(size.length));
            int flags = frame.u8();
            canvas.show(
                    reading.decode(file, WebpImage.wrapped(size, frame)),
                    x,
                    y,
                    (flags & 2) != 0,
                    (flags & 1) != 0 ? PatchCanvas.Disposal.CLEAR : PatchCanvas.Disposal.KEEP,
                    millis <= 10 ? USUAL_MILLIS : millis);
        }
        return FileClips.of(List.of(canvas.clip(file)));
    }

    private static int u24(Bytes in) {
        return in.u16() | (in.u8() << 16);
    }
}
