package hitsmith.ui.sandbox;

import hitsmith.combat.lab.Meter;
import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.Recording;
import hitsmith.model.Lane;
import hitsmith.model.Phase;
import hitsmith.problem.Limits;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The frame meter: a row for the attacker and one for each dummy, a cell for each tick. Dragging scrubs. */
public final class MeterCanvas extends FluidCanvas {
    private static final double LEFT = 66;
    private static final double ROW = 20;
    private static final double TOP = 12;
    private static final double LANE = 4;
    private static final int LEAST_COLUMNS = 60;

    private static final double BELOW = 34;

    private final SandboxModel model;

    MeterCanvas(SandboxModel model) {
        this.model = model;
        setId("meter");
        setAccessibleText("Frame meter");
        Tooltip.install(
                this,
                Controls.tip(
                        "What each fighter is doing on each tick, and for how many ticks. Where there is little room, S is startup or stun, A is active, R is recovery and I is invulnerable. Drag to go to a tick."));
        setMinHeight(USE_PREF_SIZE);
        Runnable fit = () -> setPrefHeight(bottom() + BELOW);
        model.rebuilt.on(fit);
        fit.run();
        model.moved.on(this::repaint);
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
    }

    private double bottom() {
        return TOP + (1 + model.setup().dummies()) * (ROW + 2) - 2;
    }

    private double cell(Meter meter) {
        return (getWidth() - LEFT - 8) / Math.max(LEAST_COLUMNS, meter.columns().size());
    }

    private void scrub(MouseEvent mouse) {
        Controls.focusHome(this);
        Meter meter = model.meter();
        if (!meter.columns().isEmpty()) {
            model.seek(model.exchangeStart()
                    + meter.columns()
                            .get(Limits.clamp(
                                    (int) ((mouse.getX() - LEFT) / cell(meter)),
                                    0,
                                    meter.columns().size() - 1))
                            .update());
        }
    }

