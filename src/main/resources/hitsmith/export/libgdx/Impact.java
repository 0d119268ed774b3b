package hitsmith;

import com.badlogic.gdx.utils.JsonValue;
import hitsmith.Body.State;
import hitsmith.FightInput.Guard;
import hitsmith.FighterData.Box;
import java.util.ArrayList;
import java.util.List;

/** The combined effect of one update's contacts on one fighter. Each value is a sum or a maximum, so the order of the contacts does not matter. */
final class Impact {
    private static final int UNHURT = -1;

    int hitstun = UNHURT, knockdown, launchX, launchY, launchDown;
    boolean launches;

    private final Body body;
    private final List<FightContact> pushing = new ArrayList<>();
    private int hitstop, blockstun, slideX, slideY, slideTicks;
    private boolean low;

    Impact(Body body) {
        this.body = body;
    }

    /** Works out whether a contact is blocked, armoured or a counter hit, applies its damage, and stores the results in the contact. */
    void take(FightContact contact) {
        JsonValue hit = contact.hit;
        contact.blocked = blocks(body.guard, hit.getString("guard"));
        contact.armoured = !contact.blocked && !contact.isThrow() && body.state != State.STUN && body.pose().getBoolean("armour");
        contact.counter = body.state == State.MOVE && body.age < body.animation.getInt("firstActive");
        contact.damage = contact.blocked ? hit.getInt("chip") : hit.getInt("damage");
        body.damage += contact.damage;
        if (body.health > 0) body.health = Math.max(0, body.health - contact.damage);
        contact.health = body.health;
        if (!contact.blocked) {
            contact.combo = ++body.combo;
            // The extra 1 covers the rest of the current tick.
            if (body.data.has("invulnerableAfterHit")) body.invulnerable = body.data.getInt("invulnerableAfterHit") + 1;
        }
        hitstop = Math.max(hitstop, hit.getInt("hitstop"));
        if (contact.armoured) return;
        if (contact.blocked) {
            blockstun = Math.max(blockstun, hit.getInt("blockstun"));
            low |= hit.getString("guard").equals("low");
        } else {
            hurt(contact);
        }
        slideX += contact.pushX * pushback(contact);
        slideY += contact.pushY * pushback(contact);
        slideTicks = Math.max(slideTicks, hit.getInt("pushbackTicks", 0));
        pushing.add(contact);
    }

    /** Applies the combined effect. The fighter keeps its current frame for this update, so that the screen shows the boxes that touched. */
    void settle() {
        body.frozen = Math.max(body.frozen, hitstop);
        if (!pushing.isEmpty()) {
            if (launches) slideX = slideY = slideTicks = 0;
            body.push(slideX, slideY, slideTicks);
            if (hitstun == UNHURT) {
                body.blockstun(blockstun, low);
            } else {
                body.stun(this);
            }
        }
        if (body.health == 0 && !body.defeated()) body.defeat();
    }

    /**
     * When a wall will stop the target's pushback, the melee attackers are pushed back by the remainder.
     * Each takes a share in proportion to the pushback that it dealt.
     */
    void recoil(int left, int right) {
        int way = Integer.signum(slideX);
        if (way == 0) return;
        Body reeling = body.copy();
        reeling.show();
        Box box = reeling.pushbox();
        long stopped = Math.abs(slideX) - Math.max(0, way > 0 ? right - box.x - box.w : box.x - left), whole = 0;
        if (stopped <= 0) return;
        for (FightContact contact : pushing) whole += pushToward(way, contact);
        for (FightContact contact : pushing) {
            Body by = contact.by;
            int back = way * (int) (stopped * pushToward(way, contact) / whole);
            if (contact.shot == null) by.push(by.slideX - back, by.slideY, Math.max(by.pushTicks, slideTicks));
        }
    }

    private void hurt(FightContact contact) {
        JsonValue hit = contact.hit;
        hitstun = Math.max(hitstun, hit.getInt("hitstun") + (contact.counter ? hit.getInt("counter") : 0));
        knockdown = Math.max(knockdown, hit.getInt("knockdown"));
        if (!hit.getBoolean("launches")) return;
        int speed = Fine.perAxis(contact.awayX, contact.awayY, hit.getInt("launchXFine"));
        launches = true;
        launchX += contact.awayX * speed;
        launchY += contact.awayY * speed;
        launchDown += hit.getInt("launchYFine");
    }

    private static boolean blocks(Guard guard, String attack) {
        switch (attack) {
            case "mid": return guard != Guard.NONE;
            case "high": return guard == Guard.HIGH || guard == Guard.ANY;
            case "low": return guard == Guard.LOW || guard == Guard.ANY;
            default: return false;
        }
    }

    private static int pushback(FightContact contact) {
        return Fine.perAxis(contact.pushX, contact.pushY, contact.hit.getInt("pushback"));
    }

    private static int pushToward(int way, FightContact contact) {
        return Math.max(0, way * contact.pushX * pushback(contact));
    }
}
