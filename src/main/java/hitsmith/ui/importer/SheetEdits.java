package hitsmith.ui.importer;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Grid;
import hitsmith.model.source.SheetMarks;
import hitsmith.model.source.Slicing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What each gesture on a sheet does to its slicing. Any change to the animations turns them all into picks.
 *
 * @param areas each animation's frames
 * @param every all of the sheet's frames, in reading order
 */
record SheetEdits(Slicing slicing, Grid grid, List<List<Rect>> areas, List<Rect> every) {

    private boolean islands() {
        return slicing.layout() == Slicing.Layout.ISLANDS;
    }

    private Slicing with(List<List<Rect>> animations) {
        return slicing.withLayout(islands() ? Slicing.Layout.ISLANDS : Slicing.Layout.PICKED)
                .withGrid(islands() ? null : grid)
                .withPicks(animations.stream()
                        .filter(frames -> !frames.isEmpty())
                        .map(frames -> frames.stream().map(this::pick).toList())
                        .toList());
    }

    /** The typed names, for the animations of another cut. Each goes with the first of its frames that is still there. */
    List<String> namesFor(Slicing other, List<List<Rect>> cut) {
        Point from = corner(slicing);
        Point to = corner(other);
        String[] names = new String[cut.size()];
        Arrays.fill(names, "");
        for (int old = 0; old < Math.min(areas.size(), slicing.names().size()); old++) {
            String name = slicing.names().get(old);
            areas.get(old).stream()
                    .map(frame -> frame.moved(from.x() - to.x(), from.y() - to.y()))
                    .flatMapToInt(frame -> IntStream.range(0, cut.size())
                            .filter(i -> cut.get(i).stream()
                                    .anyMatch(now ->
                                            now.contains(frame.x() + frame.w() / 2.0, frame.y() + frame.h() / 2.0))))
                    .filter(i -> names[i].isEmpty())
                    .findFirst()
                    .ifPresent(i -> names[i] = name);
        }
        return Stream.of(names).allMatch(String::isEmpty) ? List.of() : List.of(names);
    }

    private static Point corner(Slicing slicing) {
        Rect region = slicing.marks().region();
        return region == null ? Point.ZERO : new Point(region.x(), region.y());
    }

    private Point pick(Rect frame) {
        return islands()
                ? new Point(frame.x() + frame.w() / 2, frame.y() + frame.h() / 2)
                : new Point(
                        (frame.x() - grid.marginX()) / (grid.frameWidth() + grid.spacingX()),
                        (frame.y() - grid.marginY()) / (grid.frameHeight() + grid.spacingY()));
    }

    /** The frames from the one nearest a pixel to the one nearest another, over the ends of rows. */
    List<Rect> range(Point from, Point to) {
        return every.isEmpty()
                ? List.of()
                : every.subList(Math.min(nearest(from), nearest(to)), Math.max(nearest(from), nearest(to)) + 1);
    }

    private int nearest(Point pixel) {
        Rect spot = new Rect(pixel.x(), pixel.y(), 1, 1);
        return IntStream.range(0, every.size())
                .boxed()
                .min(Comparator.comparingLong(
                        i -> every.get(i).union(spot).area() - every.get(i).area()))
                .orElseThrow();
    }

    /** The frames leave the animations that had them. One that they lay within is parted round them. */
    Slicing animate(List<Rect> frames) {
        List<List<Rect>> all = new ArrayList<>(List.of(frames));
        for (List<Rect> one : areas) {
            List<Rect> before =
                    one.stream().takeWhile(frame -> !frames.contains(frame)).toList();
            all.add(before);
            all.add(one.stream()
                    .skip(before.size())
                    .filter(frame -> !frames.contains(frame))
                    .toList());
        }
        return with(all.stream()
                .filter(one -> !one.isEmpty())
                .sorted(Comparator.comparingInt(one -> every.indexOf(one.get(0))))
                .toList());
    }

    Slicing skip(int animation) {
        List<List<Rect>> all = new ArrayList<>(areas);
        all.remove(animation);
        return with(all);
    }

    /** The area is within the present region. Merges, splits and what is left out stay where they are on the sheet. */
    Slicing region(@Nullable Rect area) {
        Point old = corner(slicing);
        Rect region = area == null ? null : area.moved(old.x(), old.y());
        UnaryOperator<List<Rect>> kept = marks -> marks.stream()
                .map(mark -> area == null ? mark.moved(old.x(), old.y()) : mark.intersection(area))
                .filter(Objects::nonNull)
                .map(mark -> area == null ? mark : mark.moved(-area.x(), -area.y()))
                .toList();
        SheetMarks marks = new SheetMarks(
                region,
                kept.apply(slicing.marks().figures()),
                kept.apply(slicing.marks().dropped()));
        return slicing.withMarks(marks)
                .withGrid(null)
                .withLayout(marks.figures().isEmpty() ? Slicing.Layout.ROWS : Slicing.Layout.ISLANDS)
                .withPicks(List.of());
    }

    private List<Rect> touching(Rect area) {
        return every.stream().filter(area::overlaps).toList();
    }

    Slicing merge(Rect area) {
        return figures(Stream.ofNullable(Shape.around(touching(area))).toList());
    }

    /** Parts the figure under a pixel, down that pixel's left edge. */
    Slicing split(Point pixel) {
        return figures(touching(new Rect(pixel.x(), pixel.y(), 1, 1)).stream()
                .filter(figure -> figure.x() < pixel.x())
                .limit(1)
                .flatMap(figure -> Stream.of(
                        Rect.ofEdges(figure.x(), figure.y(), pixel.x(), figure.bottom()),
                        Rect.ofEdges(pixel.x(), figure.y(), figure.right(), figure.bottom())))
                .toList());
    }

    private Slicing figures(List<Rect> more) {
        List<List<Point>> picks = slicing.picks().stream()
                .map(pick -> pick.stream()
                        .flatMap(pixel -> more.stream().anyMatch(figure -> figure.contains(pixel.x(), pixel.y()))
                                ? more.stream().map(this::pick)
                                : Stream.of(pixel))
                        .distinct()
                        .toList())
                .toList();
        return slicing.withPicks(picks)
                .withMarks(slicing.marks()
                        .withFigures(Stream.concat(slicing.marks().figures().stream(), more.stream())
                                .toList()));
    }

    /** A click drops the frame under it, and a drag just what it covers. */
    Slicing drop(Rect area) {
        List<Rect> gone = area.area() == 1 ? touching(area) : List.of(area);
        return islands() || area.area() > 1
                ? slicing.withMarks(slicing.marks()
                        .withDropped(Stream.concat(slicing.marks().dropped().stream(), gone.stream())
                                .toList()))
                : with(areas.stream()
                        .map(one -> one.stream()
                                .filter(frame -> !gone.contains(frame))
                                .toList())
                        .toList());
    }
}
