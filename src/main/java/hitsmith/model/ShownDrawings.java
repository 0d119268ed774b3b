package hitsmith.model;

import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.model.source.Fingerprint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Which drawing each frame shows, as the project remembers its art. It needs no art to be read. */
public final class ShownDrawings {
    private final List<Animation> animations;
    private final Map<ClipLink, List<DrawingFingerprint>> clips = new HashMap<>();
    private final Map<Long, Integer> uses = new HashMap<>();
    private final Map<Long, Integer> linkedUses = new HashMap<>();

    public ShownDrawings(List<Animation> animations, List<ArtSource> sources) {
        this.animations = animations;
        for (int source = 0; source < sources.size(); source++) {
            for (ClipFingerprint clip : sources.get(source).clips()) {
                clips.put(new ClipLink(source, clip.name()), clip.present());
            }
        }
        eachFrame((frame, drawing) -> {
            uses.merge(drawing.hash(), 1, Integer::sum);
            linkedUses.merge(drawing.hash(), frame.unlinked() ? 0 : 1, Integer::sum);
        });
    }

    private void eachFrame(BiConsumer<Frame, Fingerprint> action) {
        for (Animation animation : animations) {
            for (Frame frame : animation.frames()) {
                Fingerprint drawing = on(animation, frame);
                if (drawing != null) {
                    action.accept(frame, drawing);
                }
            }
        }
    }

    /** Null for a frame with no art or an empty picture, and in a mirror. */
    public @Nullable Fingerprint on(Animation animation, Frame frame) {
        List<DrawingFingerprint> clip =
                animation.mirrorOf() == null ? clips.getOrDefault(animation.clip(), List.of()) : List.of();
        Fingerprint drawing = frame.drawing() < 0 || frame.drawing() >= clip.size()
                ? null
                : clip.get(frame.drawing()).fingerprint();
        return drawing == null || drawing.blank() ? null : drawing.moved(frame.offset());
    }

    /** How many frames show this frame's drawing, itself included. */
    public int uses(Animation animation, Frame frame) {
        Fingerprint drawing = on(animation, frame);
        return drawing == null ? 1 : uses.getOrDefault(drawing.hash(), 1);
    }

    private boolean shares(Frame frame, Fingerprint drawing) {
        return !frame.unlinked() && linkedUses.getOrDefault(drawing.hash(), 0) > 1;
    }

    /** Gives, by a frame's index, the drawing that it shares with others. */
    IntFunction<@Nullable Fingerprint> shared(Animation animation) {
        return index -> {
            Frame frame = animation.frames().get(index);
            Fingerprint drawing = on(animation, frame);
            return drawing != null && shares(frame, drawing) ? drawing : null;
        };
    }

    /** For each shared drawing, what each of its frames has, measured from the drawing's corner. */
    Map<Long, List<DrawingBoxes>> boxesOfRepeats() {
        Map<Long, List<DrawingBoxes>> boxes = new HashMap<>();
        eachFrame((frame, drawing) -> {
            if (shares(frame, drawing)) {
                boxes.computeIfAbsent(drawing.hash(), any -> new ArrayList<>())
                        .add(frame.drawingBoxes().measuredFrom(drawing.corner()));
            }
        });
        return boxes;
    }

    /** What the drawing has on the other frames that are linked to it, laid over this frame; null if there is none. */
    public @Nullable DrawingBoxes elsewhere(Animation animation, Frame frame) {
        Fingerprint own = on(animation, frame);
        List<DrawingBoxes> others = new ArrayList<>();
        for (Animation other : animations) {
            for (Frame use : other.frames()) {
                Fingerprint drawing = on(other, use);
                boolean itself = other.id().equals(animation.id()) && use.id().equals(frame.id());
                if (own != null && drawing != null && drawing.hash() == own.hash() && !use.unlinked() && !itself) {
                    others.add(use.drawingBoxes().measuredFrom(drawing.corner()));
                }
            }
        }
        return own == null || others.isEmpty()
                ? null
                : SharedDrawings.of(Map.of(own.hash(), others)).boxesOn(own);
    }
}
