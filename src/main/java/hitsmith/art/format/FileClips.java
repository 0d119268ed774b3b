package hitsmith.art.format;

import hitsmith.art.clip.Clip;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The clips of one file, and for a sheet, how they were cut. */
public record FileClips(List<Clip> clips, @Nullable Grid grid, Slicing.Layout layout) {
    public static FileClips of(List<Clip> clips) {
        return new FileClips(clips, null, Slicing.Layout.AUTO);
    }
}
