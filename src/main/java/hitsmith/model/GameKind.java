package hitsmith.model;

import hitsmith.property.Described;

/** What a fighter is for, as a person is asked: a game, and in an action game a role. */
public enum GameKind implements Described {
    HERO("An action game's hero"),
    ENEMY("An action game's enemy"),
    FIGHTING("A fighting game");

    private final String description;

    GameKind(String description) {
        this.description = description;
    }

    @Override
    public String description() {
        return description;
    }

    public static GameKind of(Fighter fighter) {
        return !fighter.forAction() ? FIGHTING : fighter.enemy() ? ENEMY : HERO;
    }

    /** A fighting game's art has many attacks, and a guard or a crouch. */
    public static GameKind guess(Fighter fighter) {
        long attacks = fighter.animations().stream().filter(Animation::strikes).count();
        boolean guards = fighter.stance(Stance.BLOCK) >= 0 || fighter.stance(Stance.CROUCH) >= 0;
        if (!fighter.fromAbove() && (fighter.axisPixel() || attacks >= (guards ? 6 : 10))) {
            return FIGHTING;
        }
        // Most people open their hero first.
        return Role.namesAnEnemy(fighter) ? ENEMY : HERO;
    }

    /** It changes no rule. */
    public Fighter chosenFor(Fighter fighter) {
        return fighter.withGame(this == FIGHTING ? Game.FIGHTING : Game.ACTION)
                .withRole(this == FIGHTING ? null : this == HERO ? Role.HERO : Role.ENEMY);
    }

    /** A new fighter also gets the health and the knockback that this kind starts with. */
    public Fighter started(Fighter drafted) {
        if (this == FIGHTING) {
            return drafted;
        }
        Fighter fighter = chosenFor(drafted)
                .withTraits(
                        this == HERO
                                ? drafted.traits().withHealth(50).withInvulnerableAfterHit(drafted.tickRate())
                                : drafted.traits().withHealth(30).withSolid(false));
        return fighter.withEachAnimation(one -> one.withTuning(one.tuning().withKnockback(fighter.usualKnockback())));
    }
}
