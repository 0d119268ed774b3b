package hitsmith.ui.framedata;

import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.Spacing;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** What a move does at each distance. A click replays that distance. */
final class SpacingChart extends FluidCanvas {
    private static final double LEFT = 92;
    private static final double ROW = 24;
    private static final List<String> ROWS = List.of("Result", "Contact tick", "On hit", "On block");

    private List<Spacing> stretches = List.of();
    private int rows = ROWS.size();
    private String hovered = "";

    SpacingChart(IntConsumer replay) {
        setId("spacing");
        setCursor(Cursor.HAND);
        setOnMouseMoved(mouse -> {
            hovered = at(mouse.getX()).map(Spacing::describe).orElse("");
            repaint();
        });
        setOnMouseClicked(mouse -> at(mouse.getX()).ifPresent(stretch -> replay.accept(distance(mouse.getX()))));
    }

    void show(List<Spacing> found, boolean withAdvantage) {
        stretches = found;
        rows = withAdvantage ? ROWS.size() : 2;
        hovered = "";
        setAccessibleText(found.stream().limit(12).map(Spacing::describe).collect(Collectors.joining(". ")));
        repaint();
    }

    private double scale() {
        return stretches.isEmpty()
                ? 1
                : (getWidth() - LEFT - 16)
                        / (stretches.get(stretches.size() - 1).to()
                                + 1
                                - stretches.get(0).from());
    }

    private int distance(double x) {
        return stretches.isEmpty() ? 0 : stretches.get(0).from() + (int) Math.floor((x - LEFT) / scale());
    }

    private Optional<Spacing> at(double x) {
        return stretches.stream()
                .filter(stretch -> stretch.from() <= distance(x) && distance(x) <= stretch.to())
                .findFirst();
    }

    @Override
    protected void paint(GraphicsContext g) {
        g.setFill(Palette.OUTSIDE);
        g.fillRect(0, 0, getWidth(), getHeight());
        if (stretches.isEmpty()) {
            Painter.text(
                    g,
                    "Choose a move that has an active frame.",
                    getWidth() / 2,
                    getHeight() / 2,
                    Palette.PAPER,
                    TextAlignment.CENTER);
            return;
        }
        double axis = 10 + rows * ROW;
        IntStream.range(0, rows)
                .forEach(row -> Painter.text(g, ROWS.get(row), 8, 26 + row * ROW, Palette.PAPER, TextAlignment.LEFT));
        Painter.text(g, "Distance, px", 8, axis + 14, Palette.PAPER, TextAlignment.LEFT);
        double[] labelled = new double[ROWS.size() + 1];
        for (Spacing stretch : stretches) {
            double x = Math.rint(LEFT + (stretch.from() - stretches.get(0).from()) * scale());
            double width = Math.max(
                    1, Math.rint(LEFT + (stretch.to() + 1 - stretches.get(0).from()) * scale()) - x - 1);
            boolean hits = stretch.tick() != null;
            List<String> texts = List.of(
                    !hits ? "miss" : stretch.hits() > 1 ? stretch.hits() + " hits" : "hit",
                    Objects.toString(stretch.tick(), ""),
                    MoveStats.signed(stretch.onHit()),
                    MoveStats.signed(stretch.onBlock()));
            List<Color> colours = List.of(
                    hits ? Palette.HIT : Palette.IDLE,
                    Palette.PUSH,
                    Palette.ofSign(stretch.onHit()),
                    Palette.ofSign(stretch.onBlock()));
            for (int row = 0; row < (hits || stretch.onBlock() != null ? rows : 1); row++) {
                g.setFill(colours.get(row));
                g.fillRect(x, 10 + row * ROW, width + (width < 14 ? 1 : 0), ROW - 2);
            }
            // Narrow stretches are labelled as often as there is room.
            for (int row = 0; row < (hits ? rows : 1); row++) {
                labelled[row] = label(g, texts.get(row), x, width, 26 + row * ROW, labelled[row]);
            }
            if (x > labelled[ROWS.size()]) {
                Painter.text(g, String.valueOf(stretch.from()), x, axis + 14, Palette.PAPER, TextAlignment.LEFT);
                labelled[ROWS.size()] = x + 36;
            }
        }
        Painter.text(
                g,
                hovered.isEmpty() ? "Point at a distance to read it, and click to replay it." : hovered,
                LEFT,
                axis + 34,
                Palette.PAPER,
                TextAlignment.LEFT);
    }

    private static double label(GraphicsContext g, String text, double x, double width, double y, double free) {
        double needed = Painter.width(text) + 2;
        if (width >= needed) {
            Painter.text(g, text, x + width / 2, y, Palette.INK, TextAlignment.CENTER);
            return x + width;
        }
        if (x - needed < free + 14 || x - needed < LEFT) {
            return free;
        }
        Painter.text(g, text, x + width, y, Palette.INK, TextAlignment.RIGHT);
        return x + width;
    }
}
