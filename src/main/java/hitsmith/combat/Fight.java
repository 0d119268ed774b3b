package hitsmith.combat;

import hitsmith.model.Phase;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The one step that the sandbox, the frame data and every analysis run. */
public final class Fight {

    private static final Comparator<PendingHit> ORDER = Comparator.comparingInt(PendingHit::by)
            .thenComparingInt(pending -> pending.hit().number())
            .thenComparingInt(PendingHit::shot)
            .thenComparingInt(PendingHit::target);

    private final FightState before;
    private final Body[] bodies;
    private final List<Shot> shots = new ArrayList<>(0);
    private final List<PendingHit> pendingHits = new ArrayList<>(0);
    private final int tick;
    private int launched;
    private int hitstop;

    private Fight(FightState before) {
        this.before = before;
        tick = before.tick() + (before.hitstop() == 0 ? 1 : 0);
        launched = before.launched();
        hitstop = Math.max(0, before.hitstop() - 1);
        bodies = new Body[before.bodies().size()];
    }

    /** The next state, given one input for each fighter. It depends on nothing else. */
    public static FightState step(FightState state, List<Input> inputs) {
        return new Fight(state).run(inputs, true);
    }

    /** A step in which nothing hits, for working out what would have. */
    public static FightState rehearse(FightState state, List<Input> inputs) {
        return new Fight(state).run(inputs, false);
    }

    private FightState run(List<Input> inputs, boolean armed) {
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = before.body(i).next(inputs.get(i), tick > before.tick());
        }
        Pushboxes.separate(bodies, before.stage());
        for (Shot shot : before.shots()) {
            shots.add(shot.aged(tick - shot.tick()));
        }
        for (int i = 0; i < bodies.length; i++) {
            if (before.body(i).motion().frozen() == 0
                    && bodies[i].pose().phase() == Phase.ACTIVE
                    && bodies[i].armed()) {
                launchShots(i);
                if (armed) {
                    HitDetection.ofHitboxes(i, bodies, pendingHits);
                }
            }
        }
        for (Shot shot : shots) {
            // Hitstop holds the older shots still.
            if (armed && (before.hitstop() == 0 || shot.id() > before.launched())) {
                HitDetection.ofShot(shot, bodies, pendingHits);
            }
        }
        List<Contact> contacts = pendingHits.isEmpty() ? List.of() : applyTouches();
        List<Shot> spent =
                shots.isEmpty() ? List.of() : shots.stream().filter(this::spent).toList();
        if (!spent.isEmpty()) {
            shots.removeIf(this::spent);
        }
        return new FightState(
                before.stage(),
                tick,
                hitstop,
                List.of(bodies),
                shots.isEmpty() ? List.of() : List.copyOf(shots),
                spent,
                contacts,
                launched);
    }

    private void launchShots(int owner) {
        Body body = bodies[owner];
        if (body.tick() == body.pose().start() + 1) {
            for (Flight flight : body.pose().shots()) {
                shots.add(new Shot(
                        ++launched,
                        owner,
                        tick,
                        new Point(body.x(), body.y()),
                        body.z(),
                        body.facing(),
                        flight,
                        !body.attacking(),
                        0,
                        Swing.fresh(body.swing().number())));
            }
        }
    }

    private List<Contact> applyTouches() {
        List<PendingHit> strikes =
                pendingHits.stream().filter(pending -> !pending.isThrow()).toList();
        pendingHits.removeIf(pending -> pending.isThrow()
                && pending.shot() == 0
                && strikes.stream().anyMatch(strike -> strike.target() == pending.by()));
        pendingHits.sort(ORDER);
        Map<Integer, HitResolution> resolutions = new TreeMap<>();
        List<Contact> contacts = new ArrayList<>();
        for (PendingHit pending : pendingHits) {
            contacts.add(resolutions
                    .computeIfAbsent(pending.target(), target -> new HitResolution(bodies[target]))
                    .take(pending, tick));
        }
        resolutions.forEach((target, resolution) -> bodies[target] = resolution.defender());
        resolutions.values().forEach(resolution -> resolution.recoil(bodies, before.stage()));
        for (int i = 0; i < pendingHits.size(); i++) {
            credit(pendingHits.get(i), contacts.get(i).blocked());
        }
        return List.copyOf(contacts);
    }

    /** Records the hit on its swing or its shot, so that it does not land twice. Only a melee hit freezes its owner. */
    private void credit(PendingHit pending, boolean blocked) {
        Body owner = bodies[pending.by()];
        if (owner.swing().number() == pending.swing()) {
            owner = owner.withSwing(owner.swing().met(blocked));
        }
        if (pending.shot() == 0) {
            owner = owner.withSwing(owner.swing()
                            .having(new Swing.Struck(pending.hit().number(), pending.target(), owner.tick())))
                    .withMotion(owner.motion().frozenFor(pending.hit().hitstop()));
            hitstop = Math.max(hitstop, pending.hit().hitstop());
        }
        bodies[pending.by()] = owner;
        shots.replaceAll(shot -> shot.id() == pending.shot() ? shot.having(pending.target()) : shot);
    }

    private boolean spent(Shot shot) {
        long x = shot.position().x();
        return shot.age() >= shot.flight().life()
                || (!shot.swing().struck().isEmpty()
                        && !shot.flight().projectile().pierce())
                || x <= (long) before.stage().left() * FinePoint.UNIT
                || x >= (long) before.stage().right() * FinePoint.UNIT;
    }
}
