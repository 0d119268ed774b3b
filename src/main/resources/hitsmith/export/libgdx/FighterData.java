package hitsmith;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A fighter's data.json, read once for a {@link Fight}: pixels from the feet, facing right, y down. A "fine" value is
 * in thousandths of a pixel. It never changes, so fighters of one kind can share it.
 */
public final class FighterData {
    /** What stops a hit: MID any guard, HIGH and LOW their own, and NONE and THROW no guard. */
    public enum HitGuard { MID, HIGH, LOW, NONE, THROW }

    enum Threat { STRIKE, THROW, PROJECTILE }

    enum CancelOn { HIT, BLOCK, CONTACT, ALWAYS }

    enum Stance { IDLE, WALK, HURT, BLOCK, CROUCH, CROUCH_BLOCK, JUMP, FALL, LAUNCHED, DOWN }

    public final String character;
    public final int tickRate, artFacing;
    /** Whether the game is seen from above. */
    public final boolean above;
    public final List<String> attacks;
    public final List<Move> animations;

    final Speeds speeds;
    final List<View> views;

    public static FighterData load(FileHandle dataJson) {
        return new FighterData(HitsmithFighter.load(dataJson));
    }

    public FighterData(JsonValue json) {
        character = HitsmithFighter.checked(json).getString("character");
        tickRate = json.getInt("tickRate");
        artFacing = json.getInt("artFacing");
        above = json.getBoolean("above");
        attacks = list(json.get("attacks"), JsonValue::asString);
        animations = list(json.get("animations"), Move::new);
        speeds = new Speeds(json.get("speeds"));
        views = list(json.get("views"), View::new);
    }

    /** Takes the name of an animation, or of a move that has directions. */
    public int indexOf(String name) {
        for (int i = 0; i < animations.size(); i++) if (animations.get(i).name.equals(name)) return i;
        for (int i = 0; i < animations.size(); i++) if (animations.get(i).moveName.equals(name)) return i;
        throw new IllegalArgumentException("no animation named " + name);
    }

    public static final class Move {
        public final String name, image;
        /** The name that the versions of a move for each direction share. */
        public final String moveName;
        public final boolean loop, air;
        public final int total, firstActive, frameHeight, originX, originY;
        public final List<Hit> hits;
        public final List<Frame> frames;
        public final Map<String, String> fields;

        Move(JsonValue json) {
            name = json.getString("name");
            image = json.getString("image");
            moveName = json.getString("moveName");
            loop = json.getBoolean("loop");
            air = json.getBoolean("air");
            total = json.getInt("total");
            firstActive = json.getInt("firstActive");
            frameHeight = json.getInt("frameHeight");
            originX = json.getInt("originX");
            originY = json.getInt("originY");
            hits = list(json.get("hits"), Hit::new);
            frames = list(json.get("frames"), Frame::new);
            fields = fieldsOf(json);
        }

        public Hit hit(int id) {
            for (Hit hit : hits) if (hit.id == id) return hit;
            return null;
        }

        /** The frame that a tick shows. The last frame holds. */
        public int frameAt(int tick) {
            int frame = 0;
            for (int into = tick; frame < frames.size() - 1 && into > frames.get(frame).ticks; frame++) into -= frames.get(frame).ticks;
            return frame;
        }

        int ticksBefore(int frame) {
            int ticks = 0;
            for (int i = 0; i < frame; i++) ticks += frames.get(i).ticks;
            return ticks;
        }
    }

    public static final class Frame {
        public final int ticks, moveX, moveY;
        public final boolean ownPushbox, armour;
        public final Box pushbox;
        public final List<Box> hurtboxes, hitboxes, boxes;
        public final List<Point> points;
        public final List<Projectile> projectiles;
        public final List<String> events;
        public final Map<String, String> fields;

        final List<Threat> immune;
        final List<Cancel> cancels;

        Frame(JsonValue json) {
            ticks = json.getInt("ticks");
            moveX = json.getInt("moveX");
            moveY = json.getInt("moveY");
            ownPushbox = json.getBoolean("ownPushbox");
            armour = json.getBoolean("armour");
            pushbox = new Box(json.get("pushbox"));
            hurtboxes = list(json.get("hurtboxes"), Box::new);
            hitboxes = list(json.get("hitboxes"), Box::new);
            boxes = list(json.get("boxes"), Box::new);
            points = list(json.get("points"), one -> new Point(one.getString("name"), one.getInt("x"), one.getInt("y")));
            projectiles = list(json.get("projectiles"), Projectile::new);
            events = list(json.get("events"), JsonValue::asString);
            fields = fieldsOf(json);
            immune = list(json.get("immune"), one -> choice(Threat.values(), one.asString()));
            cancels = list(json.get("cancels"), Cancel::new);
        }
    }

    public static final class Box extends HitsmithFighter.Shape {
        public final int hit;
        /** Null but for your own kinds of box. */
        public final String kind;
        public final Map<String, String> fields;

        Box(JsonValue json) {
            super(json.getInt("x"), json.getInt("y"), json.getInt("w"), json.getInt("h"), json.getInt("radius"),
                    json.getInt("x1", 0), json.getInt("y1", 0), json.getInt("x2", 0), json.getInt("y2", 0));
            hit = json.getInt("hit");
            kind = json.getString("kind", null);
            fields = fieldsOf(json);
        }

