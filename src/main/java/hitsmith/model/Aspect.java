package hitsmith.model;

/** A side of a draft that a lesson can change. Each is checked, offered and taken by itself. */
public enum Aspect {
    HURTBOXES,
    HITBOXES,
    TIMING
}
