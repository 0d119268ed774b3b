package hitsmith.model.geometry;

/** Mirrors about x = 0 if asked to, then scales about 0,0, and then shifts. */
public record Transform(boolean mirrors, double scale, int dx, int dy) {
    public static final Transform NONE = shift(0, 0);

    public static Transform shift(int dx, int dy) {
        return new Transform(false, 1, dx, dy);
    }

    public static Transform scaling(double scale) {
        return new Transform(false, scale, 0, 0);
    }

    /** Turns a frame of that width round. */
    public static Transform flip(int width) {
        return new Transform(true, 1, width, 0);
    }

    /** For what is measured from the origin, or is a distance. */
    public Transform withoutShift() {
        return new Transform(mirrors, scale, 0, 0);
    }

    public int length(int pixels) {
        return (int) Math.round(pixels * scale);
    }

    public Point of(Point point) {
        return new Point(length(mirrors ? -point.x() : point.x()) + dx, length(point.y()) + dy);
    }

    /** Edges are scaled, so that boxes that touched still do. */
    public Rect of(Rect rect) {
        Point one = of(new Point(rect.x(), rect.y()));
        Point other = of(new Point(rect.right(), rect.bottom()));
        return new Rect(
                Math.min(one.x(), other.x()),
                one.y(),
                Math.max(1, Math.abs(other.x() - one.x())),
                Math.max(1, other.y() - one.y()));
    }

    public Shape of(Shape shape) {
        if (shape instanceof Round round) {
            int radius = Math.max(1, length(round.radius()));
            return round instanceof Circle
                    ? new Circle(of(round.from()), radius)
                    : new Capsule(of(round.from()), of(round.to()), radius);
        }
        return of(shape.bounds());
    }

    /** A pixel is known by its top left corner, which a mirror turns into its top right. */
    public Point ofPixel(Point pixel) {
        Rect moved = of(new Rect(pixel.x(), pixel.y(), 1, 1));
        return new Point(moved.x(), moved.y());
    }
}
