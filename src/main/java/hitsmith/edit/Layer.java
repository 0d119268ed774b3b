package hitsmith.edit;

import hitsmith.model.BoxKind;
import org.jspecify.annotations.Nullable;

/** The kinds of thing on the canvas. Each can be hidden or locked. */
public enum Layer {
    HURT("hurtbox"),
    HIT("hitbox"),
    PUSH("pushbox"),
    ORIGIN("origin"),
    POINT("point"),
    SHOT("projectile");

    private final String noun;

    Layer(String noun) {
        this.noun = noun;
    }

    public static Layer of(BoxKind kind) {
        return kind == BoxKind.HURT ? HURT : HIT;
    }

    public String noun() {
        return noun;
    }

    public @Nullable BoxKind boxKind() {
        return this == HURT ? BoxKind.HURT : this == HIT ? BoxKind.HIT : null;
    }

    /** Whether its items have a size, rather than only a place. */
    public boolean sized() {
        return this == HURT || this == HIT || this == PUSH;
    }

    public boolean perFrame() {
        return this != PUSH && this != ORIGIN;
    }
}
