package hitsmith.samples.drawing;

/** A material's RGB tones. Shadows lean to violet and lights to yellow. */
record Ramp(int line, int shade, int base, int light) {
    static final Ramp STEEL = new Ramp(0x262647, 0x5d6694, 0x9dadc9, 0xe4f0f2);
    static final Ramp MAIL = new Ramp(0x1d1a36, 0x33355a, 0x4f5880, 0x7885a8);
    static final Ramp GOLD = new Ramp(0x572a2c, 0xb0642e, 0xeaa83a, 0xffe58a);
    static final Ramp AZURE = new Ramp(0x1a1a4a, 0x28348c, 0x2f62c9, 0x58a4ec);
    static final Ramp CRIMSON = new Ramp(0x42132f, 0x8c1c43, 0xd2343f, 0xff7a5c);
    static final Ramp LEATHER = new Ramp(0x2b1726, 0x4d2a33, 0x7a4638, 0xa8703f);
    static final Ramp SKIN = new Ramp(0x5a2634, 0xb5614f, 0xe69c6e, 0xffd3a0);
    static final Ramp SAFFRON = new Ramp(0x5c1f2c, 0xbf4a26, 0xf28c28, 0xffc84f);
    static final Ramp JADE = new Ramp(0x12253d, 0x17565f, 0x218c7e, 0x5fd0a0);
    static final Ramp LINEN = new Ramp(0x463657, 0x9a8fb0, 0xdcd6d8, 0xfffbec);

    /** One step darker, which sets a limb or a fold back in depth. */
    Ramp dimmed() {
        return new Ramp(line, /* shade= */ halfway(line, shade), /* base= */ shade, /* light= */ base);
    }

    private static int halfway(int first, int second) {
        return ((first & 0xfefefe) + (second & 0xfefefe)) >> 1;
    }
}
