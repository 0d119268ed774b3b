package hitsmith.model;

/** The kinds of box that belong to a frame. The pushbox belongs to the fighter. */
public enum BoxKind {
    HURT("hurtbox", Aspect.HURTBOXES),
    HIT("hitbox", Aspect.HITBOXES);

    private final String noun;
    private final Aspect aspect;

    BoxKind(String noun, Aspect aspect) {
        this.noun = noun;
        this.aspect = aspect;
    }

    public String noun() {
        return noun;
    }

    public Aspect aspect() {
        return aspect;
    }
}
