package hitsmith.combat;

import hitsmith.Fighters;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.Physics;
import hitsmith.model.Projectile;
import hitsmith.model.Threat;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Worked examples of the combat rules. The sandbox must give what each expects, and every exported Fight what the sandbox gives. */
public final class RuleCases {
    /** {@code contacts} are such as "5 jab 10 x2, 12 dummy's heavy 25". {@code end} is where both stand at the end, or empty. */
    public record Case(String name, Scenario scenario, String contacts, Integer advantage, String end) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final Rect TALL = new Rect(60, -100, 120, 200);
    private static final Hit JAB = Fighters.jab().hit(1).withHitstop(7);
    private static final Hit LAUNCH = JAB.withLaunch(new Launch(2, -8)).withKnockdown(20);

    public static final Fighter FIGHTER = Fighters.with(
                    jab("jab", JAB),
                    heavy("heavy"),
                    heavy("tank").withFrame(0, frame -> frame.withLanes(lanes -> lanes.withArmour(true))),
                    jab("sweep", JAB.withGuard(Guard.LOW)),
                    jab("overhead", JAB.withGuard(Guard.HIGH).withChip(3)),
                    jab("breaker", JAB.withGuard(Guard.NONE)),
                    tall(jab("grab", JAB.withGuard(Guard.THROW))),
                    tall(jab("anti_air", JAB)),
                    tall(heavy("stomp")),
                    Fighters.move(
                            "dodge", Fighters.rest(30).withLanes(lanes -> lanes.withImmune(Set.of(Threat.STRIKE)))),
                    Fighters.move(
                            "shrug",
                            Fighters.rest(30)
                                    .withLanes(lanes -> lanes.withImmune(Set.of(Threat.THROW, Threat.PROJECTILE)))),
                    jab("stinger", JAB.withCounter(6)),
                    jab("drill", JAB.withRehit(5)).withFrame(1, frame -> frame.withTicks(12)),
                    cancel(jab("chain", JAB), "heavy", Cancel.On.HIT),
                    cancel(jab("string", JAB), "sweep", Cancel.On.BLOCK),
                    cancel(jab("tick", JAB), "grab", Cancel.On.CONTACT),
                    cancel(jab("feint", JAB), "anti_air", Cancel.On.ALWAYS),
                    jab("launcher", LAUNCH),
                    cancel(jab("juggler", LAUNCH), "anti_air", Cancel.On.HIT),
                    cancel(jab("lift", LAUNCH), "jump", Cancel.On.HIT),
                    jab("trip", JAB.withKnockdown(30).withPushback(4)),
                    jab("shove", JAB.withPushback(20)),
                    tall(jab("dive", JAB)).withAir(true),
                    Fighters.move("jump", Fighters.rest(10)),
                    Fighters.move("hop", Fighters.rest(4).withMove(new Point(0, -20))),
                    cancel(
                            Fighters.move(
                                            "cast",
                                            Fighters.rest(4),
                                            Fighters.shoot(
                                                    8,
                                                    Projectile.straight(new Point(60, 50), 4)
                                                            .withLife(40)),
                                            Fighters.rest(16))
                                    .withHit(JAB.withPushback(20)),
                            "jab",
                            Cancel.On.HIT),
                    Fighters.move(
                                    "wave",
                                    Fighters.shoot(
                                            9,
                                            Projectile.straight(new Point(70, 50), 2)
                                                    .withPierce(true)
                                                    .withLife(14)))
                            .withHit(JAB.withRehit(5).withHitstop(0)))
            .withPhysics(new Physics(2.5, 12.0, 1.0));

    private static final MoveSet MOVES = new MoveSet(FIGHTER);
    private static final MoveSet SLIME = new MoveSet(Fighter.of(
                    "slime",
                    List.of(Fighters.move("slime_idle", Fighters.strike(20, 1), Fighters.rest(10))
                            .withLoop(true)
                            .withHit(JAB.withHitstun(3).withHitstop(0))))
            .withPushbox(FIGHTER.pushbox()));

    private RuleCases() {}

