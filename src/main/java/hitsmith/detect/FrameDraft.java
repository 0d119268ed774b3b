package hitsmith.detect;

import hitsmith.model.Box;
import hitsmith.model.Review;
import hitsmith.model.geometry.Rect;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The draft of one frame. The hitboxes of an inactive frame are candidates.
 * @param posture the one that its hurtboxes follow; empty for none
 * @param doubt why a person should look at it, if they should
 */
@RecordBuilder
public record FrameDraft(
        List<Box> hurtboxes,
        String posture,
        List<Rect> hitboxes,
        boolean active,
        int hit,
        @Nullable Review doubt) implements FrameDraftBuilder.With {
    public static final FrameDraft EMPTY = new FrameDraft(List.of(), "", List.of(), false, 1, null);
}
