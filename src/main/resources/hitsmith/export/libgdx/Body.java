package hitsmith;

import com.badlogic.gdx.utils.JsonValue;
import hitsmith.FightInput.Guard;
import hitsmith.FighterData.Box;
import hitsmith.FighterData.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** One fighter in a {@link Fight}. You may set x, y, z, facing and health between steps. Treat the other fields as read-only. */
public final class Body {
    public enum State { FREE, MOVE, STUN, DEFEATED }

    private static final int LONGEST_FLIGHT = 3600;

    /** This fighter's index in the fight's fighters and inputs. */
    public final int index;
    /** Fighters on the same team cannot hit one another. 0 means no team. */
    public final int team;
    /** The feet, and 1 for right or -1 for left. */
    public int x, y, facing;
    /** In a belt-scroller, how far from the camera the fighter stands. */
    public int z;
    /** The remaining health, or -1 for a fighter that is never defeated. */
    public int health;
    /** Above 0 while the fighter is invulnerable after being hit. */
    public int invulnerable;

    public JsonValue data;
    public State state;
    public Guard guard;
    public JsonValue animation;
    public int tick, frame;
    /** -1 while the fighter shows a mirrored copy of the opposite direction's animation, and otherwise 1. */
    public int flip;
    /** Ticks since the state began. */
    public int age;
    /** locked is the remaining ticks of a move or stun, frozen the remaining hitstop, and slideX and slideY the remaining pushback. */
    public int locked, frozen, slideX, slideY;
    /** The total damage that the fighter has taken, and the hits since it could last act. */
    public int damage, combo;
    /** The events of a frame that began on this update. */
    public List<String> events = Collections.emptyList();

    JsonValue clip;
    Strikes struck = Strikes.NONE;
    int swing, into, pushTicks;
    boolean running, swingHit, swingBlocked;

    private JsonValue view;
    private String stance;
    private int move, walk, walkZ, lands, knockdown, pushX, pushY, pushAge;
    private boolean flying;
    /** A jump, fall or launch: its speeds along the ground and downward in thousandths of a pixel, the height that it began at, and its ticks so far. */
    private int arcX, arcY, arcDown, arcFrom, arcAge;

    Body(int index, int team) {
        this.index = index;
        this.team = team;
    }

    /** Loads new data, for tuning while the game runs. The fighter goes back to idle, with all of its health. */
    public void reload(FighterData loaded) {
        data = loaded.json;
        health = data.getInt("health", -1);
        view = data.get("views").get(0);
        enter(State.FREE, "idle", Guard.NONE);
        show();
    }

    public JsonValue pose() {
        return animation.get("frames").get(frame);
    }

    /** Whether the next step will obey any input. */
    public boolean canAct() {
        return locked == 0 && frozen == 0;
    }

    public boolean airborne() {
        return flying || (y < 0 && !data.getBoolean("above"));
    }

    /** Whether the fighter is lying knocked down, when nothing can hit it. */
    public boolean down() {
        return knockdown > 0 && age > 0 && age >= lands && age <= lands + knockdown;
    }

    public boolean defeated() {
        return state == State.DEFEATED;
    }

    public Box pushbox() {
        return new Box(pose().get("pushbox"), x, y, facing * (pose().getBoolean("ownPushbox") ? flip : 1));
    }

    public List<Box> hurtboxes() {
        return down() || defeated() ? Collections.<Box>emptyList() : placed(pose().get("hurtboxes"), null);
    }

    public List<Box> hitboxes() {
        return armed() ? placed(pose().get("hitboxes"), null) : Collections.<Box>emptyList();
    }

    /** The boxes of one of your own kinds. */
    public List<Box> boxes(String kind) {
        return placed(pose().get("boxes"), kind);
    }

    /** A named point of this frame, or null. */
    public Point point(String name) {
        JsonValue point = HitsmithFighter.find(pose().get("points"), "name", name);
        return point == null ? null : new Point(x + point.getInt("x") * facing * flip, y + point.getInt("y"));
    }

    private List<Box> placed(JsonValue boxes, String kind) {
        List<Box> placed = new ArrayList<>(boxes.size);
        for (JsonValue box = boxes.child; box != null; box = box.next) {
            if (kind == null || kind.equals(box.getString("kind"))) placed.add(new Box(box, x, y, facing * flip));
        }
        return placed;
    }

