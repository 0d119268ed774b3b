package hitsmith.ui.timeline;

import hitsmith.model.Animation;
import hitsmith.problem.Limits;
import hitsmith.ui.paint.Density;
import hitsmith.ui.state.Signal;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Where each tick lies across the timeline. At first the whole animation fills the width. */
final class TimeAxis {
    private static final double MARGIN = 6;

    /** The share of the width that is left free, to drag the last border into. */
    private static final double SPARE = 0.05;

    private static final double WIDEST_TICK = 120;

    /** The scale or the scroll has changed. */
    final Signal moved = new Signal();

    /** The ticks before each frame, and then all of them. */
    private int[] starts = {0};

    private int fitted = 1;
    private double width;
    private double zoom = 1;
    private double scroll;

    /** The scale stays as it is unless {@code refit} is given, so that a border that is dragged stays under the pointer. */
    void show(Animation animation, boolean refit) {
        starts = new int[animation.frames().size() + 1];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + animation.frames().get(i - 1).ticks();
        }
        fitted = refit ? Math.max(1, total()) : fitted;
        scrollTo(scroll);
    }

    void setWidth(double pixels) {
        width = pixels;
        scrollTo(scroll);
    }

    double width() {
        return width;
    }

    int frames() {
        return starts.length - 1;
    }

    int total() {
        return starts[frames()];
    }

    int start(int frame) {
        return starts[Limits.clamp(frame, 0, frames())];
    }

    private double room() {
        return Math.max(1, width * (1 - SPARE) - MARGIN);
    }

    /** The width of one tick. */
    double cell() {
        return zoom * room() / fitted;
    }

    double x(double tick) {
        return Density.snap(MARGIN + tick * cell() - scroll);
    }

    /** The left edge of a frame, which is the right edge of the one before it. */
    double border(int frame) {
        return x(start(frame));
    }

    double widthOf(int frame) {
        return border(frame + 1) - border(frame);
    }

    double tickAt(double x) {
        return (x + scroll - MARGIN) / cell();
    }

    int frameAt(double x) {
        int found = Arrays.binarySearch(starts, (int) Math.floor(tickAt(x)));
        return Limits.clamp(found >= 0 ? found : -found - 2, 0, frames() - 1);
    }

    /** The frame whose left edge is nearest, or the number of frames for the right edge of the last. */
    int borderNear(double x) {
        int frame = frameAt(x);
        return x - border(frame) < border(frame + 1) - x ? frame : frame + 1;
    }

    IntStream framesInView() {
        return frames() == 0 ? IntStream.empty() : IntStream.rangeClosed(frameAt(0), frameAt(width));
    }

    double scroll() {
        return scroll;
    }

    double furthest() {
        return (zoom - 1) * room();
    }

    void scrollTo(double pixels) {
        scroll = Math.max(0, Math.min(furthest(), pixels));
        moved.fire();
    }

    /** The tick under {@code x} stays there. It cannot zoom out further than the whole animation. */
    void zoomBy(double factor, double x) {
        double tick = tickAt(x);
        zoom = Math.max(1, zoom * Math.min(factor, Math.max(1, WIDEST_TICK / cell())));
        scrollTo(MARGIN + tick * cell() - x);
    }

    void fit() {
        zoom = 1;
        scrollTo(0);
    }

    /** Turns the page to a tick that is out of view. */
    void reveal(int tick) {
        if (x(tick) < 0 || x(tick + 1) > width) {
            scrollTo(tick * cell() - width / 8);
        }
    }
}
