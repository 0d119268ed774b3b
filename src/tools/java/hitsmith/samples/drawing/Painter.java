package hitsmith.samples.drawing;

import java.util.Map;

/** Dresses the shared rig as one fighter. */
interface Painter {
    void paint(PixelCanvas canvas, Pose pose);

    /** The named points this fighter carries on every frame. */
    Map<String, Spot> points(Pose pose);
}
