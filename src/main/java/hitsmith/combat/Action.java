package hitsmith.combat;

/** What a fighter is doing. */
public enum Action {
    IDLE,
    WALK,
    BLOCK,
    MOVE,
    HITSTUN,
    BLOCKSTUN;

    public boolean stunned() {
        return this == HITSTUN || this == BLOCKSTUN;
    }

    /** In a move or in stun, even on its last tick. */
    public boolean busy() {
        return this == MOVE || stunned();
    }

    public boolean guards() {
        return this == BLOCK || this == BLOCKSTUN;
    }
}
