package hitsmith.samples;

import hitsmith.edit.LaneEdits;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Lane;
import hitsmith.model.Launch;
import hitsmith.model.Physics;
import hitsmith.model.Threat;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.ShapeType;
import hitsmith.model.id.AnimationId;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a designer would set on the knight and the monk once their boxes are drawn. */
final class SampleTuning {
    private SampleTuning() {}

    static Fighter tuned(Fighter fighter) {
        Rect standing = fighter.pushbox();
        Rect low = new Rect(standing.x(), -34, standing.w(), 34);
        return fighter.withPhysics(new Physics(2.0, 7.5, 0.4)).withEachAnimation(animation -> {
            Animation tuned = tuned(animation);
            return Set.of("crouch", "sweep").contains(tuned.name()) ? tuned.withPushbox(low) : tuned;
        });
    }

    private static Animation tuned(Animation move) {
        return switch (move.name()) {
            case "knockdown" -> over(move, Lane.Switch.INVULNERABLE, 1, 2);
            case "stab" ->
                cancels(blade(hits(move, Hit.plain(1, 8, 16, 11, 7, 8))), Cancel.On.CONTACT, 3, 4, "sweep", "rise");
            case "slash" ->
                over(
                        hits(
                                move,
                                Hit.plain(1, 22, 26, 13, 12, 14)
                                        .withGuard(Guard.HIGH)
                                        .withChip(2)
                                        .withCounter(4)),
                        Lane.Switch.ARMOUR,
                        2,
                        3);
            case "flurry" ->
                hits(
                        move,
                        Hit.plain(1, 6, 16, 13, 6, 2),
                        Hit.plain(2, 6, 18, 15, 6, 2),
                        Hit.plain(3, 12, 21, 13, 10, 14));
            case "jab" ->
                cancels(hits(move, Hit.plain(1, 5, 12, 9, 6, 6)), Cancel.On.CONTACT, 2, 3, "sweep", "uppercut");
            case "kick" ->
                cancels(hits(move, Hit.plain(1, 18, 24, 17, 11, 14).withCounter(4)), Cancel.On.CONTACT, 4, 5, "cast");
            case "cast" -> hits(move, Hit.plain(1, 12, 18, 12, 6, 10).withChip(2));
            case "sweep" ->
                hits(move, Hit.plain(1, 10, 20, 10, 10, 10).withGuard(Guard.LOW).withKnockdown(34));
            case "rise" -> cancels(hits(move, launcher()), Cancel.On.HIT, 3, 4, "jump");
            case "uppercut" ->
                over(cancels(hits(move, launcher()), Cancel.On.HIT, 3, 4, "jump"), new Lane.Immune(Threat.THROW), 1, 3);
            case "air_slash", "air_kick" ->
                hits(move, Hit.plain(1, 12, 18, 14, 9, 8).withGuard(Guard.HIGH)).withAir(true);
            case "throw" ->
                hits(
                        move,
                        Hit.plain(1, 15, 20, 0, 14, 0)
                                .withGuard(Guard.THROW)
                                .withLaunch(new Launch(2.5, -4))
                                .withKnockdown(20));
            default -> move;
        };
    }

    /** Its victim lands before it could come round again. */
    private static Hit launcher() {
        return Hit.plain(1, 12, 20, 9, 11, 8).withLaunch(new Launch(0.7, -6.2)).withKnockdown(20);
    }

    private static Animation hits(Animation move, Hit... hits) {
        return move.withAttack(true).withHits(List.of(hits));
    }

    /** Frames count from 1. */
    private static Animation over(Animation move, Lane lane, int first, int last) {
        return LaneEdits.covering(move, lane, i -> i + 1 >= first && i + 1 <= last);
    }

    private static Animation cancels(Animation move, Cancel.On on, int first, int last, String... into) {
        return Stream.of(into)
                .reduce(
                        move,
                        (all, name) -> over(all, new Lane.Cancels(new Cancel(new AnimationId(name), on)), first, last),
                        (a, b) -> b);
    }

    private static Animation blade(Animation move) {
        return move.withEachFrame(frame -> frame.correctBoxes(
                BoxKind.HIT,
                frame.hitboxes().stream()
                        .map(box -> box.withShape(ShapeType.CAPSULE.filling(box.bounds())))
                        .toList()));
    }
}
