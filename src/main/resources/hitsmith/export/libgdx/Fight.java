package hitsmith;

import com.badlogic.gdx.utils.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A whole fight, by the rules of Hitsmith's sandbox. It calls no engine and works in whole numbers, so every machine
 * gets the same result. Lengths are pixels of the art, with y down and the floor at 0.
 */
public final class Fight {
    /** Pass NO_WALL for a stage with no right wall, and -NO_WALL for one with no left wall. */
    public static final int NO_WALL = 1 << 30;

    private static final FightInput NOTHING = new FightInput();

    /** The inner faces of the walls. */
    public final int left, right;

    private final List<Body> fighters = new ArrayList<>();
    private final List<Shot> shots = new ArrayList<>();
    private int tick, hitstop, launched;

    /** The whole state of a fight, for rollback. */
    public static final class Saved {
        private final List<Body> fighters = new ArrayList<>(), copies = new ArrayList<>();
        private final List<Shot> shots = new ArrayList<>();
        private int tick, hitstop, launched;

        private Saved() {}
    }

    public Fight() {
        this(-NO_WALL, NO_WALL);
    }

    public Fight(int left, int right) {
        this.left = left;
        this.right = right;
    }

    /** The fight's clock, in ticks. It does not advance during hitstop. */
    public int tick() {
        return tick;
    }

    public int hitstop() {
        return hitstop;
    }

    public List<Body> fighters() {
        return Collections.unmodifiableList(fighters);
    }

    public List<Shot> shots() {
        return Collections.unmodifiableList(shots);
    }

    /** Adds a fighter with its feet at x, facing 1 (right) or -1. */
    public Body add(FighterData data, int x, int facing) {
        return add(data, x, facing, 0);
    }

    /** In a top-down game, a fighter has a y too. */
    public Body add(FighterData data, int x, int facing, int y) {
        return add(data, x, facing, y, 0);
    }

    /** Fighters on the same team cannot hit one another, and 0 means no team. */
    public Body add(FighterData data, int x, int facing, int y, int team) {
        Body body = new Body(fighters.size(), team);
        body.x = x;
        body.y = y;
        body.facing = facing;
        body.reload(data);
        fighters.add(body);
        return body;
    }

    /** Call on every fixed update, even during hitstop, with one input, or null, for each fighter in the order added. */
    public List<FightContact> step(FightInput... inputs) {
        boolean held = hitstop > 0;
        int older = launched;
        if (held) {
            hitstop--;
        } else {
            tick++;
        }
        for (Body body : fighters) {
            body.advance(body.index < inputs.length && inputs[body.index] != null ? inputs[body.index] : NOTHING, !held);
        }
        Pushboxes.separate(this);
        Touches touches = new Touches(fighters);
        for (Body body : fighters) {
            if (!body.running || !body.armed()) continue;
            if (body.into == 1) launch(body);
            touches.addHitboxes(body);
        }
        for (Shot shot : shots) {
            shot.flyTo(tick);
            if (!held || shot.id > older) touches.addShot(shot);
        }
        List<FightContact> contacts = touches.thatCount();
        if (!contacts.isEmpty()) apply(contacts);
        for (int i = shots.size() - 1; i >= 0; i--) if (shots.get(i).isSpent(left, right)) shots.remove(i);
        return contacts;
    }

    /** Returns a snapshot of the whole fight, for rollback. You can load the snapshot into this fight any number of times. */
    public Saved save() {
        Saved saved = new Saved();
        saved.tick = tick;
        saved.hitstop = hitstop;
        saved.launched = launched;
        saved.fighters.addAll(fighters);
        for (Body body : fighters) saved.copies.add(body.copy());
        for (Shot shot : shots) saved.shots.add(new Shot(shot));
        return saved;
    }

    /**
     * Restores a snapshot. The fighters that add gave you stay the same objects.
     * Fighters that were added after the snapshot are removed from the fight.
     */
    public void load(Saved saved) {
        tick = saved.tick;
        hitstop = saved.hitstop;
        launched = saved.launched;
        fighters.clear();
        fighters.addAll(saved.fighters);
        for (Body body : fighters) body.restore(saved.copies.get(body.index));
        shots.clear();
        for (Shot shot : saved.shots) shots.add(new Shot(shot));
    }

    private void launch(Body body) {
        for (JsonValue projectile : body.pose().get("projectiles")) shots.add(new Shot(++launched, body, projectile, tick));
    }

    private void apply(List<FightContact> contacts) {
        List<Impact> impacts = new ArrayList<>();
        for (Body body : fighters) impacts.add(new Impact(body));
        for (FightContact contact : contacts) impacts.get(contact.target.index).take(contact);
        for (Impact impact : impacts) impact.settle();
        for (Impact impact : impacts) impact.recoil(left, right);
        for (FightContact contact : contacts) credit(contact);
    }

    /** Records the contact on the attacker's move and on the projectile, if there is one. Only a melee hit freezes the attacker. */
    private void credit(FightContact contact) {
        Body owner = contact.by;
        if (owner.swing == contact.swing) {
            owner.swingHit |= !contact.blocked;
            owner.swingBlocked |= contact.blocked;
        }
        if (contact.shot != null) {
            contact.shot.struck = contact.shot.struck.having(contact.hit, contact.target, contact.shot.age);
            return;
        }
        owner.struck = owner.struck.having(contact.hit, contact.target, owner.tick);
        owner.frozen = Math.max(owner.frozen, contact.hit.getInt("hitstop"));
        hitstop = Math.max(hitstop, contact.hit.getInt("hitstop"));
    }
}
