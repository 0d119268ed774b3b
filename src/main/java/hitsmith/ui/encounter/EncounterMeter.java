package hitsmith.ui.encounter;

import hitsmith.combat.encounter.Bout;
import hitsmith.combat.lab.Meter;
import hitsmith.io.json.JsonObject;
import hitsmith.problem.Limits;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.sandbox.MeterCanvas;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;

/** What each fighter of an encounter does over its whole length. Dragging scrubs. */
final class EncounterMeter extends FluidCanvas {
    private static final double LEFT = 120;
    private static final double ROW = 14;
    private static final int MOST_ROWS = 6;

    private final EncounterModel model;

    EncounterMeter(EncounterModel model) {
        this.model = model;
        setId("encounter-meter");
        setAccessibleText("The encounter's time line");
        setMinHeight(USE_PREF_SIZE);
        model.rebuilt.on(() -> setPrefHeight(24 + ROW * rows().size()));
        model.moved.on(this::repaint);
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
    }

    /** Of many fighters, the first few and the chosen one. */
    private List<Integer> rows() {
        int count = model.showing()
                .map(showing -> showing.encounter().entrants().size())
                .orElse(0);
        return IntStream.range(0, Math.min(count, MOST_ROWS))
                .map(row -> row == MOST_ROWS - 1 ? Limits.clamp(model.chosen(), row, count - 1) : row)
                .boxed()
                .toList();
    }

    /** The updates that the width stands for. It grows five seconds at a time, so that play does not make it swim. */
    private static int span(Bout bout) {
        return (bout.last() / (5 * bout.tickRate()) + 1) * 5 * bout.tickRate();
    }

    private double width() {
        return getWidth() - LEFT - 8;
    }

    private void scrub(MouseEvent mouse) {
        Controls.focusHome(this);
        model.showing()
                .ifPresent(showing ->
                        model.seek((int) Math.round((mouse.getX() - LEFT) / width() * span(showing.bout()))));
    }

    @Override
    protected void paint(GraphicsContext g) {
        g.setFill(Palette.OUTSIDE);
        g.fillRect(0, 0, getWidth(), getHeight());
        model.showing().ifPresent(showing -> {
            List<Integer> rows = rows();
            IntStream.range(0, rows.size()).forEach(row -> row(g, showing, rows.get(row), 4 + row * ROW));
            g.setFill(Palette.PAPER);
            g.fillRect(Math.rint(LEFT + width() * model.cursor() / span(showing.bout())), 2, 1, rows.size() * ROW + 2);
            Painter.text(
                    g,
                    String.format(
                            Locale.ROOT,
                            "%.2f s",
                            (double) model.cursor() / showing.bout().tickRate()),
                    8,
                    getHeight() - 6,
                    Palette.PAPER,
                    TextAlignment.LEFT);
            double x = LEFT;
            for (Meter.Cell cell : List.of(
                    Meter.Cell.STARTUP,
                    Meter.Cell.ACTIVE,
                    Meter.Cell.RECOVERY,
                    Meter.Cell.STUN,
                    Meter.Cell.INVULNERABLE,
                    Meter.Cell.DEFEATED)) {
                x = Painter.legend(g, JsonObject.word(cell), MeterCanvas.colour(cell), x, getHeight() - 6);
            }
        });
    }

    private void row(GraphicsContext g, Showing showing, int fighter, double top) {
        Bout bout = showing.bout();
        String name = showing.name(fighter);
        Painter.text(
                g,
                name.length() > 16 ? name.substring(0, 11) + "…" + name.substring(name.length() - 4) : name,
                8,
                top + 10,
                EncounterCanvas.colour(bout.state(0).body(fighter).team()),
                TextAlignment.LEFT);
        double scale = width() / span(bout);
        for (int from = 1, update = 1; update <= bout.last(); update++) {
            Meter.Cell cell = Meter.cell(bout.state(update), bout.state(update - 1), fighter);
            if (update == bout.last() || Meter.cell(bout.state(update + 1), bout.state(update), fighter) != cell) {
                g.setFill(MeterCanvas.colour(cell));
                g.fillRect(Math.floor(LEFT + (from - 1) * scale), top, Math.ceil((update - from + 1) * scale), ROW - 2);
                from = update + 1;
            }
        }
    }
}
