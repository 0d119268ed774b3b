package hitsmith.check;

import hitsmith.combat.Exchange;
import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.combat.lab.Kill;
import hitsmith.combat.lab.MissReason;
import hitsmith.combat.lab.Reach;
import hitsmith.combat.lab.Windows;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.model.Words;
import hitsmith.model.trial.Dummy;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Looks at an action game's attack as its player will meet it, against each fighter of the other side. */
final class ActionChecks {
    /** About the least in which a player sees an attack begin, and presses a key. */
    private static final double REACTION_SECONDS = 0.3;

    private static final int LOCKING_USES = 3;

    private ActionChecks() {}

    static void run(AnimationFindings findings, MoveSet moves, List<MoveSet> rivals) {
        int move = findings.index();
        if (!moves.attacks().contains(move)) {
            return;
        }
        boolean blow = moves.blows().contains(move);
        if (blow && moves.fighter().enemy()) {
            tooFast(findings, moves);
            rivals.forEach(rival -> outranges(findings, moves, rival));
        }
        for (MoveSet rival : rivals.isEmpty() ? List.of(moves) : rivals) {
            Optional<Kill> kill = Kill.of(moves, move, rival);
            if (kill.filter(one -> one.uses() >= LOCKING_USES && Objects.equals(one.freeTicks(), 0))
                    .isPresent()) {
                add(
                        findings,
                        Finding.Kind.STUN_LOCK,
                        rival,
                        "If this move is used again and again, it never lets "
                                + rival.fighter().name()
                                + " act. Shorten its hitstun, knock back further, or make "
                                + rival.fighter().name() + " invulnerable after a hit.");
            }
            if (kill.isEmpty() && blow && !moves.startsInTheAir(move)) {
                passesOver(findings, moves, rival);
            }
        }
    }

    private static void add(AnimationFindings findings, Finding.Kind kind, MoveSet rival, String message) {
        Fighter other = rival.fighter();
        findings.add(
                kind,
                false,
                firstActiveFrame(findings),
                other.id().isEmpty() ? other.name() : other.id(),
                message,
                null);
    }

    private static int firstActiveFrame(AnimationFindings findings) {
        return findings.animation()
                .frameAfter(FrameData.of(findings.animation()).startup());
    }

    /** A projectile's flight is its own warning. */
    private static void tooFast(AnimationFindings findings, MoveSet moves) {
        Move move = moves.move(findings.index());
        int rate = moves.fighter().tickRate();
        int lacking =
                (int) Math.round(REACTION_SECONDS * rate) - move.frameData().startup();
        int active = firstActiveFrame(findings);
        if (lacking > 0 && !move.poses().get(active).hitboxes().isEmpty()) {
            findings.onMove(
                    Finding.Kind.TOO_FAST,
                    active,
                    "This attack starts too fast to react to. It hits after "
                            + Words.time(move.frameData().startup(), rate) + ", and a player needs about "
                            + REACTION_SECONDS + " s.",
                    active == 0
                            ? null
                            : AnimationFindings.frameFix(
                                    "Hold frame " + active + " longer",
                                    active - 1,
                                    frame -> frame.correctTicks(frame.ticks() + lacking)));
        }
    }

    /** An answer is any attack that wins or trades, pressed on any tick, from where the enemy's just reaches. */
    private static void outranges(AnimationFindings findings, MoveSet moves, MoveSet hero) {
        Reach.of(moves, findings.index(), hero)
                .map(Reach::furthest)
                .filter(distance -> !hero.blows().isEmpty()
                        && hero.blows().stream()
                                .flatMap(answer -> new Windows.Duel(hero, answer, moves, findings.index())
                                        .at(distance).results().stream())
                                .noneMatch(result -> result == Windows.Result.WINS || result == Windows.Result.TRADES))
                .ifPresent(distance -> add(
                        findings,
                        Finding.Kind.OUTRANGES,
                        hero,
                        "It hits " + hero.fighter().name() + " from " + distance + " px, and from there no attack of "
                                + hero.fighter().name() + "'s can answer it."));
    }

    /** One that also passes over its own fighter is aimed at the air. */
    private static void passesOver(AnimationFindings findings, MoveSet moves, MoveSet rival) {
        Reach.of(moves, findings.index(), moves)
                .map(reach -> MissReason.why(Exchange.run(Scenario.of(
                                moves,
                                findings.index(),
                                rival.harmless(),
                                Dummy.STANDS,
                                Math.max(reach.closest(), Scenario.pointBlank(moves, findings.index(), rival))))
                        .states()))
                .filter(why -> why.startsWith(MissReason.ABOVE))
                .ifPresent(why -> add(
                        findings,
                        Finding.Kind.PASSES_OVER,
                        rival,
                        "It never hits " + rival.fighter().name() + ", who is too short: it " + why + "."));
    }
}
