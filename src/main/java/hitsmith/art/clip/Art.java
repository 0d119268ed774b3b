package hitsmith.art.clip;

import static java.util.Objects.requireNonNull;

import hitsmith.io.FileProblem;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Join;
import hitsmith.model.source.Slicing;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that was read from one source.
 *
 * @param grid the grid of a single sheet or strip; null for any other art
 * @param files every file and folder that was read, so that a change to one can be noticed
 * @param skipped the files that could not be read, each with the reason
 * @param layout how a single sheet was cut; {@code AUTO} for any other art
 * @param parts the nodes and tracks of an engine's scene; none for plain art
 */
public record Art(
        List<Clip> clips,
        @Nullable Grid grid,
        List<Path> files,
        Map<Path, FileProblem> skipped,
        List<String> warnings,
        Slicing.Layout layout,
        ReadMemo memo,
        List<ScenePart> parts) {
    /** Stands in for art that cannot be read at present. */
    public static final Art MISSING = of(List.of());

    public static Art of(List<Clip> clips) {
        return new Art(clips, null, List.of(), Map.of(), List.of(), Slicing.Layout.AUTO, new ReadMemo(), List.of());
    }

    /** The clips that are the fighter's. */
    public List<Clip> ownClips() {
        return clips.stream().filter(clip -> !clip.spare()).toList();
    }

    public boolean missing() {
        return clips.isEmpty();
    }

    public @Nullable Clip clip(String name) {
        for (Clip clip : clips) {
            if (clip.name().equals(name)) {
                return clip;
            }
        }
        return null;
    }

    /** With one more clip, made of those of the join's parts that are here. */
    public Art with(Join join) {
        List<Join.Part> parts =
                join.parts().stream().filter(part -> clip(part.clip()) != null).toList();
        if (parts.isEmpty() || clip(join.name()) != null) {
            return this;
        }
        Rect all = parts.stream()
                .map(part -> new Rect(part.at().x(), part.at().y(), of(part).width(), of(part).height()))
                .reduce(Rect::union)
                .orElseThrow();
        List<Cel> cels = parts.stream()
                .flatMap(part -> of(part).cels().stream().map(cel -> cel.placed(all.right(), all.bottom(), part.at())))
                .toList();
        boolean incomplete =
                parts.size() < join.parts().size() || parts.stream().anyMatch(part -> of(part).incomplete());
        return new Art(
                Stream.concat(
                                clips.stream(),
                                Stream.of(Clip.of(join.name(), cels).withIncomplete(incomplete)))
                        .toList(),
                grid,
                files,
                skipped,
                warnings,
                layout,
                memo,
                this.parts);
    }

    private Clip of(Join.Part part) {
        return requireNonNull(clip(part.clip()));
    }
}
