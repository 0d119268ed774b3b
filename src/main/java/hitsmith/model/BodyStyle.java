package hitsmith.model;

import hitsmith.property.Described;

/** How a draft boxes the body. */
public enum BodyStyle implements Described {
    ONE("One box for each posture"),
    PARTS("Head, body and legs"),
    TIGHT("Tight to each drawing");

    private final String description;

    BodyStyle(String description) {
        this.description = description;
    }

    @Override
    public String description() {
        return description;
    }
}
