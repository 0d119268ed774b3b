package hitsmith.ui.framedata;

import hitsmith.combat.lab.Windows;
import hitsmith.model.Words;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Distance against the tick of the press, coloured by what comes of it. A click plays that cell. */
final class WindowsChart extends FluidCanvas {
    private static final double LEFT = 56;
    private static final double TOP = 20;
    private static final double BOTTOM = 38;
    private static final List<String> RESULTS = List.of("wins", "trades", "loses", "escapes", "misses");
    private static final List<Color> COLOURS =
            List.of(Palette.STARTUP, Palette.PUSH, Palette.HIT.darker(), Palette.HURT, Palette.STAGE);

    private record Cell(Windows row, int tick) {}

    private final WindowsModel model;
    private String hovered = "";

    WindowsChart(WindowsModel model) {
        this.model = model;
        setId("windows");
        setCursor(Cursor.HAND);
        model.changed.on(() -> {
            hovered = "";
            setAccessibleText(
                    model.rows().stream().limit(1).map(WindowsChart::words).collect(Collectors.joining()));
            repaint();
        });
        setOnMouseMoved(mouse -> {
            hovered = at(mouse).map(cell -> words(cell.row(), cell.tick())).orElse("");
            repaint();
        });
        setOnMouseClicked(
                mouse -> at(mouse).ifPresent(cell -> model.watch(cell.row().distance(), cell.tick())));
    }

    private static String words(Windows row) {
        return row.windows().stream().map(window -> words(row, window.from())).collect(Collectors.joining(" "));
    }

    private static String words(Windows row, int tick) {
        Windows.Window window = row.windows().stream()
                .filter(one -> one.to() >= tick)
                .findFirst()
                .orElseThrow();
        return "At " + row.distance() + " px, a press on tick " + tick + " " + row.word(window.result())
                + (window.from() < window.to()
                        ? ", as on all of " + Words.span("tick", window.from(), window.to())
                        : "")
                + ".";
    }

    private int ticks() {
        return model.rows().get(0).results().size();
    }

    private double x(int ticksBefore) {
        return Math.rint(LEFT + (getWidth() - LEFT - 12) * ticksBefore / ticks());
    }

    /** The nearest distance is at the bottom. */
    private double y(int rowsBelow) {
        return Math.rint(getHeight()
                - BOTTOM
                - (getHeight() - BOTTOM - TOP) * rowsBelow / model.rows().size());
    }

    private Optional<Cell> at(MouseEvent mouse) {
        return IntStream.range(0, model.rows().size())
                .filter(row -> y(row + 1) <= mouse.getY() && mouse.getY() < y(row))
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(1, ticks())
                        .filter(tick -> x(tick - 1) <= mouse.getX() && mouse.getX() < x(tick))
                        .mapToObj(tick -> new Cell(model.rows().get(row), tick)))
                .findFirst();
    }

    @Override
    protected void paint(GraphicsContext g) {
        g.setFill(Palette.OUTSIDE);
        g.fillRect(0, 0, getWidth(), getHeight());
        List<Windows> rows = model.rows();
        if (rows.isEmpty()) {
            Painter.text(
                    g,
                    "This needs a move to press, and an opponent that has an attack.",
                    getWidth() / 2,
                    getHeight() / 2,
                    Palette.PAPER,
                    TextAlignment.CENTER);
            return;
        }
        double labelled = getHeight();
        for (int row = 0; row < rows.size(); row++) {
            for (Windows.Window window : rows.get(row).windows()) {
                g.setFill(COLOURS.get(RESULTS.indexOf(rows.get(row).word(window.result()))));
                g.fillRect(
                        x(window.from() - 1), y(row + 1), x(window.to()) - x(window.from() - 1), y(row) - y(row + 1));
            }
            if (y(row) < labelled - 22) {
                labelled = y(row);
                Painter.text(
                        g,
                        rows.get(row).distance() + " px",
                        LEFT - 6,
                        (y(row) + y(row + 1)) / 2 + 3,
                        Palette.PAPER,
                        TextAlignment.RIGHT);
            }
        }
        int step = IntStream.of(1, 5, 10, 50, 100)
                .filter(ticks -> x(ticks) - x(0) >= 26)
                .findFirst()
                .orElse(500);
        for (int tick = step; tick <= ticks(); tick += step) {
            Painter.text(
                    g,
                    String.valueOf(tick),
                    (x(tick - 1) + x(tick)) / 2,
                    y(0) + 13,
                    Palette.PAPER,
                    TextAlignment.CENTER);
        }
        Painter.text(g, "Tick", LEFT - 6, y(0) + 13, Palette.PAPER, TextAlignment.RIGHT);
        double x = LEFT;
        for (int i = 0; i < RESULTS.size(); i++) {
            x = Painter.legend(g, RESULTS.get(i), COLOURS.get(i), x, 14);
        }
        Painter.text(
                g,
                hovered.isEmpty()
                        ? "Ticks count from the start of the opponent's move. Point at a cell to read it, and click to watch it."
                        : hovered,
                LEFT,
                getHeight() - 7,
                Palette.PAPER,
                TextAlignment.LEFT);
    }
}
