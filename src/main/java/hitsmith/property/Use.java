package hitsmith.property;

/** What a property is for. That decides which files hold it. */
public enum Use {
    /** It changes how the fighter fights. */
    FIGHT,
    /** Games are given it, and a fight ignores it. */
    GAME,
    /** Only the project file holds it. */
    PROJECT
}
