package hitsmith.model.source;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How images are cut into animations.
 *
 * @param grid null finds it from the file's name and pixels
 * @param fps 0 takes the art's own timing, or the default where it has none
 * @param names for a sheet's animations, in order; a missing or empty one is made up
 * @param picks each animation's frames: for {@code PICKED}, cells as column and row, and for {@code ISLANDS}, a pixel in each figure
 * @param joins further clips, for animations that a person has joined
 * @param nodes by its path, what each node or track of an engine's scene is. Those that are missing are guessed
 */
@RecordBuilder
public record Slicing(
        @Nullable Grid grid,
        Layout layout,
        Backdrop backdrop,
        double fps,
        List<String> names,
        List<List<Point>> picks,
        List<Join> joins,
        SheetMarks marks,
        Map<String, NodeRole> nodes)
        implements SlicingBuilder.With {

    public static final Slicing AUTO = new Slicing(
            null, Layout.AUTO, Backdrop.AUTO, 0, List.of(), List.of(), List.of(), SheetMarks.NONE, Map.of());

    static final RecordType<Slicing> TYPE = new RecordType<>(
            AUTO,
            Stream.concat(
                            Stream.<Property<Slicing, ?>>of(
                                    Property.optional("grid", "grid", Grid.TYPE, Slicing::grid, Slicing::withGrid),
                                    Property.of(
                                                    "layout",
                                                    "layout",
                                                    Types.choice(Layout.class),
                                                    Layout.ROWS,
                                                    Slicing::layout,
                                                    Slicing::withLayout)
                                            .always(),
                                    Property.of(
                                                    "background",
                                                    "background",
                                                    Backdrop.TYPE,
                                                    Backdrop.AUTO,
                                                    Slicing::backdrop,
                                                    Slicing::withBackdrop)
                                            .always(),
                                    Property.of("fps", "fps", Types.NUMBER, 0.0, Slicing::fps, Slicing::withFps),
                                    Property.of(
                                            "names",
                                            "names",
                                            CollectionTypes.list(Types.TEXT),
                                            List.of(),
                                            Slicing::names,
                                            Slicing::withNames),
                                    Property.of(
                                            "picks",
                                            "picked frames",
                                            CollectionTypes.list(CollectionTypes.list(GeometryTypes.POINT)),
                                            List.of(),
                                            Slicing::picks,
                                            Slicing::withPicks),
                                    Property.of(
                                            "joins",
                                            "joins",
                                            CollectionTypes.keyed(Join.TYPE, Join::name),
                                            List.of(),
                                            Slicing::joins,
                                            Slicing::withJoins),
                                    Property.of(
                                            "nodes",
                                            "nodes",
                                            CollectionTypes.map(NodeRole.TYPE),
                                            Map.<String, NodeRole>of(),
                                            Slicing::nodes,
                                            Slicing::withNodes)),
                            SheetMarks.TYPE.within(Slicing::marks, Slicing::withMarks).stream())
                    .toList());

    /** Which cells make an animation. */
    public enum Layout {
        /** Rows, unless the sheet shows otherwise. */
        AUTO,
        ROWS,
        COLUMNS,
        SINGLE,
        PICKED,
        ISLANDS;

        public boolean byRows() {
            return this == AUTO || this == ROWS;
        }
    }

    public Slicing {
        if (fps != 0) {
            Limits.requireFps(fps);
        }

        names = List.copyOf(names);
        joins = List.copyOf(joins);
        nodes = Collections.unmodifiableMap(new TreeMap<>(nodes));
        picks = picks.stream().map(List::copyOf).toList();
    }

    /** Whether nobody has said how a sheet is to be cut. */
    public boolean undecided() {
        return grid == null && layout.byRows() && marks.equals(SheetMarks.NONE);
    }
}
