package hitsmith.ui.overview;

import hitsmith.model.geometry.Rect;
import hitsmith.ui.paint.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Where each animation's heading and frames lie on the scrolling page. Each picture is cropped to its figure, and long animations wrap. */
record OverviewLayout(List<Row> rows, double height) {
    static final double MARGIN = 8;
    static final double HEADING = 28;

    /** The strip over a picture, for its switch, its number and its marks. */
    static final double TOP = 17;

    private static final double GAP = 4;
    private static final double LEAST_WIDTH = 60;

    /** The part of each frame that its cell shows. All are as tall as {@code whole}, which holds them all. */
    record Crops(Rect whole, List<Rect> frames) {}

    /** {@code player} is where the row loops; null while it does not. */
    record Row(
            int animation,
            Crops crops,
            double zoom,
            double top,
            double bottom,
            List<Rectangle2D> cells,
            @Nullable Rectangle2D player) {
        Rectangle2D cell(int frame) {
            return cells.get(Math.min(frame, cells.size() - 1));
        }

        /** The frames whose cells lie between two heights. */
        IntStream between(double high, double low) {
            return IntStream.range(0, cells.size())
                    .filter(frame -> cells.get(frame).getMaxY() >= high
                            && cells.get(frame).getMinY() <= low);
        }

        Viewport viewport(int frame, double scrolled, boolean flipped) {
            Rectangle2D cell = cell(frame);
            return Viewport.centred(crops.frames().get(frame), zoom, cell.getWidth(), cell.getHeight() - TOP, flipped)
                    .panned(cell.getMinX(), cell.getMinY() + TOP - scrolled);
        }
    }

    /** All have one zoom, at which a usual frame is about {@code size} tall, unless that would not fit the page. */
    static OverviewLayout of(
            List<Crops> crops, List<Integer> shown, IntPredicate loops, double size, double pageWidth) {
        int[] heights = crops.stream().mapToInt(one -> one.whole().h()).sorted().toArray();
        double usual = heights.length == 0 ? 1 : Viewport.thumbnailZoom(1.3 * size / heights[heights.length / 2]);
        double room = Math.max(LEAST_WIDTH, pageWidth - 2 * MARGIN);
        List<Row> rows = new ArrayList<>();
        double top = 0;
        for (int index : shown) {
            Rect whole = crops.get(index).whole();
            rows.add(row(
                    index,
                    crops.get(index),
                    Math.min(usual, Viewport.thumbnailZoom(Math.min(room / whole.w(), 3 * size / whole.h()))),
                    top,
                    room,
                    loops.test(index)));
            top = rows.get(rows.size() - 1).bottom();
        }
        return new OverviewLayout(rows, top);
    }

    private static Row row(int index, Crops crops, double zoom, double top, double room, boolean loops) {
        double height = TOP + Math.ceil(crops.whole().h() * zoom);
        List<Rectangle2D> cells = new ArrayList<>();
        double x = 0;
        double y = top + HEADING;
        boolean plays = loops && !crops.frames().isEmpty();
        for (Rect crop : Stream.concat(Stream.of(crops.whole()).filter(any -> plays), crops.frames().stream())
                .toList()) {
            double width = Math.max(LEAST_WIDTH, Math.ceil(crop.w() * zoom));
            if (x > 0 && x + width > room) {
                x = 0;
                y += height + GAP;
            }
            cells.add(new Rectangle2D(MARGIN + x, y, width, height));
            x += width + GAP;
        }
        return new Row(
                index,
                crops,
                zoom,
                top,
                cells.isEmpty() ? y : y + height + MARGIN,
                cells.subList(plays ? 1 : 0, cells.size()),
                plays ? cells.get(0) : null);
    }

    Optional<Row> rowOf(int animation) {
        return rows.stream().filter(row -> row.animation() == animation).findFirst();
    }

    Stream<Row> between(double high, double low) {
        return rows.stream().filter(row -> row.bottom() > high && row.top() <= low);
    }
}
