package hitsmith.art.aseprite;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import java.util.List;

/** Aseprite's own files. */
public final class AsepriteFormat implements ArtFormat {
    @Override
    public String title() {
        return "Aseprite";
    }

    @Override
    public List<String> extensions() {
        return List.of("aseprite", "ase");
    }

    @Override
    public boolean original() {
        return true;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        return FileClips.of(new AsepriteReader(file, reading).clips());
    }
}
