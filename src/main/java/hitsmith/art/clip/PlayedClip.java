package hitsmith.art.clip;

import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How an engine plays a clip: by which nodes, and what they show for each cel.
 *
 * @param sprite the path of the sprite that leads
 * @param timelines the animations that key it. The first is the one that is followed
 * @param sequences the lists of pictures that set their own pace, with their sprites
 * @param switchedOff the objects that it keys off as a whole, which can hold no box meanwhile
 * @param moments one for each cel
 */
public record PlayedClip(
        Engine engine,
        String sprite,
        List<Player> timelines,
        List<Player> sequences,
        Set<String> switchedOff,
        List<Moment> moments)
        implements InGame {
    /** Whose files a clip came from. */
    public enum Engine {
        GODOT,
        UNITY
    }

    /**
     * A node, and what it plays.
     *
     * @param length of a timeline, its own seconds, and of a sequence, its frames
     */
    public record Player(String path, String name, double speed, double length) {}

    /**
     * What the leading sprite shows. Places are measured from the fighter's root.
     *
     * @param frame its frame's number, or -1 where that does not tell the picture
     *
     * @param picture where that lies
     * @param shapes by the path of its part, each shape that is on, or that a script would switch on
     */
    public record Moment(int frame, Rect picture, boolean mirrored, boolean upsideDown, Map<String, Shape> shapes) {
        public Moment moved(int dx, int dy) {
            Map<String, Shape> moved = new LinkedHashMap<>(shapes);
            moved.replaceAll((path, shape) -> shape.moved(dx, dy));
            return new Moment(frame, picture.moved(dx, dy), mirrored, upsideDown, moved);
        }
    }
}
