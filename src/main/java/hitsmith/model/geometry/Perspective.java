package hitsmith.model.geometry;

import hitsmith.property.Described;

/** Where the game's camera is. */
public enum Perspective implements Described {
    SIDE("From the side"),
    ABOVE("From above"),
    BELT("On a belt, as in a brawler");

    private final String description;

    Perspective(String description) {
        this.description = description;
    }

    @Override
    public String description() {
        return description;
    }
}
