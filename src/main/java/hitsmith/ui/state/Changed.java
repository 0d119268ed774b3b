package hitsmith.ui.state;

/** What has changed in the editor. A listener names those that it depends on, and is called once however many of them change together. */
public enum Changed {
    /** Another project, or none, is open. It comes by itself, before the changes that follow from it. */
    OPENED,
    /** Anything that the project file holds. */
    FIGHTER,
    /** The pictures that were read. */
    ART,
    /** The animations, frames or items that are selected. */
    SELECTION,
    /** Whom the sandbox and the figures are against, or which figures show. */
    OPPONENT,
    /** A drag or a proposed draft is on screen, has moved on, or has gone. */
    PREVIEW,
    /** A drag or an edit has ended, whether it was made, refused or given up. */
    EDIT_ENDED
}
