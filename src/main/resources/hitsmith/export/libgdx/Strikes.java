package hitsmith;

import com.badlogic.gdx.utils.JsonValue;


/** Records which fighters an attack or a projectile has struck, newest first. It never changes, so saved states share it. */
final class Strikes {
    static final Strikes NONE = new Strikes(null, 0, null, 0);

    private final Strikes earlier;
    private final Body target;
    private final int hitId, tick;

    private Strikes(Strikes earlier, int hitId, Body target, int tick) {
        this.earlier = earlier;
        this.hitId = hitId;
        this.target = target;
        this.tick = tick;
    }

    Strikes having(JsonValue hit, Body body, int now) {
        return new Strikes(this, hit.getInt("id"), body, now);
    }

    boolean allows(JsonValue hit, Body body, int now) {
        for (Strikes one = this; one != NONE; one = one.earlier) {
            if (one.hitId == hit.getInt("id") && one.target == body) return hit.getInt("rehit") > 0 && now - one.tick >= hit.getInt("rehit");
        }
        return true;
    }
}
