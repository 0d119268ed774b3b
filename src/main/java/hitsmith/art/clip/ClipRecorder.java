package hitsmith.art.clip;

import static java.util.Objects.requireNonNull;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the moments of an animation that an engine plays into a clip. A moment that changes nothing starts no frame. */
public final class ClipRecorder {
    private final String name;
    private final SceneParts parts;
    private final List<Cel> cels = new ArrayList<>();
    private final List<Point> pivots = new ArrayList<>();
    private final List<PlayedClip.Moment> moments = new ArrayList<>();
    private List<Object> shown = List.of();

    public ClipRecorder(String name, SceneParts parts) {
        this.name = name;
        this.parts = parts;
    }

    public int frames() {
        return cels.size();
    }

    /**
     * Adds the next moment.
     *
     * @param pivot where the fighter's root lies on the picture
     * @param keyed what the engine knows the picture by, since two of its frames may look alike
     * @param moment measured on the picture
     * @param on the paths of the parts that show or are on
     */
    public void add(Cel cel, Point pivot, Object keyed, PlayedClip.Moment moment, List<String> on) {
        List<Object> now = List.of(
                keyed,
                cel.sprite().fingerprint(),
                pivot,
                cel.boxes(),
                cel.lanes().withEvents(List.of()));
        if (now.equals(shown) && cel.lanes().events().isEmpty()) {
            Cel before = cels.remove(cels.size() - 1);
            cels.add(before.withMillis(before.millis() + cel.millis()));
        } else {
            cels.add(cel);
            pivots.add(pivot);
            moments.add(moment.moved(-pivot.x(), -pivot.y()));
        }
        shown = now;
        on.forEach(path -> parts.on(path, name, cels.size() - 1));
    }

    public List<PlayedClip.Moment> moments() {
        return List.copyOf(moments);
    }

    /** The pushbox is measured from the root. */
    public Clip finish(@Nullable Rect pushbox) {
        Clip clip = Clip.pivoted(name, cels, pivots);
        Point root = requireNonNull(clip.origin());
        return clip.withPushbox(pushbox == null ? null : pushbox.moved(root.x(), root.y()))
                .anchored();
    }
}
