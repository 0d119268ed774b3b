package hitsmith.art.sheet;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.ImageFile;
import java.util.List;

/** A still image, cut into frames. */
public final class SheetFormat implements ArtFormat {
    @Override
    public String title() {
        return "sheets and frames";
    }

    @Override
    public List<String> extensions() {
        return ImageFile.EXTENSIONS;
    }

    @Override
    public boolean claims(ArtFile file) {
        return ImageFile.recognises(file.bytes());
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        return Sheet.of(file.path(), reading.decode(file.path(), file.bytes()), reading.slicing())
                .cut(reading);
    }
}