    /** The hit with this id in the fighter's current animation. */
    JsonValue hitOf(int id) {
        return HitsmithFighter.find(animation.get("hits"), "id", String.valueOf(id));
    }

    boolean solid() {
        return !data.has("passable") && !defeated();
    }

    private JsonValue speeds() {
        return data.get("speeds");
    }

    /**
     * Whether the fighter's hitboxes and projectiles are in effect.
     * They are during a move, and during a looping stance while the fighter is free to act.
     */
    boolean armed() {
        return state == State.MOVE || (state == State.FREE && loops());
    }

    private boolean loops() {
        return animation.getBoolean("loop") && !clip.getBoolean("still");
    }

    /** Runs one update: the fighter obeys the input if it can, and then moves. {@code ticked} is false while hitstop pauses the fight's clock. */
    void advance(FightInput input, boolean ticked) {
        if (state == State.STUN && guard != Guard.NONE && input.guard != Guard.NONE && input.guard != guard) {
            guard = input.guard;
            if (guard != Guard.ANY) stance = guard == Guard.LOW ? "crouchBlock" : "block";
        }
        if (ticked) invulnerable = Math.max(0, invulnerable - 1);
        events = Collections.emptyList();
        running = frozen == 0;
        if (!running) {
            frozen--;
            show();
            return;
        }
        obey(input);
        age++;
        if (!defeated()) locked = Math.max(0, locked - 1);
        show();
        boolean flew = flying;
        travel();
        // Landing ends a jump, and an air move with it.
        if (flew && !flying && (state == State.FREE || state == State.MOVE)) {
            enter(State.FREE, "idle", Guard.NONE);
            age = 1;
            show();
        }
        if (tick == 1) {
            swing++;
            struck = Strikes.NONE;
            swingHit = swingBlocked = false;
        }
        if (into == 1 && !clip.getBoolean("still")) events = Arrays.asList(pose().get("events").asStringArray());
    }

    private void obey(FightInput input) {
        boolean acts = locked == 0, above = data.getBoolean("above");
        if (acts && above) aim(Integer.signum(input.aimX), Integer.signum(input.aimY));
        if (acts && !flying && input.face != 0) facing = Integer.signum(input.face);
        int wanted = input.move == null ? -1 : HitsmithFighter.indexIn(data, input.move);
        JsonValue asked = wanted < 0 ? null : data.get("animations").get(view.get("moves").get(wanted).getInt("animation"));
        JsonValue jump = view.get("stances").get("jump");
        int forward = Integer.signum(input.walk) * (above ? 1 : facing);
        boolean starts = asked != null && (acts || cancelsInto(view.get("moves").get(wanted))) && (above || asked.getBoolean("air") == airborne());
        boolean jumps = !starts && input.jump && !above && !airborne() && (acts || (jump.getBoolean("own") && cancelsInto(jump)));
        JsonValue doing = starts ? asked : state == State.MOVE && !acts && !jumps ? animation : null;
        if (jumps) {
            fly(facing * forward * speeds().getInt("walk"), 0, -speeds().getInt("jump"), 0);
        } else if (!flying && airborne() && (doing != null ? doing.getBoolean("air") : speeds().getBoolean("ownGravity"))) {
            fly(0, 0, 0, y);
        }
        if (starts) {
            enter(State.MOVE, "idle", Guard.NONE);
            move = wanted;
            locked = asked.getInt("total");
        } else if (acts || jumps) {
            beFree(input, forward);
        }
        if (acts) combo = 0;
    }

    /** In a top-down game, each direction has its own versions of the moves and stances. */
    private void aim(int dx, int dy) {
        for (JsonValue one : data.get("views")) if (one.getInt("dx") == dx * facing && one.getInt("dy") == dy) view = one;
    }

    private boolean cancelsInto(JsonValue next) {
        if (state != State.MOVE) return false;
        for (JsonValue cancel : pose().get("cancels")) {
            String on = cancel.getString("on");
            boolean met = on.equals("always") || (swingHit && !on.equals("block")) || (swingBlocked && !on.equals("hit"));
            if (met && view.get("moves").get(cancel.getInt("move")).getInt("animation") == next.getInt("animation")) return true;
        }
        return false;
    }

