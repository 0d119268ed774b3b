package hitsmith;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;

/**
 * One fighter's boxes and timing, for a game with its own movement and rules. It needs no other Hitsmith file.
 * The world has y up, and a rectangle starts at its bottom left.
 */
public class HitsmithFighter {
    /** {@code hit} holds id, damage, hitstun, blockstun, hitstop, pushback and fields. */
    public static final class Contact {
        public HitsmithFighter target;
        public JsonValue hit;
        /** The name of the first of the target's hurtboxes that the hit touched; empty if that hurtbox has no name. */
        public String hurtbox;
    }

    /** Speeds are per tick. {@code projectile} holds life, pierce and the projectile's other values. */
    public static final class Launch {
        public float x, y, vx, vy, gravity, radius;
        public JsonValue hit, projectile;
    }

    /** A box in the world. A round one is all that lies within its radius of the line from x1, y1 to x2, y2. */
    public static final class Area extends Rectangle {
        private static final long serialVersionUID = 1;

        public float radius, x1, y1, x2, y2;
        /** Holds hit, name, kind and fields. */
        public transient JsonValue source;
    }

    /** Round boxes are compared on a grid of this many steps to a pixel, which hides floating-point error. */
    private static final int GRID = 12;

    private static final int ARC_SEGMENTS = 12;

    /** Change it with {@link #reload}. */
    public JsonValue data;
    /** The feet. */
    public float x, y;
    public float scale = 1;
    /** 1 for right, -1 for left. */
    public int facing = 1;
    /** -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1. */
    public int flip = 1;

    public JsonValue animation;
    public int tick, frame, frozen;
    /** True from the last tick of an animation that does not loop. */
    public boolean finished;
    /** How far to move on this tick. */
    public float moveX, moveY;
    /** The projectiles to create on this tick. */
    public final Array<Launch> launches = new Array<>();
    /** The events of a frame that began on this tick. */
    public final Array<String> events = new Array<>();

    private final Array<Contact> struck = new Array<>();
    private boolean running;
    private int aimX, aimY;

    /** Reads a fighter's data.json. Fighters of one kind can share the result. */
    public static JsonValue load(FileHandle dataJson) {
        return new JsonReader().parse(dataJson.readString("UTF-8"));
    }

    public HitsmithFighter(JsonValue data) {
        this.data = checked(data);
        play(data.getString("idle"));
    }

    /**
     * Returns the data, or throws if these classes cannot read its format.
     * Data from Hitsmith's first release also says version 1, but has no views, so both are checked.
     */
    static JsonValue checked(JsonValue data) {
        if (data.getInt("version", 0) != 1 || !data.has("views")) {
            throw new IllegalArgumentException("Hitsmith: this fighter was exported by another release than these scripts. Export every fighter again, and let that replace the scripts.");
        }
        return data;
    }

    /** Loads new data, for tuning while the game runs. The current animation continues from the same tick if the new data still has that animation. */
    public void reload(JsonValue data) {
        this.data = checked(data);
        int index = indexOf(data, "name", animation.getString("name"));
        if (index < 0) {
            play(data.getString("idle"));
            return;
        }
        animation = data.get("animations").get(index);
        int total = animation.getInt("total");
        tick = Math.min(tick, animation.getBoolean("loop") ? total : total + 1);
        seek(Math.min(tick, total));
    }

    /** For a top-down fighter: from now on, play chooses the version of each move that is closest to this direction. y is up. */
    public void aim(int dx, int dy) {
        if (dx == 0 && dy == 0) return;
        aimX = Integer.signum(dx);
        aimY = -Integer.signum(dy);
    }

    /** Starts an animation. The next step is its tick 1. */
    public final void play(String name) {
        int index = indexIn(data, name);
        JsonValue view = aimedView();
        flip = view == null ? 1 : view.get("moves").get(index).getInt("flip");
        animation = data.get("animations").get(view == null ? index : view.get("moves").get(index).getInt("animation"));
        tick = frame = 0;
        finished = false;
        struck.clear();
        rest();
    }

    /** Freezes the fighter for hitstop: the given number of steps will do nothing. */
    public void freeze(int ticks) {
        frozen = Math.max(frozen, ticks);
    }

