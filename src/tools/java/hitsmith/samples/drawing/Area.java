package hitsmith.samples.drawing;

/** A rectangle in whole pixels of the cell, y down. */
public record Area(int x, int y, int w, int h) {}
