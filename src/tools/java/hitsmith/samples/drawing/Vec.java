package hitsmith.samples.drawing;

/** A point or direction in the rig's space: pixels from the feet, x forward and y up. */
record Vec(double x, double y) {
    /** The unit vector at an angle in degrees: 0 is forward and 90 is up. */
    static Vec heading(double degrees) {
        double radians = StrictMath.toRadians(degrees);
        return new Vec(StrictMath.cos(radians), StrictMath.sin(radians));
    }

    Vec plus(double dx, double dy) {
        return new Vec(x + dx, y + dy);
    }

    Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y);
    }

    Vec along(Vec direction, double distance) {
        return plus(direction.x * distance, direction.y * distance);
    }

    Vec toward(Vec other, double fraction) {
        return along(other.minus(this), fraction);
    }

    /** This vector after a quarter turn anticlockwise. */
    Vec turned() {
        return new Vec(-y, x);
    }

    Vec unit() {
        return new Vec(x / length(), y / length());
    }

    double dot(Vec other) {
        return (x * other.x) + (y * other.y);
    }

    double length() {
        return StrictMath.sqrt(dot(this));
    }
}
