package hitsmith.combat;

/** A position in thousandths of a pixel. */
public record Spot(long x, long y) {
    public static final int UNIT = 1000;

    public static Spot of(int pixelX, int pixelY) {
        return new Spot((long) pixelX * UNIT, (long) pixelY * UNIT);
    }

    public double pixelX() {
        return (double) x / UNIT;
    }

    public double pixelY() {
        return (double) y / UNIT;
    }
}
