package hitsmith;

import com.badlogic.gdx.utils.JsonValue;
import hitsmith.FighterData.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Every hit that reaches a fighter on one update. All hits are found before any is applied, so two fighters who strike on the same tick both hit. */
final class Touches {
    private final List<FightContact> found = new ArrayList<>();
    private final List<Body> targets;

    Touches(List<Body> targets) {
        this.targets = targets;
    }

    void addHitboxes(Body body) {
        Strikes struck = body.struck;
        for (Box hitbox : body.hitboxes()) {
            JsonValue hit = body.hitOf(hitbox.hit);
            for (Body target : targets) {
                if (!target.isOpenTo(body, body.z, hit, "strike") || !struck.allows(hit, target, body.tick)) continue;
                Box met = firstTouched(hitbox, target);
                if (met == null) continue;
                struck = struck.having(hit, target, body.tick);
                found.add(new FightContact(body, hit, target, met));
            }
        }
    }

    void addShot(Shot shot) {
        int first = found.size();
        long nearest = Shot.MISSES;
        for (Body target : targets) {
            if (!shot.struck.allows(shot.hit, target, shot.age)) continue;
            long reach = target.isOpenTo(shot.owner, shot.z, shot.hit, "projectile") ? shot.reach(target) : Shot.MISSES;
            if (reach == Shot.MISSES) continue;
            // A shot that does not pierce ends on the first body along its path.
            long distance = shot.projectile.getBoolean("pierce") ? 0 : reach;
            if (distance > nearest) continue;
            if (distance < nearest) found.subList(first, found.size()).clear();
            nearest = distance;
            found.add(new FightContact(shot, target));
        }
    }

    /** The contacts to apply, in the order that Hitsmith's sandbox uses. A throw is dropped if the thrower was struck on the same update. */
    List<FightContact> thatCount() {
        List<FightContact> kept = new ArrayList<>();
        for (FightContact touch : found) {
            if (!touch.isThrow() || touch.shot != null || !isStruck(touch.by)) kept.add(touch);
        }
        Collections.sort(kept, Touches::inOrder);
        return kept;
    }

    private boolean isStruck(Body body) {
        for (FightContact touch : found) if (touch.target == body && !touch.isThrow()) return true;
        return false;
    }

    private static Box firstTouched(Box hitbox, Body target) {
        for (Box hurtbox : target.hurtboxes()) if (hitbox.overlaps(hurtbox)) return hurtbox;
        return null;
    }

    private static int inOrder(FightContact a, FightContact b) {
        if (a.by != b.by) return a.by.index - b.by.index;
        if (a.hit.getInt("id") != b.hit.getInt("id")) return a.hit.getInt("id") - b.hit.getInt("id");
        if (a.shot != b.shot) return (a.shot == null ? 0 : a.shot.id) - (b.shot == null ? 0 : b.shot.id);
        return a.target.index - b.target.index;
    }
}
