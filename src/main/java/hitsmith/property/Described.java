package hitsmith.property;

/** A choice whose name alone would not tell a person what it means. */
public interface Described {
    /** As it stands in a list to choose from. */
    String description();
}