    /** Call once per fixed update. */
    public void step() {
        rest();
        if (frozen > 0) {
            frozen--;
            return;
        }
        int total = animation.getInt("total");
        boolean loop = animation.getBoolean("loop");
        if (tick == total && loop) {
            tick = 0;
            struck.clear();
        }
        tick = Math.min(tick + 1, total + 1);
        finished = tick >= total && !loop;
        if (tick > total) return;
        int into = seek(tick);
        running = true;
        moveX = share("moveX", into) * way() * scale;
        moveY = -share("moveY", into) * scale;
        if (into > 1) return;
        events.addAll(now().get("events").asStringArray());
        for (JsonValue shot : now().get("projectiles")) {
            Launch launch = new Launch();
            launch.x = x + moveX + shot.getInt("x") * way() * scale;
            launch.y = y + moveY - shot.getInt("y") * scale;
            launch.vx = shot.getFloat("vx") * way() * scale;
            launch.vy = -shot.getFloat("vy") * scale;
            launch.gravity = -shot.getFloat("gravity") * scale;
            launch.radius = shot.getInt("radius") * scale;
            launch.hit = hitOf(shot);
            launch.projectile = shot;
            launches.add(launch);
        }
    }

    /** Converts a box from the fighter's data to world coordinates. Like every box that this class returns, the result is an {@link Area}. */
    public Rectangle world(JsonValue box) {
        return place(box, way());
    }

    public Rectangle pushbox() {
        return now().getBoolean("ownPushbox") ? world(now().get("pushbox")) : place(data.get("pushbox"), facing);
    }

    public Array<Rectangle> hurtboxes() {
        return placed("hurtboxes");
    }

    public Array<Rectangle> hitboxes() {
        return tick >= 1 && tick <= animation.getInt("total") ? placed("hitboxes") : new Array<Rectangle>();
    }

    /** The boxes of one of your own kinds. */
    public Array<Area> boxes(String kind) {
        Array<Area> boxes = new Array<>();
        for (JsonValue box = now().getChild("boxes"); box != null; box = box.next) {
            if (box.getString("kind").equals(kind)) boxes.add(place(box, way()));
        }
        return boxes;
    }

    /** Whether two boxes overlap. Unlike Rectangle.overlaps, this handles circles and capsules. Edges that only touch do not count as overlapping. */
    public boolean overlaps(Rectangle a, Rectangle b) {
        return a.overlaps(b) && ((!isRound(a) && !isRound(b)) || onGrid(a).overlaps(onGrid(b)));
    }

    /** A named point of this frame, or null. */
    public Vector2 point(String name) {
        JsonValue point = find(now().get("points"), "name", name);
        return point == null ? null : new Vector2(x + point.getInt("x") * way() * scale, y - point.getInt("y") * scale);
    }

    /**
     * The new contacts of this tick. Each hit id strikes a target once each time the animation plays, and never strikes the attacker.
     * Get every fighter's contacts before you apply any, so that two fighters who strike on the same tick both hit.
     */
    public Array<Contact> contacts(HitsmithFighter... targets) {
        Array<Contact> found = new Array<>();
        if (!running) return found;
        for (JsonValue box : now().get("hitboxes")) {
            for (HitsmithFighter target : targets) {
                if (target == this || hasStruck(target, hitOf(box))) continue;
                for (Rectangle hurtbox : target.hurtboxes()) {
                    if (overlaps(world(box), hurtbox)) {
                        Contact contact = new Contact();
                        contact.target = target;
                        contact.hit = hitOf(box);
                        contact.hurtbox = ((Area) hurtbox).source.getString("name", "");
                        struck.add(contact);
                        found.add(contact);
                        break;
                    }
                }
            }
        }
        return found;
    }

    /** A negative width mirrors the drawing, and leaves the shared region alone. */
    public void draw(Batch batch, TextureAtlas atlas) {
        TextureAtlas.AtlasRegion region = atlas.findRegion(animation.getString("image"), frame);
        if (region == null) return;
        float across = way() * data.getInt("artFacing") * scale;
        int height = animation.getInt("frameHeight");
        batch.draw(region, x + (region.offsetX - animation.getInt("originX")) * across,
                y + (region.offsetY - height + animation.getInt("originY")) * scale,
                region.packedWidth * across, region.packedHeight * scale);
    }

    /** Call between {@code shapes.begin(ShapeType.Line)} and {@code end()}. */
    public void drawBoxes(ShapeRenderer shapes) {
        outline(shapes, Color.YELLOW, Array.with(pushbox()));
        outline(shapes, Color.SKY, hurtboxes());
        outline(shapes, Color.RED, hitboxes());
    }

