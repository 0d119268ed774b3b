package hitsmith.samples.drawing;

/** Two bones: shoulder, elbow and hand, or hip, knee and ankle. */
record Limb(Vec root, Vec joint, Vec end) {
    private static final double ARM_BONE = 8.5;
    private static final double LEG_BONE = 11;

    static Limb arm(Vec shoulder, Vec hand) {
        return bent(shoulder, hand, ARM_BONE, -1);
    }

    static Limb leg(Vec hip, Vec ankle) {
        return bent(hip, ankle, LEG_BONE, 1);
    }

    /** A limb asked to reach too far stretches, which is what sells a strike. */
    private static Limb bent(Vec root, Vec end, double bone, int side) {
        Vec span = end.minus(root);
        double bulge = StrictMath.sqrt(Math.max(0, (bone * bone) - (span.dot(span) / 4)));
        return new Limb(root, root.toward(end, 0.5).along(span.unit().turned(), side * bulge), end);
    }

    Shape upper(double rootRadius, double jointRadius) {
        return Shape.capsule(root, rootRadius, joint, jointRadius);
    }

    Shape lower(double jointRadius, double endRadius) {
        return Shape.capsule(joint, jointRadius, end, endRadius);
    }

    /** Coordinates at the hand or ankle, pointing on along the lower bone. */
    Axes endAxes() {
        return new Axes(end, end.minus(joint).unit());
    }
}
