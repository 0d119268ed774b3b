package hitsmith.edit;

import static java.util.Objects.requireNonNull;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Shape;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One box or point through the frames of an animation. Boxes are told apart by their names and their hits, and then by their order.
 *
 * @param hit 0 for what deals none
 * @param place among a frame's boxes of this name and hit, counted from 0 */
public record Track(Layer layer, String name, int hit, int place) implements Comparable<Track> {
    public static final Track FIRST_HIT = new Track(Layer.of(BoxKind.HIT), "", 1, 0);

    private static final List<Layer> FIRST_LAYERS =
            List.of(Layer.of(BoxKind.HIT), Layer.Marker.PROJECTILE, Layer.of(BoxKind.HURT));
    private static final Comparator<Track> ORDER = Comparator.comparingInt(Track::rank)
            .thenComparing(track -> track.layer.noun())
            .thenComparingInt(Track::hit)
            .thenComparing(track -> track.name.isEmpty())
            .thenComparing(Track::name)
            .thenComparingInt(Track::place);

    /** Some frames in a row, by their indexes. It is empty if the last comes before the first. */
    public record Run(int first, int last) {
        public static final Run NONE = new Run(0, -1);

        public boolean holds(int frame) {
            return frame >= first && frame <= last;
        }
    }

    /** What each track has on a frame, switched on or not. The origin has no track. */
    public static Map<Track, Item> on(Frame frame) {
        Map<Track, Item> tracks = new LinkedHashMap<>();
        for (Item item : Item.on(frame)) {
            Box box = item.boxOn(frame);
            Track track = new Track(
                    item.layer(),
                    box == null ? item.name() : box.name(),
                    box != null && item.dealsHits() ? box.hit() : 0,
                    0);
            while (tracks.containsKey(track)) {
                track = new Track(track.layer, track.name, track.hit, track.place + 1);
            }
            if (!item.equals(Item.ORIGIN)) {
                tracks.put(track, item);
            }
        }
        return tracks;
    }

    /** For each track, in order, its shape on each frame that has it. A hitbox that is switched off does not count. */
    public static SortedMap<Track, NavigableMap<Integer, Shape>> shapesIn(Fighter fighter, Animation animation) {
        Map<Track, NavigableMap<Integer, Shape>> all = new HashMap<>();
        for (int i = 0; i < animation.frames().size(); i++) {
            int index = i;
            Frame frame = animation.frames().get(i);
            on(frame).forEach((track, item) -> {
                if (frame.active() || !item.dealsHits()) {
                    all.computeIfAbsent(track, any -> new TreeMap<>())
                            .put(index, requireNonNull(item.shape(fighter, animation, frame)));
                }
            });
        }
        return new TreeMap<>(all);
    }

    public @Nullable Item itemOn(Frame frame) {
        return on(frame).get(this);
    }

    /** Whether it stands for its whole hit, so that its frames are the hit's active frames. */
    public boolean leadsAHit() {
        return hit > 0 && place == 0;
    }

    /** Whether it can be carried to more frames, or taken from some. */
    public boolean stretches() {
        return layer.perFrame() && layer != Layer.Marker.PROJECTILE;
    }

    /** Such as "head", "hit 2" or "hit 2, box 3". */
    public String words() {
        return (!name.isEmpty() ? name : hit > 0 ? "hit " + hit : layer.noun())
                + (place == 0 ? "" : (hit > 0 ? ", box " : " ") + (place + 1));
    }

    private int rank() {
        return FIRST_LAYERS.contains(layer)
                ? FIRST_LAYERS.indexOf(layer)
                : FIRST_LAYERS.size() + (layer.perFrame() ? 0 : 1);
    }

    @Override
    public int compareTo(Track other) {
        return ORDER.compare(this, other);
    }
}