    @Override
    protected void paint(GraphicsContext g) {
        Meter meter = model.meter();
        List<Meter.Column> columns = meter.columns();
        double cell = cell(meter);
        g.setFill(Palette.OUTSIDE);
        g.fillRect(0, 0, getWidth(), getHeight());
        int dummies = model.setup().dummies();
        IntStream.rangeClosed(0, dummies)
                .forEach(fighter -> row(
                        g,
                        fighter == 0 ? "Attacker" : dummies == 1 ? "Dummy" : "Dummy " + fighter,
                        TOP + fighter * (ROW + 2),
                        cell,
                        columns.stream()
                                .map(column -> column.cells().get(fighter))
                                .toList()));
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).shot()) {
                g.setFill(Palette.SHOT);
                g.fillRect(LEFT + i * cell, TOP - 4, cell, 3);
            }
            if (columns.get(i).contact()) {
                g.setFill(Palette.PAPER);
                g.fillPolygon(
                        new double[] {LEFT + (i + 0.5) * cell - 4, LEFT + (i + 0.5) * cell + 4, LEFT + (i + 0.5) * cell
                        },
                        new double[] {2, 2, TOP - 1},
                        3);
            }
        }
        int now = meter.columnAt(model.cursor() - model.exchangeStart());
        if (now >= 0) {
            g.setFill(Palette.PAPER);
            for (int edge = 0; edge <= dummies + 1; edge++) {
                g.fillRect(
                        Math.rint(LEFT + now * cell) - 1,
                        TOP - 3 + edge * (ROW + 2),
                        Math.max(3, Math.rint(cell) + 1),
                        4);
            }
        }
        lanes(g, columns, cell);
        legend(g, now + 1, meter);
    }

    /** A thin strip for each sort of lane, under the rows. Sorts that never meet on a tick share a line. */
    private void lanes(GraphicsContext g, List<Meter.Column> columns, double cell) {
        if (columns.stream().anyMatch(column -> !column.lanes().isEmpty())) {
            Painter.text(g, "Lanes", 8, bottom() + 14, Palette.PAPER, TextAlignment.LEFT);
        }
        for (int i = 0; i < columns.size(); i++) {
            double top = bottom() + 5;
            for (Lane.Sort sort : columns.get(i).lanes().stream()
                    .map(Lane::sort)
                    .distinct()
                    .limit(3)
                    .toList()) {
                g.setFill(Palette.of(sort));
                g.fillRect(Math.rint(LEFT + i * cell), top, Math.ceil(cell), LANE - 1);
                top += LANE;
            }
        }
    }

    private void row(GraphicsContext g, String name, double top, double cell, List<Meter.Cell> cells) {
        Painter.text(g, name, 8, top + 14, Palette.PAPER, TextAlignment.LEFT);
        for (int i = 0; i < Math.max(LEAST_COLUMNS, cells.size()); i++) {
            g.setFill(colour(i < cells.size() ? cells.get(i) : Meter.Cell.FREE));
            double left = Math.rint(LEFT + i * cell);
            g.fillRect(left, top, Math.rint(LEFT + (i + 1) * cell) - left - (cell >= 4 ? 1 : 0), ROW);
        }
        // Each run ends with its initial and its length, so that colour is not the only sign.
        for (int end = 1, start = 0; end <= cells.size(); end++) {
            if (end == cells.size() || cells.get(end) != cells.get(start)) {
                Meter.Cell kind = cells.get(start);
                double room = (end - start) * cell;
                String word = room > Painter.width(word(kind) + " " + (end - start)) + 8
                        ? word(kind) + " "
                        : room > 26 ? word(kind).substring(0, 1).toUpperCase(Locale.ROOT) + " " : "";
                if (kind != Meter.Cell.FREE && room >= 8) {
                    g.setFill(colour(kind));
                    double width = Math.min(room - 1, Painter.width(word + (end - start)) + 4);
                    g.fillRect(Math.rint(LEFT + end * cell - 1 - width), top + 3, Math.rint(width), ROW - 6);
                    Painter.text(
                            g, word + (end - start), LEFT + end * cell - 3, top + 14, Palette.INK, TextAlignment.RIGHT);
                }
                start = end;
            }
        }
    }

    private void legend(GraphicsContext g, int tick, Meter meter) {
        Recording recording = model.recording();
        boolean frozen = recording != null
                && model.cursor() > 0
                && recording.state(model.cursor() - 1).hitstop() > 0;
        String now = "Tick " + tick + (frozen ? " (hitstop)" : "");
        Painter.text(g, now, LEFT, getHeight() - 5, Palette.PAPER, TextAlignment.LEFT);
        // The legend names each colour in use.
        Map<String, Color> names = new LinkedHashMap<>();
        if (meter.columns().stream().anyMatch(Meter.Column::shot)) {
            names.put("projectile in flight", Palette.SHOT);
        }
        meter.columns().stream()
                .flatMap(column -> column.lanes().stream())
                .map(Lane::sort)
                .sorted()
                .forEach(sort -> names.put(sort.name().toLowerCase(Locale.ROOT), Palette.of(sort)));
        double x = LEFT + 110;
        for (Map.Entry<String, Color> name : names.entrySet()) {
            x = Painter.legend(g, name.getKey(), name.getValue(), x, getHeight() - 5);
        }
        if (meter.advantage() != null && model.showsAdvantage()) {
            Painter.text(
                    g,
                    "Advantage " + MoveStats.signed(meter.advantage()),
                    getWidth() - 8,
                    getHeight() - 5,
                    Palette.ofSign(meter.advantage()),
                    TextAlignment.RIGHT);
        }
    }

    private static String word(Meter.Cell cell) {
        return cell.name().toLowerCase(Locale.ROOT);
    }

    public static Color colour(Meter.Cell cell) {
        return switch (cell) {
            case FREE -> Palette.STAGE;
            case STARTUP -> Palette.STARTUP;
            case ACTIVE -> Palette.HIT;
            case GAP -> Palette.of(Phase.GAP);
            case RECOVERY -> Palette.HURT;
            case BUSY -> Palette.IDLE;
            case STUN -> Palette.PUSH;
            case LAUNCHED -> Palette.PUSH.interpolate(Palette.PAPER, 0.5);
            case DOWN -> Palette.PUSH.interpolate(Palette.STAGE, 0.35);
            case AIR -> Palette.IDLE.brighter();
            case INVULNERABLE -> Palette.of(Lane.Sort.IMMUNITY);
            case DEFEATED -> Palette.IDLE.darker();
        };
    }
}
