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

    public boolean guards() {
        return this == BLOCK || this == BLOCKSTUN;
    }
}
