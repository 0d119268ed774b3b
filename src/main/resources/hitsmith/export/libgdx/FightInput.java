package hitsmith;

/** What one fighter is asked to do on one update. Anything that the fighter cannot do at that moment is ignored. The setters can be chained. */
public final class FightInput {
    public enum Guard { NONE, HIGH, LOW, ANY }

    public String move;
    public int walk, walkZ, face, aimX, aimY;
    public boolean jump, crouch;
    public Guard guard = Guard.NONE;

    /** The name of a move to start, or null. */
    public FightInput move(String name) {
        move = name;
        return this;
    }

    /** -1 for left, 1 for right. In a top-down game, 1 goes the way that the fighter points. */
    public FightInput walk(int way) {
        walk = way;
        return this;
    }

    /** In a belt-scroller, 1 goes away from the camera and -1 toward it. */
    public FightInput walkZ(int way) {
        walkZ = way;
        return this;
    }

    /** -1 for left, 1 for right, and 0 to stay as it is. */
    public FightInput face(int way) {
        face = way;
        return this;
    }

    /** In a top-down game, the direction in which the fighter points. As everywhere in a Fight, y is down. */
    public FightInput aim(int dx, int dy) {
        aimX = dx;
        aimY = dy;
        return this;
    }

    public FightInput jump(boolean held) {
        jump = held;
        return this;
    }

    public FightInput crouch(boolean held) {
        crouch = held;
        return this;
    }

    public FightInput guard(Guard held) {
        guard = held;
        return this;
    }
}
