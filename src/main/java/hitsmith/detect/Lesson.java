package hitsmith.detect;

import hitsmith.model.Aspect;
import hitsmith.model.geometry.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a person has settled on one frame. Whatever they have not is null. */
public record Lesson(
        @Nullable List<Rect> hurtboxes,
        @Nullable List<Rect> hitboxes,
        @Nullable Boolean active) {
    public @Nullable Object about(Aspect aspect) {
        return switch (aspect) {
            case HURTBOXES -> hurtboxes;
            case HITBOXES -> hitboxes;
            case TIMING -> active;
        };
    }
}
