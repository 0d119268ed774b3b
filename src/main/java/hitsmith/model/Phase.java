package hitsmith.model;

import java.util.ArrayList;
import java.util.List;

/** The part of a move that a frame belongs to. */
public enum Phase {
    STARTUP,
    ACTIVE,
    /** Between two active frames. It counts as active time, but nothing hits. */
    GAP,
    RECOVERY,
    /** In an animation that never strikes. */
    NONE;

    /** The phase of each frame. */
    public static List<Phase> of(Animation animation) {
        FrameData data = FrameData.of(animation);
        List<Phase> phases = new ArrayList<>();
        int start = 0;
        for (Frame frame : animation.frames()) {
            if (frame.strikes() || !data.strikes()) {
                phases.add(frame.strikes() ? ACTIVE : NONE);
            } else if (start < data.startup()) {
                phases.add(STARTUP);
            } else {
                phases.add(start < data.startup() + data.active() ? GAP : RECOVERY);
            }
            start += frame.ticks();
        }
        return phases;
    }
}
