package hitsmith.ui.state;

/** The window's views. */
public enum Mode {
    OVERVIEW("Overview", 4),
    BOXES("Boxes", 1),
    SANDBOX("Sandbox", 2),
    ENCOUNTER("Encounter", 6),
    DATA("Frame data", 3),
    CAST("Whole cast", 5);

    private final String title;
    private final int digit;

    Mode(String title, int digit) {
        this.digit = digit;
        this.title = title;
    }

    public String title() {
        return title;
    }

    public String keys() {
        return "Shortcut+" + digit;
    }

    /** Whether boxes are drawn and moved in it. */
    public boolean editsBoxes() {
        return this == OVERVIEW || this == BOXES;
    }

    /** Whether it is a table of moves, which takes the room of the list of animations. */
    public boolean listsMoves() {
        return this == DATA || this == CAST;
    }
}
