package hitsmith.ui.timeline;

import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Density;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Viewport;
import java.util.stream.Stream;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/** Marks the frame on screen, its tick, and where dragged frames would land. They lie over the canvases, so a scrub paints neither of those again. */
final class Playhead extends Region {
    private final Rectangle frame = Controls.styled(new Rectangle(), "current-frame");
    private final Rectangle line = Controls.styled(new Rectangle(), "playhead");
    private final Rectangle drop = Controls.styled(new Rectangle(), "drop-place");
    private final Surface flag = new Surface(48, 14);

    Playhead() {
        setMouseTransparent(true);
        // What is not managed can move without a layout of the window.
        Stream.of(frame, line, drop, flag).forEach(node -> {
            node.setManaged(false);
            getChildren().add(node);
        });
    }

    /** {@code dropBefore} is a frame, or -1. */
    void show(TimeAxis axis, int shown, int tick, int dropBefore, double ticksTop, double height) {
        double x = axis.x(tick + 0.5);
        double left = Math.max(0, axis.border(shown));
        place(
                frame,
                left,
                0,
                Math.min(axis.width(), Math.max(axis.border(shown + 1) - 1, axis.border(shown) + 1)) - left,
                ticksTop - 1,
                axis);
        place(line, x - 1, ticksTop, 2, height - ticksTop, axis);
        place(drop, axis.border(dropBefore) - 2, 0, dropBefore < 0 ? 0 : 3, ticksTop, axis);
        String words = String.valueOf(tick + 1);
        double width = Painter.width(words) + 5;
        flag.setVisible(line.isVisible());
        flag.setTranslateX(Density.snap(Math.max(0, Math.min(axis.width() - width, x - width / 2))));
        flag.setTranslateY(ticksTop + 2);
        new Painter(flag.begin(), new Viewport(1, 0, 0, false)).tag(0, 0, words, Palette.PAPER);
    }

    private static void place(Rectangle mark, double x, double y, double width, double height, TimeAxis axis) {
        mark.setVisible(width > 0 && height > 0 && x >= -1 && x <= axis.width() && axis.frames() > 0);
        mark.setX(x);
        mark.setY(y);
        mark.setWidth(width);
        mark.setHeight(height);
    }
}
