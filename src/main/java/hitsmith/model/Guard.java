package hitsmith.model;

import hitsmith.property.Described;
import java.util.Locale;

/** How a hit can be blocked. */
public enum Guard implements Described {
    MID("Mid: block either way"),
    HIGH("High: block standing"),
    LOW("Low: block crouching"),
    NONE("Unblockable"),
    THROW("Throw");

    private final String description;

    Guard(String description) {
        this.description = description;
    }

    @Override
    public String description() {
        return description;
    }

    public String words() {
        return this == NONE ? "unblockable" : name().toLowerCase(Locale.ROOT);
    }
}
