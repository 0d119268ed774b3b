package hitsmith;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.Animation;
import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.ObjectSet;
import com.badlogic.gdx.utils.SerializationException;
import com.badlogic.gdx.utils.TimeUtils;

/** Gives a libGDX character of your own the boxes and the timing that you set in Hitsmith. Make one for each character on screen. */
public final class HitsmithLink {
    private static final int FORMAT = 1;
    private static final long POLL_MILLIS = 250;
    private static final float SLACK = 0.001f;

    /** In seconds. Frames end slightly early, because rounding could make a frame that ends exactly on an update last one update too long. */
    private static final float EARLY = 0.001f;

    /** Receives the name of each event when its frame begins. */
    public interface Listener {
        void onEvent(String name);
    }

    /** A fighter's boxes.json, which all of its links share. */
    public static final class Data {
        private final FileHandle file;
        private final boolean watches;
        private final ObjectSet<String> warned = new ObjectSet<>();
        private JsonValue json;
        private String text;
        private long due;

        /** If {@code watches} is true, the file is reloaded whenever you export again. Use that in a debug build. */
        public Data(FileHandle file, boolean watches) {
            this.file = file;
            this.watches = watches;
            take(file.readString("UTF-8"));
        }

        private void take(String content) {
            JsonValue read = new JsonReader().parse(content);
            int format = read.getInt("format", 0);
            if (format != FORMAT) {
                throw new IllegalStateException("Hitsmith: " + file + " has format " + format + ", and this class reads format " + FORMAT
                        + ". Export it again from Hitsmith, and let the export replace the class.");
            }
            json = read;
            text = content;
        }

        private void poll() {
            due = TimeUtils.millis() + POLL_MILLIS;
            String content = file.exists() ? file.readString("UTF-8") : text;
            try {
                if (!content.equals(text) && content.endsWith("\n}\n")) take(content);
            } catch (SerializationException halfWritten) {
                due = 0;
            }
        }

        private JsonValue clip(String name, int drawings) {
            if (watches && TimeUtils.millis() >= due) poll();
            for (JsonValue clip : json.get("animations")) {
                if (!clip.getString("name").equalsIgnoreCase(name) && !clip.getString("key").equalsIgnoreCase(name)) continue;
                if (clip.get("drawings").size == drawings) return clip;
                if (warned.add(name)) Gdx.app.error("Hitsmith", "'" + name + "' has a different number of frames than in Hitsmith, so it is left as it is. Export again.");
            }
            return null;
        }
    }

    /** A box in world coordinates. A round one is all that lies within its radius of the line between two points. */
    public static final class Box {
        public final Rectangle bounds;
        public final Vector2 from, to;
        public final float radius;

        Box(Rectangle bounds, Vector2 from, Vector2 to, float radius) {
            this.bounds = bounds;
            this.from = from;
            this.to = to;
            this.radius = radius;
        }

        /** Edges that only touch do not overlap. */
        public boolean overlaps(Box other) {
            Rectangle inner = new Rectangle(bounds.x + SLACK, bounds.y + SLACK, bounds.width - 2 * SLACK, bounds.height - 2 * SLACK);
            if (!inner.overlaps(other.bounds)) return false;
            if (radius == 0) return other.radius == 0 || other.overlaps(this);
            // The distance to the other shape has a single minimum along the line, so a ternary search finds it.
            float low = 0, high = 1;
            for (int i = 0; i < 32; i++) {
                float third = (high - low) / 3;
                if (other.distance(from.cpy().lerp(to, low + third)) < other.distance(from.cpy().lerp(to, high - third))) high -= third;
                else low += third;
            }
            return other.distance(from.cpy().lerp(to, low)) < radius - SLACK;
        }

        private float distance(Vector2 point) {
            if (radius > 0) return Intersector.distanceSegmentPoint(from, to, point) - radius;
            return Vector2.len(
                    Math.max(Math.max(bounds.x - point.x, 0), point.x - bounds.x - bounds.width),
                    Math.max(Math.max(bounds.y - point.y, 0), point.y - bounds.y - bounds.height));
        }
    }

    public Listener listener = name -> {};

    private final Data data;
    private final Array<Object> struck = new Array<>();
    private final Rectangle drawn = new Rectangle();
    private JsonValue clip;
    private int frame = -1;
    private float shownAt;

    public HitsmithLink(Data data) {
        this.data = data;
    }

    /**
     * Returns a copy of your animation with Hitsmith's frame durations, to use in place of the original.
     * The boxes follow the bound animation that you last asked for a frame.
     * An animation that Hitsmith does not know plays as before, and has no boxes.
     */
    public <T> Animation<T> bind(String name, Animation<T> own) {
        Animation<T> bound = new Animation<T>(own.getFrameDuration(), new Array<>(own.getKeyFrames())) {
            private JsonValue clip() {
                return data.clip(name, getKeyFrames().length);
            }

            @Override
            public int getKeyFrameIndex(float stateTime) {
                JsonValue known = clip();
                if (known == null) {
                    show(null, -1, 0);
                    return super.getKeyFrameIndex(stateTime);
                }
                boolean loops = getPlayMode() != PlayMode.NORMAL && getPlayMode() != PlayMode.REVERSED;
                float time = loops ? (stateTime + EARLY) % getAnimationDuration() : stateTime + EARLY;
                JsonValue shown = known.get("frames").child;
                int index = 0;
                for (float left = time * data.json.getInt("tickRate"); shown.next != null && left >= shown.getInt("ticks"); index++) {
                    left -= shown.getInt("ticks");
                    shown = shown.next;
                }
                show(known, index, time);
                return shown.getInt("drawing");
            }

            @Override
            public float getAnimationDuration() {
                JsonValue known = clip();
                if (known == null) return super.getAnimationDuration();
                float ticks = 0;
                for (JsonValue one = known.get("frames").child; one != null; one = one.next) ticks += one.getInt("ticks");
                return ticks / data.json.getInt("tickRate");
            }

            @Override
            public boolean isAnimationFinished(float stateTime) {
                return clip() == null ? super.isAnimationFinished(stateTime) : stateTime + EARLY >= getAnimationDuration();
            }
        };
        bound.setPlayMode(own.getPlayMode());
        return bound;
    }