    static void outline(ShapeRenderer shapes, Color colour, Array<? extends Rectangle> boxes) {
        shapes.setColor(colour);
        for (Rectangle box : boxes) {
            if (isRound(box)) {
                Area round = (Area) box;
                float across = (float) Math.atan2(round.y2 - round.y1, round.x2 - round.x1) + MathUtils.HALF_PI;
                halfRound(shapes, round.x1, round.y1, round.x2, round.y2, round.radius, across);
                halfRound(shapes, round.x2, round.y2, round.x1, round.y1, round.radius, across + MathUtils.PI);
            } else {
                shapes.rect(box.x, box.y, box.width, box.height);
            }
        }
    }

    /** One straight side, and the cap that it runs into. */
    private static void halfRound(ShapeRenderer shapes, float x, float y, float fromX, float fromY, float radius, float angle) {
        Vector2 spoke = new Vector2(radius, 0).rotateRad(angle), last = new Vector2(fromX, fromY).add(spoke);
        for (int i = 0; i <= ARC_SEGMENTS; i++, spoke.rotateRad(MathUtils.PI / ARC_SEGMENTS)) {
            shapes.line(last.x, last.y, x + spoke.x, y + spoke.y);
            last.set(x, y).add(spoke);
        }
    }

    private static boolean isRound(Rectangle box) {
        return box instanceof Area && ((Area) box).radius > 0;
    }

    private int way() {
        return facing * flip;
    }

    private Area place(JsonValue box, int way) {
        int w = box.getInt("w"), h = box.getInt("h");
        int left = way > 0 ? box.getInt("x") : -box.getInt("x") - w;
        Area area = new Area();
        area.set(x + left * scale, y - (box.getInt("y") + h) * scale, w * scale, h * scale);
        area.source = box;
        area.radius = box.getInt("radius", 0) * scale;
        if (area.radius > 0) {
            area.x1 = x + box.getInt("x1") * way * scale;
            area.y1 = y - box.getInt("y1") * scale;
            area.x2 = x + box.getInt("x2") * way * scale;
            area.y2 = y - box.getInt("y2") * scale;
        }
        return area;
    }

    private Shape onGrid(Rectangle box) {
        Area round = isRound(box) ? (Area) box : new Area();
        return new Shape(steps(box.x - x), steps(box.y - y), steps(box.width), steps(box.height), steps(round.radius),
                steps(round.x1 - x), steps(round.y1 - y), steps(round.x2 - x), steps(round.y2 - y));
    }

    private int steps(float length) {
        return Math.round(length / scale * GRID);
    }

    /** Shows the frame of a tick, and returns how far into that frame the tick is. */
    private int seek(int tick) {
        int into = tick;
        for (frame = 0; into > now().getInt("ticks"); frame++) into -= now().getInt("ticks");
        return into;
    }

    private JsonValue aimedView() {
        if (!data.getBoolean("above")) return null;
        for (JsonValue view : data.get("views")) {
            if (view.getInt("dx") == aimX * facing && view.getInt("dy") == aimY) return view;
        }
        return null;
    }

    /** Takes the name of an animation, or of a move that has directions. */
    static int indexIn(JsonValue data, String name) {
        int index = indexOf(data, "name", name);
        if (index < 0) index = indexOf(data, "moveName", name);
        if (index < 0) throw new IllegalArgumentException("no animation named " + name);
        return index;
    }

    private static int indexOf(JsonValue data, String key, String name) {
        int index = 0;
        for (JsonValue one = data.get("animations").child; one != null; one = one.next, index++) {
            if (one.getString(key, "").equals(name)) return index;
        }
        return -1;
    }

    /** Hits are compared by id, because a reload replaces the hit objects. */
    private boolean hasStruck(HitsmithFighter target, JsonValue hit) {
        for (Contact contact : struck) if (contact.target == target && contact.hit.getInt("id") == hit.getInt("id")) return true;
        return false;
    }

    private JsonValue hitOf(JsonValue dealer) {
        return find(animation.get("hits"), "id", dealer.getString("hit"));
    }

    static JsonValue find(JsonValue list, String key, String value) {
        for (JsonValue item : list) if (item.getString(key).equals(value)) return item;
        return null;
    }