    private static Animation jab(String name, Hit hit) {
        return Fighters.jab().withName(name).withHit(hit);
    }

    private static Animation heavy(String name) {
        return Fighters.move(name, Fighters.rest(11), Fighters.strike(4, 1), Fighters.rest(29))
                .withHit(Hit.plain(1, 25, 30, 22, 7, 0));
    }

    private static Animation tall(Animation move) {
        return move.withFrame(1, frame -> frame.correctBoxes(BoxKind.HIT, List.of(Box.of(TALL))));
    }

    private static Animation cancel(Animation move, String into, Cancel.On on) {
        return move.withFrame(
                1,
                frame -> frame.withLanes(lanes -> lanes.withCancels(List.of(new Cancel(new AnimationId(into), on)))));
    }

    private static Scenario at(int distance, Dummy dummy, String... moves) {
        return Scenario.of(MOVES, 0, MOVES, dummy, distance)
                .withCues(Stream.of(moves).map(AnimationId::new).map(Cue::of).toList());
    }

    private static Scenario close(Dummy dummy, String... moves) {
        return at(40, dummy, moves);
    }

    public static List<Case> all() {
        Dummy stands = Dummy.STANDS;
        Dummy high = stands.withBlocking(Dummy.Blocking.HIGH);
        Dummy low = stands.withBlocking(Dummy.Blocking.LOW);
        Dummy jumps = stands.withPosture(Dummy.Posture.JUMP);
        return List.of(
                new Case("a low beats a high guard", close(high, "sweep"), "5 sweep 10", -1, ""),
                new Case("a low guard stops it", close(low, "sweep"), "5 sweep 0 blocked", -3, ""),
                new Case("a high beats a low guard", close(low, "overhead"), "5 overhead 10", -1, ""),
                new Case("a blocked hit chips", close(high, "overhead"), "5 overhead 3 blocked", -3, ""),
                new Case("nothing stops an unblockable", close(Dummy.BLOCKS, "breaker"), "5 breaker 10", -1, ""),
                new Case(
                        "a low opens a high guard in blockstun",
                        close(high, "string", "sweep"),
                        "5 string 0 blocked, 10 sweep 10",
                        -1,
                        ""),
                new Case(
                        "an answer does not change the advantage",
                        close(Dummy.BLOCKS.withAnswer(new AnimationId("jab")), "heavy"),
                        "12 heavy 0 blocked, 39 dummy's jab 10",
                        -10,
                        ""),
                new Case("a throw beats a block", close(Dummy.BLOCKS, "grab"), "5 grab 10", -1, ""),
                new Case(
                        "a strike beats a throw",
                        close(stands.withOpener(new AnimationId("jab")), "grab"),
                        "5 dummy's jab 10",
                        1,
                        ""),
                new Case(
                        "two throws trade",
                        close(stands.withOpener(new AnimationId("grab")), "grab"),
                        "5 grab 10, 5 dummy's grab 10",
                        0,
                        ""),
                new Case("a throw misses blockstun", close(Dummy.BLOCKS, "tick", "grab"), "5 tick 0 blocked", -8, ""),
                new Case("a throw misses the air", close(jumps, "grab"), "", null, ""),
                new Case(
                        "a throw goes through armour",
                        close(stands.withOpener(new AnimationId("tank")), "grab"),
                        "5 grab 10 counter",
                        -1,
                        ""),
                new Case(
                        "immunity to strikes is none to throws",
                        close(stands.withOpener(new AnimationId("dodge")), "grab"),
                        "5 grab 10",
                        -1,
                        ""),
                new Case(
                        "immunity to strikes", close(stands.withOpener(new AnimationId("dodge")), "jab"), "", null, ""),
                new Case(
                        "immunity to throws", close(stands.withOpener(new AnimationId("shrug")), "grab"), "", null, ""),
                new Case(
                        "immunity to projectiles",
                        close(stands.withOpener(new AnimationId("shrug")), "cast"),
                        "",
                        null,
                        ""),
                new Case(
                        "armour takes the hit and goes on",
                        close(stands.withOpener(new AnimationId("tank")), "jab"),
                        "5 jab 10 counter, 12 dummy's tank 25",
                        2,
                        ""),
                new Case(
                        "a counter hit stuns for longer",
                        close(stands.withOpener(new AnimationId("heavy")), "stinger"),
                        "5 stinger 10 counter",
                        5,
                        ""),
                new Case("a hit repeats", close(stands, "drill"), "5 drill 10, 10 drill 10 x2, 15 drill 10 x3", -1, ""),
                new Case(
                        "a piercing shot repeats",
                        close(stands, "wave"),
                        "2 wave 10, 7 wave 10 x2, 12 wave 10 x3",
                        19,
                        ""),
                new Case(
                        "a cancel starts on the next tick",
                        close(stands, "chain", "heavy"),
                        "5 chain 10, 17 heavy 25 x2",
                        -2,
                        ""),
                new Case(
                        "a cancel on hit does not follow a block",
                        close(Dummy.BLOCKS, "chain", "heavy"),
                        "5 chain 0 blocked, 34 heavy 0 blocked",
                        -10,
                        ""),
                new Case(
                        "a shot's hit allows its swing's cancel",
                        close(stands, "cast", "jab").withWall(0),
                        "8 cast 10, 13 jab 10 x2",
                        -1,
                        "0 40"),
                new Case(
                        "a cancel may need no contact", at(100, stands, "feint", "anti_air"), "10 anti_air 10", -1, ""),
                new Case(
                        "the advantage is the last move's",
                        close(stands, "jab", "heavy"),
                        "5 jab 10, 34 heavy 25",
                        -2,
                        ""),
                new Case(
                        "a launch flies, lands and stays down", close(stands, "launcher"), "5 launcher 10", 18, "0 70"),
                new Case(
                        "a blocked launcher does not launch",
                        close(Dummy.BLOCKS, "launcher"),
                        "5 launcher 0 blocked",
                        -3,
                        "0 40"),
                new Case(
                        "a juggle leaves the flight as it was",
                        close(stands, "juggler", "anti_air"),
                        "5 juggler 10, 10 anti_air 10 x2",
                        13,
                        "0 70"),
                new Case(
                        "a jump cancel reaches the air",
                        close(stands, "lift").then(Cue.jump(1)).then(Cue.of(new AnimationId("dive"))),
                        "5 lift 10, 11 dive 10 x2",
                        12,
                        ""),
                new Case(
                        "nothing hits a fighter who is down",
                        close(stands, "launcher", "stomp"),
                        "5 launcher 10",
                        -26,
                        ""),
                new Case("a knockdown needs no launch", close(stands, "trip"), "5 trip 10", 13, "0 44"),
                new Case("a jumper who is hit drops", close(jumps, "anti_air"), "5 anti_air 10", -1, "0 40"),
                new Case("an air move does not start on the ground", close(stands, "dive"), "", null, ""),
                new Case(
                        "landing ends an air move",
                        at(70, stands)
                                .then(Cue.jump(0))
                                .then(Cue.of(new AnimationId("dive")).after(15)),
                        "21 dive 10",
                        14,
                        ""),
                new Case("a ground move waits for the ground", close(stands, "hop", "jab"), "15 jab 10", -1, ""),
                new Case(
                        "a jump covers its ticks at walking speed",
                        at(200, stands).then(Cue.jump(1)),
                        "",
                        null,
                        "57 200"),
                new Case("the target takes the pushback", close(stands, "shove"), "5 shove 10", -1, "0 60"),
                new Case(
                        "what a wall stops moves the attacker",
                        close(stands, "shove").withWall(6),
                        "5 shove 10",
                        -1,
                        "-14 46"),
                new Case(
                        "each turn of a loop is a swing",
                        close(stands, "shrug")
                                .withDefender(SLIME)
                                .then(Cue.of(new AnimationId("dodge")).after(30)),
                        "1 dummy's slime_idle 10, 31 dummy's slime_idle 10",
                        -64,
                        ""));
    }
}
