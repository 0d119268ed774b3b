package hitsmith.model;

/** The way that a fighter, or its art, looks. */
public enum Facing {
    RIGHT(1),
    LEFT(-1);

    private final int sign;

    Facing(int sign) {
        this.sign = sign;
    }

    public int sign() {
        return sign;
    }

    public Facing opposite() {
        return this == RIGHT ? LEFT : RIGHT;
    }
}
