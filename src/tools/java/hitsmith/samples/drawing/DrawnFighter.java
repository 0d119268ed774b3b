package hitsmith.samples.drawing;

import java.util.List;

/** A fighter facing right, whose feet stand on {@code origin} in every cell. */
public record DrawnFighter(String name, Spot origin, Area pushbox, List<DrawnAnimation> animations) {}
