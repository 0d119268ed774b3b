package hitsmith.art.atlas;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.io.FileNames;
import java.nio.file.Path;
import java.util.List;

/** A file that says where frames lie on other images. */
interface AtlasFormat extends ArtFormat {
    Atlas parse(ArtFile file);

    @Override
    default FileClips read(ArtFile file, ReadContext reading) {
        return FileClips.of(parse(file).clips(reading));
    }

    @Override
    default List<Path> parts(ArtFile file) {
        return parse(file).parts();
    }

    @Override
    default List<Path> beside(Path image) {
        return extensions().stream()
                .map(extension -> image.resolveSibling(FileNames.stem(image) + "." + extension))
                .toList();
    }
}
