package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Stance;
import hitsmith.model.SuitedStun;
import hitsmith.problem.InputProblem;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
            throw new InputProblem("first choose an idle or a walk under Stances, on the Inspector's Fighter page");
        }
        Hit hit = SuitedStun.knocking(Hit.standard(1), Math.max(1, fighter.height()));
        return fighter.withStancesKept()
                .withAnimationsEdited(
                        stances(fighter),
                        animation -> on
                                ? animation
                                        .withLoop(true)
                                        .withHit(hit.withRehit(animation.totalTicks() > REHIT ? REHIT : 0))
                                        .withEachFrame(ContactDamage::covering)
                                : animation.withEachFrame(frame -> frame.correctBoxes(BoxKind.HIT, List.of())
                                        .correctActive(false)));
    }

    /** After an edit, hitboxes that lay just on a stance's hurtboxes still do. */
    public static Fighter following(Fighter before, Fighter after) {
        if (before.equals(after) || !of(before)) {
            return after;
        }
        Fighter followed = after;
        for (int index : stances(after)) {
            Animation now = after.animations().get(index);
            int old = before.indexOf(now.id());
            Set<Object> covered = old < 0
                    ? Set.of()
                    : before.animations().get(old).frames().stream()
                            .filter(ContactDamage::covered)
                            .map(ContactDamage::hitting)
                            .collect(Collectors.toSet());
            Animation next = now.withEachFrame(
                    frame -> !covered(frame) && covered.contains(hitting(frame)) ? covering(frame) : frame);
            followed = next.equals(now) ? followed : followed.withAnimation(index, any -> next);
        }
        return followed;
    }

    private static boolean covered(Frame frame) {
        return frame.strikes() && Box.shapes(frame.hitboxes()).equals(Box.shapes(frame.hurtboxes()));
    }

    /** Tells a frame whose hitboxes an edit has left alone. */
    private static Object hitting(Frame frame) {
        return List.of(frame.id(), frame.active(), frame.hitboxes());
    }

    private static Frame covering(Frame frame) {
        return frame.correctBoxes(
                        BoxKind.HIT,
                        frame.hurtboxes().stream()
                                .map(box -> Box.of(box.shape()))
                                .toList())
                .correctActive(!frame.hurtboxes().isEmpty());
    }
}
