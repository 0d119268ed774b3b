package hitsmith.art.format;

import hitsmith.art.clip.Clip;
import hitsmith.model.source.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clips of one file, and for a sheet, the grid that they were cut on or that they were cut by islands. */
public record FileClips(List<Clip> clips, @Nullable Grid grid, boolean islands) {
    public static FileClips of(List<Clip> clips) {
        return new FileClips(clips, null, false);
    }
}