    private void beFree(FightInput input, int forward) {
        Guard held = flying ? Guard.NONE : input.guard;
        boolean low = held == Guard.LOW || (input.crouch && held != Guard.HIGH && !data.getBoolean("above"));
        int further = speeds().has("walkZ") ? Integer.signum(input.walkZ) : 0;
        String next = low ? "crouch" : forward != 0 || further != 0 ? "walk" : "idle";
        if (flying) {
            boolean rising = arcDown + speeds().getInt("gravity") * (arcAge + 1L) < 0;
            next = rising || !view.get("stances").get("fall").getBoolean("own") ? "jump" : "fall";
        } else if (held != Guard.NONE) {
            next = low ? "crouchBlock" : "block";
        }
        int kept = state == State.FREE && stance.equals(next) ? age : 0;
        enter(State.FREE, next, held);
        age = kept;
        walk = next.equals("walk") ? forward : 0;
        walkZ = next.equals("walk") ? further : 0;
    }

    /** One tick's travel, pushback and flight. */
    private void travel() {
        boolean above = data.getBoolean("above");
        int forward, down;
        if (state == State.MOVE) {
            forward = Fine.share(pose().getInt("moveX") * flip, into, pose().getInt("ticks"));
            down = Fine.share(pose().getInt("moveY"), into, pose().getInt("ticks"));
        } else {
            int pace = Fine.perAxis(view.getInt("dx"), view.getInt("dy"), walk * Fine.share(speeds().getInt("walk"), age, Fine.PER_PIXEL));
            forward = view.getInt("dx") * pace;
            down = view.getInt("dy") * pace + (above || flying ? 0 : speeds().getInt("sink"));
        }
        x += facing * forward;
        y += down;
        z += walkZ * Fine.share(speeds().getInt("walkZ", 0), age, Fine.PER_PIXEL);
        slide();
        if (!flying) {
            if (!above) y = Math.min(0, y);
            return;
        }
        if (!above) arcFrom += down;
        arcAge++;
        flying = !landsBy(arcAge);
        x += Fine.share(arcX, arcAge, Fine.PER_PIXEL);
        if (above) {
            y += Fine.share(arcY, arcAge, Fine.PER_PIXEL);
        } else {
            y = flying ? arcFrom + (int) (Fine.fallen(arcDown, speeds().getInt("gravity"), arcAge) / Fine.PER_PIXEL) : 0;
        }
    }

    /** Pushback slows evenly over its duration. If the duration is 0, the fighter moves half of the remaining distance on each tick. */
    private void slide() {
        pushAge++;
        int leftX = pushTicks > 0 ? pushX - Fine.eased(pushX, pushAge, pushTicks) : slideX / 2;
        int leftY = pushTicks > 0 ? pushY - Fine.eased(pushY, pushAge, pushTicks) : slideY / 2;
        x += slideX - leftX;
        y += slideY - leftY;
        slideX = leftX;
        slideY = leftY;
        if (pushAge >= pushTicks) push(leftX, leftY, 0);
    }

    /** Starts a pushback, in place of any other. */
    void push(int dx, int dy, int ticks) {
        slideX = pushX = dx;
        slideY = pushY = dy;
        pushTicks = ticks;
        pushAge = 0;
    }

    private void fly(int groundX, int groundY, int down, int from) {
        flying = true;
        arcX = groundX;
        arcY = groundY;
        arcDown = down;
        arcFrom = from;
        arcAge = 0;
    }

    private boolean landsBy(int ticks) {
        return arcFrom * Fine.PER_PIXEL + Fine.fallen(arcDown, speeds().getInt("gravity"), ticks) >= 0 || ticks >= LONGEST_FLIGHT;
    }

    private int flightLeft() {
        int ticks = flying ? 1 : 0;
        while (flying && !landsBy(arcAge + ticks)) ticks++;
        return ticks;
    }

    private void enter(State state, String stance, Guard guard) {
        this.state = state;
        this.stance = stance;
        this.guard = guard;
        age = locked = walk = walkZ = lands = knockdown = 0;
    }

