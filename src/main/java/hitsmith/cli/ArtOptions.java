package hitsmith.cli;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.geometry.Point;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.Grid;
import hitsmith.model.source.NodeRole;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that go wherever art does. */
final class ArtOptions {
    private static final Pattern PAIR = Pattern.compile("(\\d{1,6})(?:[xX×,](\\d{1,6}))?");

    @Option(
            names = "--grid",
            paramLabel = "WxH",
            description = "A sheet's cell size. Found from the pixels when left out.")
    private @Nullable String grid;

    @Option(
            names = "--margin",
            paramLabel = "PX",
            description = "Pixels before the first cell: N or XxY. Needs --grid.")
    private @Nullable String margin;

    @Option(names = "--spacing", paramLabel = "PX", description = "Pixels between cells: N or XxY. Needs --grid.")
    private @Nullable String spacing;

    @Option(names = "--fps", paramLabel = "N", description = "Frames per second. Default: the art's own timing, or 10.")
    private @Nullable Double fps;

    @Option(names = "--background", paramLabel = "auto|none|#rrggbb", description = "The colour that counts as empty.")
    private @Nullable String background;

    @Option(
            names = "--layout",
            paramLabel = "rows|columns|single|islands",
            description = "What makes an animation on a sheet. Default: rows, unless its columns are directions.")
    private Slicing.@Nullable Layout layout;

    @Option(names = "--names", paramLabel = "NAME", split = ",", description = "Names for the animations, in order.")
    private @Nullable List<String> names;

    @Option(
            names = "--node",
            paramLabel = "PATH=ROLE",
            description =
                    "What a node or a track of a scene is: sprite, hit, hurt, push, kind:NAME, event:NAME, cancel[:MOVE], invulnerable, armour or none. `inspect` lists the paths.")
    private @Nullable Map<String, String> nodes;

    private Map<String, NodeRole> nodes(Map<String, NodeRole> base) {
        Map<String, NodeRole> all = new HashMap<>(base);
        requireNonNullElse(nodes, Map.<String, String>of())
                .forEach((path, role) -> all.put(path, NodeRole.parse(role)));
        return all;
    }

    /** The settings, changed by whichever flags were given. */
    Slicing over(Slicing base) {
        if (layout == Slicing.Layout.PICKED) {
            throw new UsageProblem("cells are picked in the editor; --layout takes rows, columns, single or islands");
        }
        try {
            return new Slicing(
                    grid(base.grid()),
                    requireNonNullElse(layout, base.layout()),
                    background == null ? base.backdrop() : Backdrop.parse(background),
                    fps == null ? base.fps() : fps == 0 ? Double.NaN : fps,
                    requireNonNullElse(names, base.names()),
                    layout == null || layout == base.layout() ? base.picks() : List.of(),
                    base.joins(),
                    base.marks(),
                    nodes(base.nodes()));
        } catch (InputProblem refused) {
            throw new UsageProblem(refused.getMessage().replace("NaN", String.valueOf(fps)));
        }
    }

    private @Nullable Grid grid(@Nullable Grid base) {
        if (grid == null) {
            if (margin != null || spacing != null) {
                throw new UsageProblem("--margin and --spacing need --grid WxH");
            }
            return base;
        }
        Point size = pair("--grid", grid);
        Point before = pair("--margin", requireNonNullElse(margin, "0"));
        Point between = pair("--spacing", requireNonNullElse(spacing, "0"));
        return new Grid(size.x(), size.y(), before.x(), before.y(), between.x(), between.y());
    }

    private static Point pair(String flag, String text) {
        Matcher parts = PAIR.matcher(text.strip());
        if (!parts.matches()) {
            throw new UsageProblem(flag + " takes a number or two, such as 32 or 32x48, not '" + text + "'");
        }
        return new Point(
                Integer.parseInt(parts.group(1)), Integer.parseInt(requireNonNullElse(parts.group(2), parts.group(1))));
    }
}
