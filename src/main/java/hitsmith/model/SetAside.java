package hitsmith.model;

import org.jspecify.annotations.Nullable;

/**
 * A frame whose drawing has left the art. It waits in the project for the drawing to come back.
 *
 * @param frame its {@code drawing} is an index into all that the clip's fingerprint remembers, absent drawings included
 * @param place its index among all the frames, where a person had arranged them; null where they followed the art's order
 */
public record SetAside(Frame frame, @Nullable Integer place) {
    /** Without the work on it. It still holds its place, or the returning drawing would pass for one that was dropped. */
    public SetAside emptied() {
        return new SetAside(
                Frame.blank(frame.drawing(), frame.ticks()).withId(frame.id()).withReview(Review.ArtChange.NEW_DRAWING),
                place);
    }
}
