package hitsmith.samples.drawing;

/** The expressions each fighter's head is drawn with. */
enum Face {
    CALM,
    FIERCE,
    PAINED
}