    private void show(JsonValue now, int index, float time) {
        boolean goesOn = now != null && clip != null && now.getString("name").equals(clip.getString("name")) && time >= shownAt;
        int first = goesOn ? frame + 1 : 0;
        if (!goesOn) struck.clear();
        clip = now;
        frame = index;
        shownAt = time;
        for (int passed = first; passed <= index; passed++) {
            for (String event : now.get("frames").get(passed).get("events").asStringArray()) listener.onEvent(event);
        }
    }

    /** Tells the link where the whole frame is drawn, with the values that you give to Batch.draw. A negative width or height flips the boxes. */
    public void place(float x, float y, float width, float height) {
        drawn.set(x, y, width, height);
    }

    private JsonValue first(String list) {
        return clip == null ? null : clip.get("frames").get(frame).get(list).child;
    }

    private Vector2 world(float x, float y) {
        JsonValue drawing = clip.get("drawings").get(clip.get("frames").get(frame).getInt("drawing"));
        return new Vector2(drawn.x + x * drawn.width / drawing.getInt("width"), drawn.y + drawn.height - y * drawn.height / drawing.getInt("height"));
    }

    /** The offset to add to the position at which you draw this frame, in world units. The boxes already include this offset. */
    public Vector2 offset() {
        if (clip == null) return new Vector2();
        JsonValue shown = clip.get("frames").get(frame);
        return world(shown.getInt("offsetX", 0), shown.getInt("offsetY", 0)).sub(world(0, 0));
    }

    /** This frame's boxes of a kind, which is "hitboxes", "hurtboxes" or one of your own. */
    public Array<Box> boxes(String kind) {
        return boxes(kind, null);
    }

    /** This frame's boxes of a kind that have the given name, such as "head". */
    public Array<Box> boxes(String kind, String part) {
        Array<Box> found = new Array<>();
        for (JsonValue box = first("boxes"); box != null; box = box.next) {
            if (!box.getString("kind").equals(kind) || (part != null && !part.equals(box.getString("name", "")))) continue;
            Vector2 a = world(box.getInt("x"), box.getInt("y")), b = world(box.getInt("x") + box.getInt("w"), box.getInt("y") + box.getInt("h"));
            Rectangle bounds = new Rectangle(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(b.x - a.x), Math.abs(b.y - a.y));
            found.add(new Box(bounds, world(box.getInt("x1", 0), box.getInt("y1", 0)), world(box.getInt("x2", 0), box.getInt("y2", 0)),
                    box.getInt("radius") * bounds.height / box.getInt("h")));
        }
        return found;
    }

    /** A named point of this frame in world coordinates, or null. */
    public Vector2 point(String name) {
        for (JsonValue point = first("points"); point != null; point = point.next) {
            if (point.getString("name").equals(name)) return world(point.getInt("x"), point.getInt("y"));
        }
        return null;
    }

    /** The hit that the active hitboxes deal, with its id, damage and other numbers; null while no hitbox is active. */
    public JsonValue currentHit() {
        for (JsonValue box = first("boxes"); box != null; box = box.next) {
            for (JsonValue hit = clip.get("hits").child; hit != null; hit = hit.next) {
                if (hit.getInt("id") == box.getInt("hit")) return hit;
            }
        }
        return null;
    }

    /** One of your own fields on the current hit, or null. */
    public String field(String key) {
        for (JsonValue field = currentHit() == null ? null : currentHit().get("fields").child; field != null; field = field.next) {
            if (field.getString("key").equals(key)) return field.getString("value");
        }
        return null;
    }

    /** Whether a hitbox overlaps one of another character's hurtboxes. */
    public boolean touches(HitsmithLink target) {
        for (Box other : target.boxes("hurtboxes")) {
            if (touches(other)) return true;
        }
        return false;
    }

    public boolean touches(Rectangle target) {
        return touches(new Box(target, Vector2.Zero, Vector2.Zero, 0));
    }

    private boolean touches(Box other) {
        for (Box box : boxes("hitboxes")) {
            if (box.overlaps(other)) return true;
        }
        return false;
    }

    /**
     * Whether the current hit has already struck the target during this play of the animation.
     * The call records the target as struck, so only the first call returns false.
     */
    public boolean alreadyHit(Object target) {
        Integer id = currentHit() == null ? 0 : currentHit().getInt("id");
        for (int i = 0; i < struck.size; i += 2) {
            if (struck.get(i).equals(id) && struck.get(i + 1) == target) return true;
        }
        struck.add(id, target);
        return false;
    }
}
