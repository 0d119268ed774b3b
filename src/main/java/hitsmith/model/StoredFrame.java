package hitsmith.model;

import hitsmith.model.source.Fingerprint;
import hitsmith.property.Patch;
import org.jspecify.annotations.Nullable;

/**
 * A frame as it is stored: without what it inherits from its move and its drawing.
 *
 * @param shared the drawing whose boxes it inherits, if other frames show that too
 */
public record StoredFrame(
        String id,
        int drawing,
        Patch<FrameTiming> timing,
        @Nullable Fingerprint shared,
        Patch<DrawingBoxes> boxes,
        FrameContent content,
        DraftNotes notes,
        boolean unlinked) {

    static StoredFrame of(
            Frame frame, @Nullable FrameTiming inherited, @Nullable Fingerprint shared, SharedDrawings drawings) {
        return new StoredFrame(
                frame.id(),
                frame.drawing(),
                Patch.between(FrameTiming.TYPE, inherited, frame.timing()),
                shared,
                Patch.between(DrawingBoxes.TYPE, drawings.boxesOn(shared), frame.drawingBoxes()),
                frame.content(),
                frame.notes(),
                frame.unlinked());
    }

    Frame completed(@Nullable FrameTiming inherited, SharedDrawings drawings) {
        return new Frame(
                id, drawing, timing.over(inherited), boxes.over(drawings.boxesOn(shared)), content, notes, unlinked);
    }

    /** Whether its hurtboxes change when its drawing's do. */
    public boolean followsItsDrawing(SharedDrawings drawings) {
        DrawingBoxes inherited = drawings.boxesOn(shared);
        return inherited != null && SharedDrawings.follows(boxes.over(inherited).hurtboxes(), inherited.hurtboxes());
    }

    StoredFrame with(Patch<FrameTiming> ownTiming, Patch<DrawingBoxes> ownBoxes) {
        return new StoredFrame(id, drawing, ownTiming, shared, ownBoxes, content, notes, unlinked);
    }
}