    /** Finds the animation, the tick within it and the frame that the state shows. */
    void show() {
        String shown = down() ? "down" : age < lands ? "launched" : stance;
        tick = shown.equals("down") || shown.equals("death") ? age - Math.max(0, lands - 1) : age;
        clip = state == State.MOVE ? view.get("moves").get(move) : view.get("stances").get(shown);
        animation = data.get("animations").get(clip.getInt("animation"));
        flip = clip.getInt("flip");
        if (state != State.MOVE && !defeated() && (loops() || shown.equals("idle") || shown.equals("walk"))) {
            tick = Math.max(0, tick - 1) % (clip.getBoolean("still") ? animation.get("frames").get(0).getInt("ticks") : animation.getInt("total")) + 1;
        }
        frame = clip.getBoolean("still") ? 0 : frameAt(animation, tick);
        into = tick;
        for (int i = 0; i < frame; i++) into -= animation.get("frames").get(i).getInt("ticks");
    }

    /** The frame that a tick shows. A tick past the end gives the last frame. */
    static int frameAt(JsonValue animation, int tick) {
        int frame = 0, left = tick;
        for (JsonValue one = animation.get("frames").child; one.next != null && left > one.getInt("ticks"); one = one.next, frame++) {
            left -= one.getInt("ticks");
        }
        return frame;
    }

    /** Whether a hit from a depth is allowed to strike this fighter. Whether the boxes overlap is tested separately. */
    boolean isOpenTo(Body by, int fromZ, JsonValue hit, String threat) {
        if (by == this || (team != 0 && by.team == team) || Math.abs(z - fromZ) > hit.getInt("depth", 0)) return false;
        boolean grabs = hit.getString("guard").equals("throw");
        boolean immune = Arrays.asList(pose().get("immune").asStringArray()).contains(grabs ? "throw" : threat);
        return !down() && !defeated() && invulnerable == 0 && !immune && !(grabs && (airborne() || state == State.STUN));
    }

    void stun(Impact impact) {
        int height = data.getBoolean("above") ? 0 : y, lying = impact.knockdown;
        if (impact.launches) {
            fly(impact.launchX, impact.launchY, impact.launchDown, height);
        } else if (flying && state == State.STUN) {
            // A hit that does not launch lets a stunned fighter continue its flight, and keeps the knockdown that was due on landing.
            lying = Math.max(lying, knockdown);
        } else if (flying || (airborne() && (lying > 0 || speeds().getBoolean("ownGravity")))) {
            fly(0, 0, 0, height);
        }
        enter(State.STUN, "hurt", Guard.NONE);
        lands = flightLeft();
        locked = Math.max(impact.hitstun, lands + lying);
        knockdown = lying;
    }

    void blockstun(int ticks, boolean low) {
        enter(State.STUN, low ? "crouchBlock" : stance, guard);
        locked = ticks;
    }

    void defeat() {
        enter(State.DEFEATED, "death", Guard.NONE);
        lands = flightLeft();
        locked = 1;
    }

    Body copy() {
        Body copy = new Body(index, team);
        copy.restore(this);
        return copy;
    }

    /** Every field must be here, or a rollback will drift. GWT has no clone. */
    void restore(Body saved) {
        x = saved.x; y = saved.y; facing = saved.facing; slideX = saved.slideX; slideY = saved.slideY;
        arcX = saved.arcX; arcY = saved.arcY; arcDown = saved.arcDown; arcFrom = saved.arcFrom; arcAge = saved.arcAge;
        flying = saved.flying; walk = saved.walk; lands = saved.lands; knockdown = saved.knockdown;
        state = saved.state; stance = saved.stance; guard = saved.guard; move = saved.move;
        age = saved.age; locked = saved.locked; frozen = saved.frozen; running = saved.running;
        data = saved.data; view = saved.view; clip = saved.clip; animation = saved.animation; flip = saved.flip;
        tick = saved.tick; frame = saved.frame; into = saved.into; events = saved.events;
        swing = saved.swing; struck = saved.struck; swingHit = saved.swingHit; swingBlocked = saved.swingBlocked;
        damage = saved.damage; combo = saved.combo; health = saved.health; invulnerable = saved.invulnerable; z = saved.z; walkZ = saved.walkZ;
        pushX = saved.pushX; pushY = saved.pushY; pushTicks = saved.pushTicks; pushAge = saved.pushAge;
    }
}
