package hitsmith.combat.net;

import hitsmith.combat.Body;
import hitsmith.combat.Move;
import hitsmith.combat.Shot;
import hitsmith.model.geometry.Overlap;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One move over a network. Ticks are the attacker's. It is judged by its first contact, after which the target stops walking. */
public final class LaggedSwing {
    /** The drawn lead closes this fraction of its gap on each tick. */
    private static final int EASE = 4;

    /**
     * What came of it.
     *
     * @param tick when it was decided
     * @param missedBy pixels between the strike and the hurtbox that the server tested; 0 if they met
     */
    public record Outcome(
            int tick, boolean attackerSaw, boolean awarded, boolean defenderSaw, int missedBy, boolean byShot) {
        public String describe() {
            if (!attackerSaw && !awarded) {
                return "A miss on the attacker's screen and on the server";
            }
            String distance =
                    missedBy == 0 ? "the boxes meet on the server" : "the server's hurtbox is " + missedBy + " px away";
            return (awarded ? "Confirmed" : "Refused") + " on tick " + tick + ": " + distance
                    + (awarded && missedBy > 0 ? ", within the leeway" : "")
                    + (awarded && !attackerSaw ? ". The attacker saw a miss" : "")
                    + (awarded && !defenderSaw ? ". The defender saw a miss" : "");
        }
    }

    private final UnlaggedFight track;
    private final Network network;
    private final int roundTrip;
    /** How late this swing's message is, in milliseconds. */
    private final int lateness;

    private final int[] drawnLead;
    private final Outcome outcome;

    public LaggedSwing(UnlaggedFight track, Network network) {
        this.track = track;
        this.network = network;
        roundTrip = Network.ticks(network.attackerPing(), track.tickRate);
        lateness = network.lateness(track.scenario.distance() * 1_000_003L
                + track.target(track.length()).x()
                        * (long) track.scenario.facing().sign());
        drawnLead = new int[track.length() + 1];
        for (int tick = 0;
                tick < drawnLead.length && network.server() == Network.Server.PREDICT && network.drawsPrediction();
                tick++) {
            // The client aims for the place that the server will test, a round trip from now.
            int wanted = lead(tick, roundTrip);
            int gap = tick == 0 ? 0 : wanted - drawnLead[tick - 1];
            drawnLead[tick] =
                    tick == 0 ? wanted : drawnLead[tick - 1] + (gap + Integer.signum(gap) * (EASE - 1)) / EASE;
        }
        outcome = judge();
    }

    public UnlaggedFight track() {
        return track;
    }

    private int lead(int tick, int moreTicks) {
        return Prediction.lead(
                track.mover(tick), network.defenderPing(), network.lookAhead(), moreTicks, track.stage());
    }

    /** The target on the attacker's screen. */
    public Body seen(int tick) {
        return track.target(tick).at(track.target(tick).x() + drawnLead[Limits.clamp(tick, 0, drawnLead.length - 1)]);
    }

    /** What the attacker saw took half a round trip to reach it, and its swing takes the other half back. */
    private int arrival(int tick) {
        return tick + Network.ticks(network.attackerPing() + lateness, track.tickRate);
    }

    /** The target on the server, when this tick of the swing reaches it. */
    public Body onServer(int tick) {
        return track.target(arrival(tick));
    }

    /** The hurtboxes that the server tests this tick of the swing against. */
    public List<Shape> tested(int tick) {
        return network.server() == Network.Server.PREDICT
                ? List.of(Prediction.hurtbox(
                        track.mover(arrival(tick)), network.defenderPing(), network.lookAhead(), track.stage()))
                : track.hurtboxes(testedTick(tick));
    }

    /** The target on its own screen, when this tick of the swing reaches it. */
    private List<Shape> ownView(int tick) {
        return track.hurtboxes(arrival(tick) + Network.ticks(network.defenderPing(), track.tickRate));
    }

    private List<Shape> seenHurtboxes(int tick) {
        return drawnLead[tick] == 0 ? track.hurtboxes(tick) : seen(tick).hurtboxes();
    }

    public Outcome outcome() {
        return outcome;
    }

