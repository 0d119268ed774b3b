package hitsmith.ui.state;

/** The window's views. */
public enum Mode {
    BOXES("Boxes"),
    SANDBOX("Sandbox"),
    DATA("Frame data");

    private final String title;

    Mode(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