    private JsonValue now() {
        return animation.get("frames").get(frame);
    }

    private Array<Rectangle> placed(String key) {
        Array<Rectangle> boxes = new Array<>();
        for (JsonValue box : now().get(key)) boxes.add(world(box));
        return boxes;
    }

    private int share(String key, int into) {
        int distance = now().getInt(key), ticks = now().getInt("ticks");
        return distance * into / ticks - distance * (into - 1) / ticks;
    }

    private void rest() {
        running = false;
        moveX = moveY = 0;
        launches.clear();
        events.clear();
    }

    /** A box or a round box in whole numbers, so that every machine agrees on what it meets. It calls no engine. */
    public static class Shape {
        public final int x, y, w, h;
        /** A round shape is all that lies within its radius of the line from x1, y1 to x2, y2. */
        public final int radius, x1, y1, x2, y2;

        Shape(int x, int y, int w, int h, int radius, int x1, int y1, int x2, int y2) {
            this.x = x;
            this.y = y;
            this.w = w;
            this.h = h;
            this.radius = radius;
            this.x1 = x1;
            this.y1 = y1;
            this.x2 = x2;
            this.y2 = y2;
        }

        /** Edges that only touch do not count as overlapping. */
        public boolean overlaps(Shape other) {
            if (radius > 0) return other.isSweptBy(new Line(x1, y1, x2, y2), radius, 1);
            if (other.radius > 0) return other.overlaps(this);
            return x < other.x + other.w && other.x < x + w && y < other.y + other.h && other.y < y + h;
        }

        /** Whether a circle meets this anywhere on a straight path. The path and the circle's radius are in units of 1 / parts of a pixel. */
        boolean isSweptBy(Line path, long reach, long parts) {
            long left = x * parts, top = y * parts, right = (x + w) * parts, bottom = (y + h) * parts;
            if (Math.max(path.x1, path.x2) + reach <= left || Math.min(path.x1, path.x2) - reach >= right) return false;
            if (Math.max(path.y1, path.y2) + reach <= top || Math.min(path.y1, path.y2) - reach >= bottom) return false;
            if (radius > 0) return path.passes(new Line(x1 * parts, y1 * parts, x2 * parts, y2 * parts), reach + radius * parts);
            // With both ends clear, the path can only pass close by a corner or cross the box, and so cross a diagonal.
            return Line.near(gap(path.x1, left, right), gap(path.y1, top, bottom), reach)
                    || Line.near(gap(path.x2, left, right), gap(path.y2, top, bottom), reach)
                    || path.passes(new Line(left, top, right, bottom), reach)
                    || path.passes(new Line(left, bottom, right, top), reach);
        }

        static long gap(long value, long least, long most) {
            return Math.max(0, Math.max(least - value, value - most));
        }
    }

    static final class Line {
        final long x1, y1, x2, y2;

        Line(long x1, long y1, long x2, long y2) {
            this.x1 = x1;
            this.y1 = y1;
            this.x2 = x2;
            this.y2 = y2;
        }

        boolean passes(Line other, long reach) {
            return passes(other.x1, other.y1, reach) || passes(other.x2, other.y2, reach)
                    || other.passes(x1, y1, reach) || other.passes(x2, y2, reach) || (splits(other) && other.splits(this));
        }

        private boolean passes(long x, long y, long reach) {
            long dx = x2 - x1, dy = y2 - y1, along = dx * (x - x1) + dy * (y - y1), length = dx * dx + dy * dy;
            if (along <= 0) return near(x - x1, y - y1, reach);
            if (along >= length) return near(x - x2, y - y2, reach);
            long off = Math.abs(side(x, y));
            return off == 0 || below(off, reach * reach, length, off);
        }

        private boolean splits(Line other) {
            return Long.signum(side(other.x1, other.y1)) * Long.signum(side(other.x2, other.y2)) < 0;
        }

        private long side(long x, long y) {
            return (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
        }

        static boolean near(long dx, long dy, long reach) {
            return dx * dx + dy * dy < reach * reach;
        }

        /** Whether a / b is less than c / d. The products would overflow. */
        private static boolean below(long a, long b, long c, long d) {
            if (a / b != c / d) return a / b < c / d;
            return a % b == 0 || c % d == 0 ? c % d > 0 : below(d, c % d, b, a % b);
        }
    }
}
