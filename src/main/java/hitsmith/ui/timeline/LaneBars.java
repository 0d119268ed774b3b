package hitsmith.ui.timeline;

import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;

/** A row under the tick bar for each lane. */
final class LaneBars extends FluidCanvas {
    static final double ROW = 16;

    private final Editor editor;
    private final LanesModel model;
    private final TickBar ticks;
    private List<Frame> painted = List.of();

    LaneBars(Editor editor, LanesModel model, TickBar ticks, LaneMenus menus) {
        this.editor = editor;
        this.model = model;
        this.ticks = ticks;
        setId("lanes");
        Tooltip.install(
                this, new Tooltip("Drag over frames to cover them, or click one to switch it. Right-click for more."));
        editor.on(
                () -> {
                    // A canvas with no height is not painted again, and would keep the last lanes.
                    setVisible(!model.lanes().isEmpty());
                    setPrefHeight(ROW * model.lanes().size());
                    setMinHeight(getPrefHeight());
                    setAccessibleText(
                            "Lanes: " + model.lanes().stream().map(model::words).collect(Collectors.joining("; ")));
                    repaint();
                },
                Changed.FIGHTER,
                Changed.SELECTION);
        editor.on(
                () -> {
                    if (getHeight() > 0 && !sameLanes(editor.shown().animation().frames())) {
                        repaint();
                    }
                },
                Changed.PREVIEW);
        ticks.widthProperty().addListener((property, was, now) -> repaint());
        setOnMousePressed(mouse -> {
            Controls.focusHome(this);
            laneAt(mouse.getY())
                    .filter(any -> mouse.getButton() == MouseButton.PRIMARY
                            && tickAt(mouse) < editor.work().animation().totalTicks())
                    .ifPresent(lane -> model.press(lane, frameAt(mouse)));
        });
        setOnMouseDragged(mouse -> model.drag(frameAt(mouse)));
        setOnMouseReleased(mouse -> model.release());
        setOnContextMenuRequested(asked -> laneAt(asked.getY())
                .ifPresent(
                        lane -> menus.of(lane).show(getScene().getWindow(), asked.getScreenX(), asked.getScreenY())));
    }

    /** A drag on the canvas changes no lane, so the bars are not painted again for it. */
    private boolean sameLanes(List<Frame> frames) {
        return frames.size() == painted.size()
                && IntStream.range(0, frames.size())
                        .allMatch(i -> frames.get(i).equals(painted.get(i))
                                || (frames.get(i).ticks() == painted.get(i).ticks()
                                        && Lane.of(frames.get(i)).equals(Lane.of(painted.get(i)))));
    }

    private Optional<Lane> laneAt(double y) {
        return model.lanes().stream().skip((long) Math.max(0, y / ROW)).findFirst();
    }

    private int tickAt(MouseEvent mouse) {
        return (int) ((mouse.getX() - TickBar.MARGIN) / ticks.cell());
    }

    private int frameAt(MouseEvent mouse) {
        return editor.work().animation().frameAfter(tickAt(mouse));
    }

    private double x(int tick) {
        return Math.rint(TickBar.MARGIN + tick * ticks.cell());
    }

    @Override
    protected void paint(GraphicsContext g) {
        Animation animation = editor.shown().animation();
        painted = animation.frames();
        double top = 0;
        for (Lane lane : model.lanes()) {
            List<Lane.Run> runs = lane.runs(animation);
            g.setFill(Palette.STAGE);
            g.fillRect(x(0), top, x(animation.totalTicks()) - x(0) - 1, ROW - 2);
            g.setFill(Palette.of(lane.sort()));
            for (Lane.Run run : runs) {
                g.fillRect(
                        x(run.firstTick() - 1),
                        top,
                        Math.max(2, x(run.lastTick()) - x(run.firstTick() - 1) - 1),
                        ROW - 2);
            }
            label(g, lane, runs, top);
            top += ROW;
        }
    }

    /** Inside the first run if it fits, and otherwise in the first space that is wide enough. */
    private void label(GraphicsContext g, Lane lane, List<Lane.Run> runs, double top) {
        String words = model.words(lane);
        double width = Painter.width(words) + 8;
        double left = runs.isEmpty() ? x(0) : x(runs.get(0).firstTick() - 1);
        boolean inside = !runs.isEmpty() && x(runs.get(0).lastTick()) - left >= width;
        if (!inside && !runs.isEmpty()) {
            double after = x(runs.get(runs.size() - 1).lastTick());
            left = after + width <= getWidth() ? after : Math.max(0, left - width);
            g.setFill(Palette.STAGE);
            g.fillRect(left, top, width, ROW - 2);
        }
        Painter.text(g, words, left + 4, top + 11, inside ? Palette.INK : Palette.of(lane.sort()), TextAlignment.LEFT);
    }
}
