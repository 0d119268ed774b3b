package hitsmith.ui.timeline;

import hitsmith.edit.EditState;
import hitsmith.edit.Retiming;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Phase;
import hitsmith.problem.InputProblem;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;

/** One cell for each tick. Dragging the border of a phase retimes the phase, and any other border its frame. */
final class TickBar extends FluidCanvas {
    static final double MARGIN = 8;
    private static final double WIDEST_CELL = 22;
    private static final double GRAB = 5;

    private final Editor editor;
    /** The frame whose end is held, or -1. */
    private int held = -1;

    private double heldCell;
    private List<Integer> painted = List.of();

    TickBar(Editor editor) {
        this.editor = editor;
        setId("tick-bar");
        setPrefHeight(30);
        setMinHeight(30);
        setAccessibleText("Ticks");
        Tooltip.install(
                this,
                new Tooltip(
                        "One cell per tick. Drag a white border to retime a phase, or a dark one to change one frame's hold."));
        editor.on(
                () -> {
                    held = -1;
                    repaint();
                },
                Changed.EDIT_ENDED);
        // A drag on the canvas changes no timing, so the bar is not painted again for it.
        editor.on(
                () -> {
                    FrameData data = FrameData.of(editor.shown().animation());
                    if (!painted.equals(List.of(data.startup(), data.active(), data.recovery()))) {
                        repaint();
                    }
                },
                Changed.PREVIEW);
        setOnMouseMoved(mouse -> setCursor(borderAt(mouse.getX()) < 0 ? Cursor.DEFAULT : Cursor.H_RESIZE));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(mouse -> {
            EditState result = editor.shown();
            if (held >= 0 && editor.previewing()) {
                editor.edit("Retime '" + result.animation().name() + "'", work -> result);
            }
            held = -1;
        });
    }

    /** Room is left on the right, to drag the last border into. */
    double cell() {
        return held >= 0
                ? heldCell
                : Math.min(
                        WIDEST_CELL,
                        (getWidth() - 2 * MARGIN)
                                * 0.9
                                / Math.max(1, editor.shown().animation().totalTicks()));
    }

    private int borderAt(double x) {
        int ticks = 0;
        List<Frame> frames = editor.work().animation().frames();
        double cell = cell();
        for (int i = 0; i < frames.size(); i++) {
            ticks += frames.get(i).ticks();
            if (Math.abs(MARGIN + ticks * cell - x) <= Math.min(GRAB, Math.max(2, cell / 2))) {
                return i;
            }
        }
        return -1;
    }

    private void press(MouseEvent mouse) {
        Controls.focusHome(this);
        heldCell = cell();
        held = borderAt(mouse.getX());
        drag(mouse);
    }

    private void drag(MouseEvent mouse) {
        Animation animation = editor.work().animation();
        double tick = (mouse.getX() - MARGIN) / heldCell;
        if (held < 0) {
            editor.select(editor.selection().at(animation.frameAfter((int) tick)));
            return;
        }
        try {
            editor.preview(editor.work().withAnimation(old -> Retiming.moveEnd(old, held, (int) Math.round(tick))));
        } catch (InputProblem pastTheLimits) {
            editor.status.set(pastTheLimits.getMessage());
        }
    }

    @Override
    protected void paint(GraphicsContext g) {
        Animation animation = editor.shown().animation();
        FrameData data = FrameData.of(animation);
        painted = List.of(data.startup(), data.active(), data.recovery());

        List<Phase> phases = Phase.of(animation);
        double cell = cell();
        int tick = 0;
        for (int i = 0; i < phases.size(); i++) {
            int ticks = animation.frames().get(i).ticks();
            double left = Math.rint(MARGIN + tick * cell);
            double right = Math.rint(MARGIN + (tick + ticks) * cell);
            g.setFill(Palette.of(phases.get(i)));
            g.fillRect(left, 3, right - left, 19);
            g.setFill(Palette.faded(Palette.INK, 0.25));
            for (int t = 1; cell >= 4 && t < ticks; t++) {
                g.fillRect(Math.rint(MARGIN + (tick + t) * cell), 3, 1, 19);
            }
            if (right - left > 3) {
                g.setFill(Palette.INK);
                g.fillRect(right - 4, 0, Retiming.endsPhase(phases, i) ? 4 : 0, 25);
                g.setFill(Retiming.endsPhase(phases, i) ? Palette.PAPER : Palette.INK);
                g.fillRect(
                        right - 3, Retiming.endsPhase(phases, i) ? 1 : 3, 2, Retiming.endsPhase(phases, i) ? 23 : 19);
            }
            if (i == editor.selection().frame()) {
                g.setFill(Palette.PUSH);
                g.fillRect(left, 24, Math.max(2, right - left - 1), 3);
            }
            tick += ticks;
        }
        if (data.strikes()) {
            name(g, "startup", 0, data.startup());
            name(g, "active", data.startup(), data.active());
            name(g, "recovery", data.startup() + data.active(), data.recovery());
        }
    }

    /** The longest label that fits between the borders. */
    private void name(GraphicsContext g, String phase, int start, int ticks) {
        String initial = phase.substring(0, 1).toUpperCase(Locale.ROOT);
        Stream.of(phase + " " + ticks, initial + " " + ticks, initial)
                .filter(label -> Painter.width(label) + 8 <= ticks * cell())
                .findFirst()
                .ifPresent(label -> {
                    double left = Math.rint(MARGIN + start * cell());
                    // The borders of frames would cut through it.
                    g.setFill(Palette.of(Phase.valueOf(phase.toUpperCase(Locale.ROOT))));
                    g.fillRect(left + 1, 6, Painter.width(label) + 3, 13);
                    Painter.text(g, label, left + 3, 17, Palette.INK, TextAlignment.LEFT);
                });
    }
}
