package hitsmith.detect;

/** A way to take a click on a blow, the likeliest first. */
public enum ClickReading {
    /** Where the net sees the blow, less the trunk. */
    LIMB,
    /** The pixels of the limb, weapon or smear alone. */
    PIXELS,
    /** Where the net sees the blow, trunk and all. */
    WIDE,
    /** Only what is near the pointer. */
    TIP
}
