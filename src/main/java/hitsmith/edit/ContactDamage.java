package hitsmith.edit;

import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.Stance;
import hitsmith.model.SuitedStun;
import hitsmith.problem.InputProblem;
import java.util.List;
import java.util.stream.Stream;

/** An enemy that hurts whoever touches it: its idle and its walk have hitboxes where they have hurtboxes. */
public final class ContactDamage {
    /** A long loop would otherwise strike only once in each turn. */
    private static final int REHIT = 60;

    private ContactDamage() {}

    private static List<Integer> stances(Fighter fighter) {
        return Stream.of(Stance.IDLE, Stance.WALK)
                .map(fighter::stance)
                .filter(index -> index >= 0)
                .flatMap(index -> fighter.directionsOf(index).stream())
                .filter(index -> fighter.animations().get(index).mirrorOf() == null)
                .distinct()
                .toList();
    }

    public static boolean of(Fighter fighter) {
        return stances(fighter).stream()
                .anyMatch(index -> fighter.animations().get(index).strikes());
    }

    public static Fighter set(Fighter fighter, boolean on) {
        if (stances(fighter).isEmpty()) {
            throw new InputProblem("choose an idle or a walk under Stances first");
        }
        Hit hit = SuitedStun.knocking(Hit.standard(1), Math.max(1, fighter.height()));
        return fighter.withStancesKept()
                .withAnimationsEdited(
                        stances(fighter),
                        animation -> on
                                ? animation
                                        .withLoop(true)
                                        .withHit(hit.withRehit(animation.totalTicks() > REHIT ? REHIT : 0))
                                        .withEachFrame(frame -> frame.correctBoxes(
                                                        BoxKind.HIT,
                                                        frame.hurtboxes().stream()
                                                                .map(box -> Box.of(box.shape()))
                                                                .toList())
                                                .correctActive(
                                                        !frame.hurtboxes().isEmpty()))
                                : animation.withEachFrame(frame -> frame.correctBoxes(BoxKind.HIT, List.of())
                                        .correctActive(false)));
    }
}
