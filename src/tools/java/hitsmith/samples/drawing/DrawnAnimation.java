package hitsmith.samples.drawing;

import java.util.List;

/** A named run of frames. */
public record DrawnAnimation(String name, boolean loop, List<DrawnFrame> frames) {}
