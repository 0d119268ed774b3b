package hitsmith.samples;

import hitsmith.edit.ContactDamage;
import hitsmith.edit.LaneEdits;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.GameKind;
import hitsmith.model.Hit;
import hitsmith.model.Lane;
import hitsmith.model.Physics;
import hitsmith.model.SuitedStun;
import hitsmith.model.Traits;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** What the maker of a platformer would set on the hero and the slime. */
final class AmbushTuning {
    private AmbushTuning() {}

    /** {@code slime} is that fighter's project file. */
    static Fighter hero(Fighter drawn, Path slime) {
        Entrant foe = Entrant.USUAL
                .withFile(slime.toString())
                .withTeam(2)
                .withHabit(Entrant.Habit.ATTACKS)
                .withRhythm(130);
        Encounter ambush = new Encounter(
                "Ambush",
                Perspective.SIDE,
                List.of(
                        Entrant.USUAL.withHabit(Entrant.Habit.KEYBOARD),
                        foe.withX(130),
                        foe.withX(-150).withRhythm(170)),
                List.of());
        return GameKind.HERO
                .chosenFor(drawn)
                .withTraits(Traits.USUAL.withHealth(50).withInvulnerableAfterHit(60))
                .withPhysics(new Physics(2.0, 7.5, 0.4))
                .withEncounters(List.of(ambush))
                .withEachAnimation(move -> switch (move.name()) {
                    case "slash" ->
                        held(move, 2, 3, 2, 3, 3, 6, 5).withAttack(true).withHit(hit(10, 26));
                    case "air_slash" -> move.withAir(true).withAttack(true).withHit(hit(10, 20));
                    case "dodge" ->
                        LaneEdits.covering(move, Lane.Switch.INVULNERABLE, frame -> frame == 1 || frame == 2);
                    default -> move;
                });
    }

    static Fighter slime(Fighter drawn) {
        Fighter slime = GameKind.ENEMY
                .chosenFor(drawn)
                .withTraits(Traits.USUAL.withHealth(30).withSolid(false))
                .withPhysics(new Physics(0.6, null, 0.4))
                .withEachAnimation(move ->
                        move.name().equals("leap") ? move.withAttack(true).withHit(hit(15, 32)) : move);
        return ContactDamage.set(slime, true)
                .withEachAnimation(
                        move -> move.loop() ? move.withHit(move.hit(1).withDamage(5)) : move);
    }

    private static Hit hit(int damage, int knockback) {
        return SuitedStun.knocking(Hit.plain(1, damage, 16, 10, 8, 0), knockback);
    }

    private static Animation held(Animation move, int... ticks) {
        return move.withFrames(IntStream.range(0, ticks.length)
                .mapToObj(i -> move.frames().get(i).correctTicks(ticks[i]))
                .toList());
    }
}
