package hitsmith.samples.drawing;

/** A position in whole pixels of the cell, y down. */
public record Spot(int x, int y) {}
