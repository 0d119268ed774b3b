package hitsmith;

import com.badlogic.gdx.utils.JsonValue;


/** One hit that reached one fighter of a {@link Fight}. */
public final class FightContact {
    public final Body by, target;
    /** The hit from the fighter's data, with its id, damage, hitstun and other values. */
    public final JsonValue hit;
    public final String move;
    /** The name of the first of the target's hurtboxes that the hit touched; empty if that hurtbox has no name. */
    public final String hurtbox;
    /** The projectile that dealt the hit, or null for a melee hit. */
    public final Shot shot;

    public boolean blocked, armoured;
    /** Whether the target was still winding up a move. */
    public boolean counter;
    /** The damage dealt, which is the chip damage if the hit was blocked. */
    public int damage;
    public int combo;
    /** The target's remaining health, or -1 if the target is never defeated. */
    public int health;

    /** Pushback goes the way that the hit points, and a launch goes away from the attacker. */
    final int pushX, pushY, awayX, awayY;
    final int swing;

    FightContact(Body by, JsonValue hit, Body target, FighterData.Box met) {
        hurtbox = met.source.getString("name", "");
        this.by = by;
        this.target = target;
        this.hit = hit;
        move = by.animation.getString("name");
        shot = null;
        swing = by.swing;
        pushX = by.clip.getInt("dx") * by.facing;
        pushY = by.clip.getInt("dy");
        int side = by.data.getBoolean("above") ? 0 : Integer.signum(target.x - by.x);
        awayX = side != 0 ? side : pushX;
        awayY = side != 0 ? 0 : pushY;
    }

    boolean isThrow() {
        return hit.getString("guard").equals("throw");
    }

    FightContact(Shot shot, Body target) {
        hurtbox = shot.touched(target).get(0).source.getString("name", "");
        this.shot = shot;
        this.target = target;
        by = shot.owner;
        hit = shot.hit;
        move = shot.move;
        swing = shot.swing;
        awayX = pushX = (target.data.getBoolean("above") ? shot.projectile.getInt("dx") : 1) * shot.facing;
        awayY = pushY = target.data.getBoolean("above") ? shot.projectile.getInt("dy") : 0;
    }
}