        /** A box of the data for feet at x, y. It is mirrored where way is -1. */
        Box(Box box, int x, int y, int way) {
            super(x + (way > 0 ? box.x : -box.x - box.w), y + box.y, box.w, box.h, box.radius,
                    x + box.x1 * way, y + box.y1, x + box.x2 * way, y + box.y2);
            hit = box.hit;
            kind = box.kind;
            fields = box.fields;
        }
    }

    public static final class Point {
        public final String name;
        public final int x, y;

        Point(String name, int x, int y) {
            this.name = name;
            this.x = x;
            this.y = y;
        }
    }

    public static final class Hit {
        public final int id, damage, hitstun, blockstun, hitstop, pushback, chip, counter, rehit, knockdown;
        public final HitGuard guard;
        public final boolean launches;
        public final int launchXFine, launchYFine;
        public final Map<String, String> fields;

        Hit(JsonValue json) {
            id = json.getInt("id");
            damage = json.getInt("damage");
            hitstun = json.getInt("hitstun");
            blockstun = json.getInt("blockstun");
            hitstop = json.getInt("hitstop");
            pushback = json.getInt("pushback");
            chip = json.getInt("chip");
            counter = json.getInt("counter");
            rehit = json.getInt("rehit");
            knockdown = json.getInt("knockdown");
            guard = choice(HitGuard.values(), json.getString("guard"));
            launches = json.getBoolean("launches");
            launchXFine = json.getInt("launchXFine");
            launchYFine = json.getInt("launchYFine");
            fields = fieldsOf(json);
        }
    }

    public static final class Projectile {
        public final int x, y, radius, life, hit, vxFine, vyFine, gravityFine, dx, dy;
        /** One that homes reaches its target at this age. For any other it is 0. */
        public final int arrival, targetX, targetY;
        public final boolean pierce;
        /** Empty if it has no art. */
        public final String animation;

        Projectile(JsonValue json) {
            x = json.getInt("x");
            y = json.getInt("y");
            radius = json.getInt("radius");
            life = json.getInt("life");
            hit = json.getInt("hit");
            vxFine = json.getInt("vxFine");
            vyFine = json.getInt("vyFine");
            gravityFine = json.getInt("gravityFine");
            dx = json.getInt("dx");
            dy = json.getInt("dy");
            arrival = json.getInt("arrival");
            targetX = json.getInt("targetX");
            targetY = json.getInt("targetY");
            pierce = json.getBoolean("pierce");
            animation = json.getString("animation");
        }
    }

    static final class Cancel {
        final int move;
        final CancelOn on;

        Cancel(JsonValue json) {
            move = json.getInt("move");
            on = choice(CancelOn.values(), json.getString("on"));
        }
    }

    /** Thousandths of a pixel per tick, except sink, which is in whole pixels. */
    static final class Speeds {
        final int walk, jump, gravity, sink;
        final boolean ownGravity;

        Speeds(JsonValue json) {
            walk = json.getInt("walk");
            jump = json.getInt("jump");
            gravity = json.getInt("gravity");
            sink = json.getInt("sink");
            ownGravity = json.getBoolean("ownGravity");
        }
    }

    /** What is shown when the fighter points one way. A side-on fighter has one view. */
    static final class View {
        final int dx, dy;
        final List<Clip> moves;
        final Map<Stance, Clip> stances = new EnumMap<>(Stance.class);

        View(JsonValue json) {
            dx = json.getInt("dx");
            dy = json.getInt("dy");
            moves = list(json.get("moves"), Clip::new);
            for (JsonValue clip : json.get("stances")) stances.put(choice(Stance.values(), clip.name), new Clip(clip));
        }
    }

    /** An animation as one view shows it. A still clip stands in for an idle that the fighter lacks. */
    static final class Clip {
        final int animation, flip, dx, dy;
        final boolean still, own;

        Clip(JsonValue json) {
            animation = json.getInt("animation");
            flip = json.getInt("flip");
            dx = json.getInt("dx");
            dy = json.getInt("dy");
            still = json.getBoolean("still");
            own = json.getBoolean("own", false);
        }
    }

    /** Older Android and RoboVM have no java.util.function. */
    private interface Reader<T> {
        T read(JsonValue json);
    }

    private static <T> List<T> list(JsonValue array, Reader<T> reader) {
        List<T> items = new ArrayList<>();
        for (JsonValue item : array) items.add(reader.read(item));
        return Collections.unmodifiableList(items);
    }

    private static <T extends Enum<T>> T choice(T[] choices, String word) {
        for (T one : choices) if (one.name().replace("_", "").equalsIgnoreCase(word)) return one;
        throw new IllegalArgumentException("these scripts are older than the data, which says " + word);
    }

    private static Map<String, String> fieldsOf(JsonValue owner) {
        Map<String, String> fields = new LinkedHashMap<>();
        for (JsonValue field : owner.get("fields")) fields.put(field.getString("key"), field.getString("value"));
        return Collections.unmodifiableMap(fields);
    }
}
