package hitsmith.ui.timeline;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Sprite;
import hitsmith.edit.Retiming;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Phase;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.PanelColours;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The frames, each as wide as its hold, and under them the ticks in the colours of their phases. */
final class Ruler extends FluidCanvas {
    static final double TICKS = 20;

    private static final double LEAST_PICTURE = 22;
    private static final double CAPTION = 50;

    private final Editor editor;
    private final ViewOptions view;
    private final TimeAxis axis;

    Ruler(Editor editor, ViewOptions view, TimeAxis axis, DragsModel drags) {
        this.editor = editor;
        this.view = view;
        this.axis = axis;
        setId("frames");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Frames and ticks. Comma and full stop go through the frames");
        Tooltip tip = Controls.tip("");
        Tooltip.install(this, tip);
        setOnMouseMoved(mouse -> {
            setCursor(drags.endAt(mouse.getX()) < 0 ? Cursor.DEFAULT : Cursor.H_RESIZE);
            tip.setText(
                    holdOf(axis.frameAt(mouse.getX()))
                            + "Drag along the ticks to scrub. Drag a border to change a hold, or a thick one to retime its whole phase. Drag a selected frame to move it.");
        });
        setOnMousePressed(mouse -> {
            Controls.focusHome(this);
            view.playing.set(false);
            if (!editor.work().hasFrame()) {
                return;
            }
            if (mouse.isSecondaryButtonDown()) {
                int frame = axis.frameAt(mouse.getX());
                editor.select(
                        editor.selection().frames().contains(frame)
                                ? editor.selection()
                                : editor.selection().at(frame));
            } else if (mouse.getY() < ticksTop()) {
                drags.pressFrames(mouse.getX(), mouse.isShiftDown(), mouse.isShortcutDown());
            } else {
                drags.pressTicks(mouse.getX());
            }
        });
    }

    private String holdOf(int frame) {
        return editor.work().hasFrame()
                ? "Frame " + (frame + 1) + " is held for "
                        + Words.time(
                                editor.work().animation().frames().get(frame).ticks(),
                                editor.fighter().tickRate()) + ".\n"
                : "";
    }

    double ticksTop() {
        return getPrefHeight() - TICKS;
    }

    @Override
    protected void paint(GraphicsContext g) {
        PanelColours colours = PanelColours.of(view);
        Animation animation = editor.shown().animation();
        List<Phase> phases = Phase.of(animation);
        Rect area = editor.project().usedArea(animation).grown(1);
        axis.framesInView().filter(frame -> frame < phases.size()).forEach(frame -> {
            if (ticksTop() > 0) {
                card(g, colours, frame, area);
            }
            ticks(g, phases, frame);
        });
        FrameData data = FrameData.of(animation);
        if (data.strikes()) {
            name(g, Phase.STARTUP, 0, data.startup());
            name(g, Phase.ACTIVE, data.startup(), data.active());
            name(g, Phase.RECOVERY, data.startup() + data.active(), data.recovery());
        }
    }

    private void card(GraphicsContext g, PanelColours colours, int index, Rect area) {
        Animation animation = editor.shown().animation();
        Frame frame = animation.frames().get(index);
        List<Integer> chosen = editor.selection().frames();
        double left = Math.max(0, axis.border(index));
        double width = Math.min(axis.width(), axis.border(index + 1)) - left - (axis.widthOf(index) > 4 ? 1 : 0);
        double height = ticksTop() - 1;
        Color card = chosen.size() > 1 && Collections.binarySearch(chosen, index) >= 0
                ? colours.card().interpolate(colours.chosen(), 0.4)
                : colours.card();
        g.setFill(card);
        g.fillRect(left, 0, width, height);
        boolean captioned = width >= CAPTION + 2 * LEAST_PICTURE;
        if (width >= LEAST_PICTURE) {
            Sprite sprite = editor.project().sprite(animation, frame);
            Rect own = requireNonNullElse(sprite.bounds(), area).grown(1);
            Rect part = new Rect(own.x(), area.y(), own.w(), area.h());
            double room = Math.min(width - (captioned ? CAPTION : 0), Math.ceil(part.w() * height / part.h()) + 4);
            double x = left + (captioned ? CAPTION : width - room);
            g.setFill(
                    view.backdrop() == ViewOptions.Ground.DARK && !view.lightTheme.get()
                            ? card
                            : Palette.of(view.backdrop()));
            g.fillRect(x, 0, room, height);
            new Painter(g, Viewport.small(part, room, height).panned(x, 0)).sprite(sprite, 1);
        }
        String number = String.valueOf(index + 1);
        if (Painter.width(number) + 5 <= width) {
            g.setFill(card);
            g.fillRect(left, 0, Painter.width(number) + 5, Painter.TAG_HEIGHT + 1);
            Painter.text(g, number, left + 4, 12, colours.text(), TextAlignment.LEFT);
        }
        if (captioned) {
            Painter.text(g, Words.count(frame.ticks(), "tick"), left + 4, 24, colours.faint(), TextAlignment.LEFT);
        }
        if (frame.needsReview() && width >= 8) {
            new Painter(g, new Viewport(1, 0, 0, false))
                    .tag(left, height - Painter.TAG_HEIGHT, width >= CAPTION ? "review" : "?", Palette.PUSH);
        }
    }

    private void ticks(GraphicsContext g, List<Phase> phases, int frame) {
        double left = axis.border(frame);
        double right = axis.border(frame + 1);
        double top = ticksTop();
        g.setFill(Palette.of(phases.get(frame)));
        g.fillRect(left, top, right - left, TICKS - 2);
        g.setFill(Palette.faded(Palette.INK, 0.25));
        for (int tick = Math.max(axis.start(frame), (int) axis.tickAt(0)) + 1;
                axis.cell() >= 4 && tick < axis.start(frame + 1) && axis.x(tick) < axis.width();
                tick++) {
            g.fillRect(axis.x(tick), top + TICKS - 8, 1, 6);
        }
        if (right - left > 4) {
            boolean endsPhase = Retiming.endsPhase(phases, frame);
            g.setFill(Palette.INK);
            g.fillRect(right - (endsPhase ? 4 : 1), top, endsPhase ? 4 : 1, TICKS - 2);
            g.setFill(Palette.PAPER);
            g.fillRect(right - 3, top + 1, endsPhase ? 2 : 0, TICKS - 4);
        }
    }

    /** The longest label that fits between the borders. */
    private void name(GraphicsContext g, Phase phase, int start, int ticks) {
        String word = JsonObject.word(phase);
        String initial = Words.capitalised(word.substring(0, 1));
        double left = Math.max(0, axis.x(start));
        double right = Math.min(axis.width(), axis.x(start + ticks)) - 7;
        Stream.of(word + " " + ticks, initial + " " + ticks, initial)
                .filter(label -> left + Painter.width(label) + 3 <= right)
                .findFirst()
                .ifPresent(label -> {
                    // It is at the right, clear of a playhead at the phase's start. The lines of the ticks would cut
                    // through it.
                    g.setFill(Palette.of(phase));
                    g.fillRect(right - Painter.width(label) - 2, ticksTop(), Painter.width(label) + 4, TICKS - 2);
                    Painter.text(g, label, right, ticksTop() + 13, Palette.INK, TextAlignment.RIGHT);
                });
    }
}
