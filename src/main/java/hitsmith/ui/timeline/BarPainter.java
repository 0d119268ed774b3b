package hitsmith.ui.timeline;

import hitsmith.edit.Track;
import hitsmith.model.geometry.Shape;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.PanelColours;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws each row's bars, with a dot wherever a box changes. */
record BarPainter(GraphicsContext g, PanelColours colours, RowsModel model, TimeAxis axis) {
    private static final double ROW = Bars.ROW;
    private static final double DOT = 7;
    private static final double THICK = 13;

    /** {@code focused} is the index of the row that has the keyboard, or -1. */
    void paint(List<Row> rows, int focused) {
        for (int i = 0; i < rows.size(); i++) {
            g.setFill(
                    model.selected(rows.get(i)) ? colours.card().interpolate(colours.chosen(), 0.35) : colours.card());
            g.fillRect(axis.x(0), i * ROW, axis.x(axis.total()) - axis.x(0), ROW - 1);
        }
        g.setFill(colours.back());
        axis.framesInView()
                .filter(frame -> axis.widthOf(frame) > 4)
                .forEach(frame -> g.fillRect(axis.border(frame + 1) - 1, 0, 1, rows.size() * ROW));
        for (int i = 0; i < rows.size(); i++) {
            paint(rows.get(i), i * ROW);
        }
        if (focused >= 0) {
            g.setStroke(colours.text());
            g.setLineWidth(1);
            g.strokeRect(0.5, focused * ROW + 0.5, axis.width() - 1, ROW - 2);
        }
    }

    private void paint(Row row, double top) {
        List<Track.Run> all = model.runs(row);
        List<Track.Run> runs = all.stream()
                .filter(run -> axis.border(run.last() + 1) >= 0 && axis.border(run.first()) <= axis.width())
                .toList();
        Color colour = row instanceof Row.OfBoxes boxes
                ? Palette.faded(Palette.of(boxes.layer()), model.hidden(boxes) ? 0.3 : 1)
                : Palette.of(((Row.InLane) row).lane().sort());
        runs.forEach(run -> bar(run, top, row instanceof Row.InLane || row.leadsAHit() ? THICK : 3, colour));
        if (row instanceof Row.OfBoxes boxes && !(row instanceof Row.Kind kind && !kind.folded())) {
            boxes.tracks().forEach(track -> dots(track, top, row.leadsAHit() ? Palette.PAPER : colour));
        }
        if (row instanceof Row.InLane && !runs.isEmpty()) {
            label(model.words(row), runs, top);
        }
        if (row.leadsAHit() && all.isEmpty()) {
            Painter.text(
                    g,
                    "No frame is active. Drag over those that hit.",
                    axis.width() / 2,
                    top + 12,
                    colours.faint(),
                    TextAlignment.CENTER);
        }
    }

    /** A thick bar has grips, to say that its ends can be dragged. */
    private void bar(Track.Run run, double top, double thickness, Color colour) {
        double left = axis.border(run.first());
        double width = Math.max(1, axis.border(run.last() + 1) - left - 1);
        g.setFill(colour);
        g.fillRect(left, top + (ROW - 1 - thickness) / 2, width, thickness);
        if (thickness == THICK && width > 3 * DOT) {
            g.setFill(Palette.faded(Palette.INK, 0.6));
            g.fillRect(left + 2, top + 4, 1, 9);
            g.fillRect(left + width - 3, top + 4, 1, 9);
        }
    }

    /** Where frames are too narrow for dots, the bar alone is drawn. */
    private void dots(Track track, double top, Color colour) {
        NavigableMap<Integer, Shape> shapes = model.shapesOf(track);
        g.setFill(colour);
        axis.framesInView()
                .filter(frame -> axis.widthOf(frame) > DOT
                        && shapes.containsKey(frame)
                        && !Objects.equals(shapes.get(frame), shapes.get(frame - 1)))
                .forEach(frame -> g.fillOval(
                        axis.border(frame) + Math.min(5, (axis.widthOf(frame) - DOT) / 2),
                        top + (ROW - 1 - DOT) / 2,
                        DOT,
                        DOT));
    }

    /** Inside the first run if it fits, and otherwise beside the runs. */
    private void label(String words, List<Track.Run> runs, double top) {
        double width = Painter.width(words) + 14;
        double left = Math.max(0, axis.border(runs.get(0).first()));
        double after = axis.border(runs.get(runs.size() - 1).last() + 1);
        boolean inside = axis.border(runs.get(0).last() + 1) - left >= width;
        boolean behind = after + width <= axis.width();
        if (inside || behind || left >= width) {
            Painter.text(
                    g,
                    words,
                    (inside ? left : behind ? after : left - width) + 7,
                    top + 12,
                    inside ? Palette.INK : colours.text(),
                    TextAlignment.LEFT);
        }
    }
}
