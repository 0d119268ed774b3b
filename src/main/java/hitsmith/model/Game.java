package hitsmith.model;

/** The kind of game that a fighter is for. It chooses what the editor shows and what new values start as, and changes no rule. */
public enum Game {
    FIGHTING,
    ACTION
}
