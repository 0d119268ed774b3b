package hitsmith.art.animated;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.GifPatches;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Reads an animated GIF as a browser shows it.  */
public final class GifFormat implements ArtFormat {
    /** Browsers show a delay of 0 or 1 hundredths for this long. */
    private static final int USUAL_MILLIS = 100;

    public static final String PREVIEW_COMMENT = "Hitsmith box preview";
    /** The comment follows the header and one palette. */
    private static final int PREVIEW_HEAD = 1024;

    @Override
    public String title() {
        return "animated GIF";
    }

    @Override
    public List<String> extensions() {
        return List.of("gif");
    }

    /** A preview of a move's boxes, saved beside the art, must not be read back as more art. */
    @Override
    public boolean meantAsArt(ArtFile file) {
        return !new String(file.bytes(), 0, Math.min(file.bytes().length, PREVIEW_HEAD), StandardCharsets.ISO_8859_1)
                .contains(PREVIEW_COMMENT);
    }

    @Override
    public boolean claims(ArtFile file) {
        return GifPatches.isGif(file.bytes()) && new GifPatches(file.path(), file.bytes()).patches.size() > 1;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        GifPatches gif = new GifPatches(file.path(), file.bytes());
        PatchCanvas canvas = new PatchCanvas(file.path(), gif.width, gif.height, gif.patches.size(), reading);
        gif.decode(
                gif.patches.size(),
                (patch, pixels) -> canvas.show(
                        pixels,
                        patch.x(),
                        patch.y(),
                        false,
                        switch (patch.disposal()) {
                            case 2 -> PatchCanvas.Disposal.CLEAR;
                            case 3 -> PatchCanvas.Disposal.RESTORE;
                            default -> PatchCanvas.Disposal.KEEP;
                        },
                        patch.delay() < 2 ? USUAL_MILLIS : 10 * patch.delay()));
        return FileClips.of(List.of(canvas.clip(file.path())));
    }
}