    private Outcome judge() {
        int seenOn = 0;
        int awardedOn = 0;
        int nearest = Limits.COORDINATE;
        boolean defenderSaw = false;
        Outcome claimed = null;
        for (int tick = 1;
                tick <= track.length() && !(defenderSaw && (claimed != null || (seenOn > 0 && awardedOn > 0)));
                tick++) {
            List<Shape> hitboxes = track.hitboxes(tick);
            if (!hitboxes.isEmpty()) {
                nearest = awardedOn > 0 ? 0 : gap(hitboxes, tested(tick), nearest);
                awardedOn = awardedOn == 0 && nearest == 0 ? tick : awardedOn;
                seenOn = seenOn == 0 && mayMeet(hitboxes, tick) && gap(hitboxes, seenHurtboxes(tick), 1) == 0
                        ? tick
                        : seenOn;
                defenderSaw = defenderSaw || gap(hitboxes, ownView(tick), 1) == 0;
            }
            for (Shot shot : track.shots(tick)) {
                defenderSaw = defenderSaw || ClaimJudge.meets(shot, 0, ownView(tick));
                if (claimed == null && seenOn + awardedOn == 0 && ClaimJudge.meets(shot, 0, seenHurtboxes(tick))) {
                    claimed = claim(shot, tick);
                }
            }
        }
        if (claimed != null) {
            return new Outcome(claimed.tick(), true, claimed.awarded(), defenderSaw, claimed.missedBy(), true);
        }
        int firstActive = track.scenario.lead()
                + track.scenario
                        .attacker()
                        .move(track.scenario.move())
                        .frameData()
                        .startup()
                + 1;
        return new Outcome(
                awardedOn > 0 ? awardedOn : seenOn > 0 ? seenOn : firstActive,
                seenOn > 0,
                awardedOn > 0,
                defenderSaw,
                nearest,
                false);
    }

    /** A verdict for each hit of a move that has several, or none if it has one. Once a hit is awarded, the fight goes on from the server's view of it. */
    public List<String> eachHit() {
        Move move = track.scenario.attacker().move(track.scenario.move());
        Outcome first = outcome;
        if (move.animation().dealtHits().size() < 2 || first.byShot()) {
            return List.of();
        }
        Map<Integer, String> verdicts = new TreeMap<>();
        Map<Integer, Integer> nearest = new HashMap<>();
        for (int tick = 1; tick <= (first.awarded() ? first.tick() : track.length()); tick++) {
            Body attacker = track.at(tick).body(0);
            for (Move.Hitbox strike : attacker.attacking() ? attacker.pose().hitboxes() : List.<Move.Hitbox>of()) {
                List<Shape> hitbox = List.of(attacker.motion().place(strike.shape()));
                int gap = nearest.merge(strike.hit().number(), gap(hitbox, tested(tick), Limits.COORDINATE), Math::min);
                if (gap == 0
                        || gap(hitbox, seenHurtboxes(tick), 1) == 0
                        || verdicts.containsKey(strike.hit().number())) {
                    verdicts.put(
                            strike.hit().number(),
                            gap == 0 ? "confirmed on tick " + tick : "refused by " + gap + " px");
                }
            }
        }
        if (first.awarded()) {
            Body target = track.target(testedTick(first.tick()) - 1);
            int lead = network.server() == Network.Server.PREDICT ? lead(arrival(first.tick()), 0) : 0;
            track.contactsFrom(first.tick(), target.at(target.x() + lead), testedTick(first.tick()))
                    .forEach(contact ->
                            verdicts.putIfAbsent(contact.hit().number(), "confirmed on tick " + contact.tick()));
        }
        return move.animation().dealtHits().stream()
                .map(hit -> "Hit " + hit.number() + " " + verdicts.getOrDefault(hit.number(), "misses"))
                .toList();
    }

    private int testedTick(int tick) {
        return arrival(tick) - (network.server() == Network.Server.REWIND ? Math.min(roundTrip, track.tickRate) : 0);
    }

    /** The tick at which the server takes a claim made on this one to have happened. */
    public int judgedTick(int tick) {
        int travel = Network.ticks(network.attackerPing() / 2 + lateness, track.tickRate);
        return tick
                + travel
                - (network.subtractsTravel() ? Network.ticks(network.attackerPing() / 2, track.tickRate) : 0);
    }

    private Outcome claim(Shot shot, int tick) {
        ClaimJudge server = new ClaimJudge();
        server.launched(shot);
        int leeway = network.leeway() + (network.leewayGrows() ? Prediction.topSpeed(onServer(tick)) * roundTrip : 0);
        int grace = Network.ticks(network.attackerPing() / 2 + network.jitter(), track.tickRate);
        ClaimJudge.Verdict verdict =
                server.judge(new ClaimJudge.Claim(shot.id(), 0, 1), judgedTick(tick), grace, tested(tick), leeway);
        return new Outcome(
                tick,
                true,
                verdict == ClaimJudge.Verdict.ACCEPTED,
                false,
                ClaimJudge.missedBy(shot, judgedTick(tick), tested(tick)),
                true);
    }

    /** Spares placing the drawn target while it is far off. */
    private boolean mayMeet(List<Shape> hitboxes, int tick) {
        int drift = Math.abs(drawnLead[tick]);
        return gap(hitboxes, track.hurtboxes(tick), drift + 1) <= drift;
    }

    /** The pixels that one side would have to move for the two to share one, up to {@code most}; 0 if they do. */
    private static int gap(List<Shape> hitboxes, List<Shape> hurtboxes, int most) {
        int least = most;
        for (int i = 0; i < hitboxes.size(); i++) {
            for (int j = 0; j < hurtboxes.size(); j++) {
                least = Overlap.gap(hitboxes.get(i), hurtboxes.get(j), least);
            }
        }
        return least;
    }
}
