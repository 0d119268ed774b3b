package hitsmith.model;

/** A part of a frame that a person can take over from detection and from the art's own timing. */
public enum Aspect {
    HURTBOXES,
    HITBOXES,
    ACTIVE,
    TICKS
}
