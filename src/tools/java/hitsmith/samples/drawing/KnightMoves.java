package hitsmith.samples.drawing;

import static hitsmith.samples.drawing.Face.FIERCE;
import static hitsmith.samples.drawing.Face.PAINED;
import static hitsmith.samples.drawing.Keyframe.hold;
import static hitsmith.samples.drawing.Smears.COLD;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The knight's poses and timing. */
final class KnightMoves {
    private KnightMoves() {}

    static List<DrawnAnimation> all() {
        return List.of(
                drawn("idle", true, IntStream.range(0, 6).mapToObj(KnightMoves::breathing)),
                drawn("walk", true, IntStream.range(0, 8).mapToObj(KnightMoves::walking)),
                drawn("hurt", false, hurt()),
                drawn("block", false, block()),
                drawn("crouch", false, Stream.of(hold(10, crouched()))),
                drawn("jump", false, jump()),
                drawn("knockdown", false, knockdown()),
                drawn("stab", false, stab()),
                drawn("slash", false, slash()),
                drawn("flurry", false, flurry()),
                drawn("sweep", false, sweep()),
                drawn("rise", false, rise()),
                drawn("air_slash", false, airSlash()),
                drawn("throw", false, toss()));
    }

    /** The same knight as an action game's hero, who needs few moves and a dodge. */
    static List<DrawnAnimation> asAHero() {
        List<DrawnAnimation> own = new ArrayList<>(all().subList(0, 3));
        own.addAll(List.of(
                drawn("jump", false, jump()),
                drawn("death", false, knockdown()),
                drawn("slash", false, slash()),
                drawn("air_slash", false, airSlash()),
                drawn("dodge", false, dodge())));
        return own;
    }

    private static Stream<Keyframe> dodge() {
        Supplier<Pose> dashing = () -> crouched()
                .body(3, 13, 9)
                .feet(-19, 12)
                .hands(-13, 19, 14, 20)
                .sword(178)
                .face(FIERCE);
        return Stream.of(
                hold(3, crouched().body(0, 15, 5)),
                hold(7, dashing.get().wind(1.1, 0.2)).advances(36),
                hold(7, dashing.get().feet(-16, 15).wind(1, 0.6)).advances(28),
                hold(8, crouched().body(1, 16, 3).wind(0.4, 0.9)).advances(4));
    }

    private static DrawnAnimation drawn(String name, boolean loop, Stream<Keyframe> keys) {
        return new DrawnAnimation(
                name, loop, keys.map(key -> key.draw(new KnightPainter())).toList());
    }

    private static Pose stance() {
        return new Pose()
                .body(0, 24, 1)
                .feet(-11, 8)
                .hands(-6, 24, 14, 35)
                .sword(-8)
                .wind(0.15, 0);
    }

    private static Pose lunge() {
        return stance().body(5, 21, 6).feet(-15, 16).twist(1).face(FIERCE);
    }

    private static Keyframe breathing(int frame) {
        List<Integer> sink = List.of(0, 0, 1, 1, 1, 0);
        // The hands follow the chest a frame late, which gives them weight.
        int lag = sink.get((frame + 5) % 6);
        return hold(
                8,
                stance().body(0, 24 - sink.get(frame), 1)
                        .hands(-6, 24 - lag, 14, 35 - lag)
                        .wind(0.15, frame / 6.0));
    }

    private static Keyframe walking(int frame) {
        int rise = List.of(0, 1, 2, 1).get(frame % 4);
        double swing = StrictMath.rint(1.4 * Vec.heading(45.0 * frame).x());
        return hold(
                6,
                stance().body(0, 23 + rise, 2)
                        .stride(frame / 8.0)
                        .hands(swing - 5, 23 + rise, 15 - swing, 34 + rise)
                        .wind(0.35, frame / 4.0));
    }

    private static Stream<Keyframe> hurt() {
        return Stream.of(
                hold(
                        4,
                        stance().body(-2, 24, -6)
                                .farAnkle(9, 6, 25)
                                .hands(-17, 28, 10, 38)
                                .sword(125)
                                .face(PAINED)
                                .wind(-0.3, 0.2)),
                hold(
                        7,
                        stance().body(-5, 22, -4)
                                .feet(-13, 7)
                                .hands(-13, 22, 6, 32)
                                .sword(-18)
                                .face(PAINED)
                                .wind(-0.1, 0.5)),
                hold(
                        6,
                        stance().body(-2, 22, 2)
                                .feet(-12, 8)
                                .hands(-7, 21, 13, 32)
                                .sword(-12)
                                .wind(0.1, 0.8)));
    }

    private static Stream<Keyframe> block() {
        return Stream.of(
                hold(
                        4,
                        stance().body(-1, 22, 2)
                                .feet(-12, 8)
                                .hands(-15, 26, 14, 38)
                                .sword(130)
                                .wind(0.3, 0.2)),
                hold(
                        10,
                        stance().body(-3, 20, 4)
                                .feet(-17, 8)
                                .hands(-15, 23, 13, 36)
                                .sword(145)
                                .face(FIERCE)
                                .wind(0.45, 0.6)));
    }

    private static Stream<Keyframe> stab() {
        return Stream.of(
                hold(
                        3,
                        stance().body(-2, 23, -1)
                                .hands(-10, 24, 12, 36)
                                .sword(0)
                                .wind(0.1, 0.2)),
                hold(
                        3,
                        stance().body(-3, 22, -2)
                                .farAnkle(9, 6, 10)
                                .hands(-16, 26, 11, 37)
                                .sword(0)
                                .face(FIERCE)
                                .wind(0, 0.4)),
                hold(3, lunge().hands(30, 34, -3, 30).sword(0).wind(0.9, 0.6))
                        .with(COLD.thrust(new Vec(66, 34), 36, 7))
                        .strikes(1, KnightPainter::sword)
                        .advances(4),
                hold(5, lunge().hands(27, 33, -2, 29).sword(0).wind(0.65, 0.85)),
                hold(
                        6,
                        stance().body(2, 23, 3)
                                .feet(-11, 11)
                                .twist(0.4)
                                .hands(7, 24, 16, 35)
                                .sword(-4)
                                .wind(0.3, 0.1)));
    }

    private static Stream<Keyframe> slash() {
        Vec pivot = new Vec(12, 34);
        return Stream.of(
                hold(
                        4,
                        stance().body(-2, 22, -1)
                                .hands(-14, 36, 12, 32)
                                .sword(100)
                                .wind(0.1, 0.1)),
                hold(
                                7,
                                stance().body(-4, 24, -4)
                                        .farAnkle(8, 8, -10)
                                        .hands(-17, 53, 9, 36)
                                        .sword(155)
                                        .face(FIERCE)
                                        .wind(-0.05, 0.3))
                        .with(COLD.glint(new Vec(-40, 64), 7)),
                hold(
                                3,
                                stance().body(1, 25, 2)
                                        .farAnkle(13, 7, 15)
                                        .hands(-5, 57, 12, 31)
                                        .sword(115)
                                        .face(FIERCE)
                                        .wind(0.4, 0.5))
                        .with(COLD.crescent(new Vec(0, 46), new Vec(42, 40), 165, 115, 8))
                        .advances(2),
                hold(3, lunge().hands(28, 27, -3, 31).sword(-22).wind(1, 0.7))
                        .with(COLD.crescent(pivot, new Vec(48, 47), 115, -24, 21))
                        .strikes(1, KnightPainter::sword)
                        .advances(5),
                hold(3, lunge().body(6, 18, 8).hands(26, 18, -2, 31).sword(-32).wind(1.1, 0.95))
                        .with(COLD.crescent(pivot, new Vec(48, 47), 22, -39, 11))
                        .strikes(1, KnightPainter::sword),
                hold(10, lunge().body(5, 19, 7).hands(23, 18, -2, 28).sword(-33).wind(0.5, 0.2)),
                hold(
                        8,
                        stance().body(2, 22, 3)
                                .feet(-11, 11)
                                .twist(0.4)
                                .hands(5, 21, 16, 33)
                                .sword(-16)
                                .wind(0.2, 0.5)));
    }

    private static Stream<Keyframe> flurry() {
        return Stream.of(
                hold(
                        4,
                        stance().body(-1, 23, -1)
                                .hands(-13, 37, 12, 33)
                                .sword(95)
                                .wind(0.1, 0.1)),
                hold(
                        4,
                        stance().body(-2, 23, -2)
                                .hands(-15, 48, 11, 33)
                                .sword(140)
                                .face(FIERCE)
                                .wind(0.1, 0.3)),
                hold(
                                3,
                                lunge().body(3, 22, 4)
                                        .feet(-11, 13)
                                        .hands(22, 29, -4, 30)
                                        .sword(-18)
                                        .wind(0.7, 0.5))
                        .with(COLD.crescent(new Vec(10, 33), new Vec(42, 30), 95, -25, 15))
                        .strikes(1, KnightPainter::sword)
                        .advances(3),
                hold(
                        3,
                        lunge().body(3, 21, 5)
                                .feet(-11, 13)
                                .hands(16, 21, -4, 30)
                                .sword(-38)
                                .wind(0.5, 0.7)),
                hold(
                        3,
                        stance().body(1, 20, 4)
                                .feet(-11, 13)
                                .hands(-7, 21, 16, 31)
                                .sword(200)
                                .face(FIERCE)
                                .wind(0.35, 0.9)),
                hold(
                                3,
                                lunge().body(4, 24, 2)
                                        .feet(-10, 13)
                                        .hands(23, 44, -6, 29)
                                        .sword(35)
                                        .wind(0.7, 0.1))
                        .with(COLD.crescent(new Vec(12, 37), new Vec(43, 33), -85, 42, 15))
                        .strikes(2, KnightPainter::sword)
                        .advances(3),
                hold(
                        4,
                        stance().body(2, 25, -1)
                                .feet(-10, 13)
                                .twist(0.9)
                                .hands(16, 51, -8, 30)
                                .sword(80)
                                .wind(0.45, 0.3)),
                hold(
                                5,
                                stance().body(-3, 21, -3)
                                        .farAnkle(10, 6, 10)
                                        .hands(-17, 25, 10, 36)
                                        .sword(0)
                                        .face(FIERCE)
                                        .wind(0.05, 0.5))
                        .with(COLD.glint(new Vec(12, 25), 6)),
                hold(
                                4,
                                lunge().body(6, 19, 7)
                                        .feet(-14, 18)
                                        .hands(32, 32, -2, 29)
                                        .sword(0)
                                        .wind(1.05, 0.7))
                        .with(COLD.thrust(new Vec(69, 32), 40, 8))
                        .strikes(3, KnightPainter::sword)
                        .advances(6),
                hold(8, lunge().hands(26, 31, -2, 28).sword(-5).wind(0.6, 0.95)),
                hold(
                        7,
                        stance().body(2, 23, 3)
                                .feet(-11, 11)
                                .twist(0.4)
                                .hands(7, 24, 16, 35)
                                .sword(-4)
                                .wind(0.3, 0.2)));
    }

    private static Pose crouched() {
        return stance().body(-1, 12, 4)
                .feet(-12, 9)
                .hands(-3, 16, 16, 23)
                .sword(4)
                .wind(0.25, 0.3);
    }

    private static Pose airborne() {
        return stance().body(0, 26, 2)
                .nearAnkle(-7, 11, -45)
                .farAnkle(7, 15, -25)
                .hands(-9, 30, 14, 38)
                .sword(20);
    }

    private static Stream<Keyframe> jump() {
        return Stream.of(
                hold(
                        8,
                        stance().body(0, 27, 0)
                                .nearAnkle(-5, 5, -60)
                                .farAnkle(7, 11, -40)
                                .hands(-10, 27, 13, 41)
                                .sword(-25)
                                .wind(0.1, 0.2)),
                hold(14, airborne().wind(0.4, 0.5)),
                hold(
                        12,
                        stance().body(0, 26, 1)
                                .nearAnkle(-8, 6, -30)
                                .farAnkle(8, 7, -15)
                                .hands(-11, 33, 15, 39)
                                .sword(35)
                                .wind(0.7, 0.8)));
    }

    private static Stream<Keyframe> knockdown() {
        Supplier<Pose> flat =
                () -> stance().body(0, 25, -1).twist(0.5).face(PAINED).wind(-0.6, 0.2);
        return Stream.of(
                hold(
                                5,
                                flat.get()
                                        .nearAnkle(5, 7, 10)
                                        .farAnkle(13, 9, 20)
                                        .hands(9, 45, 13, 36)
                                        .sword(60))
                        .onItsBack(),
                hold(
                                15,
                                flat.get()
                                        .nearAnkle(-4, 4, 0)
                                        .farAnkle(-2, 9, -10)
                                        .hands(-4, 26, 7, 31)
                                        .sword(-88))
                        .onItsBack());
    }

    private static Stream<Keyframe> sweep() {
        Supplier<Pose> low =
                () -> crouched().body(4, 11, 7).feet(-15, 15).twist(1).face(FIERCE);
        return Stream.of(
                hold(4, crouched().hands(-12, 17, 14, 23).sword(175)),
                hold(
                        5,
                        crouched()
                                .body(-3, 12, 1)
                                .hands(-16, 16, 12, 23)
                                .sword(188)
                                .face(FIERCE)
                                .wind(0, 0.5)),
                hold(3, low.get().hands(26, 12, -2, 20).sword(-6).wind(1, 0.7))
                        .with(COLD.crescent(new Vec(14, 13), new Vec(48, 10), -150, 0, 22))
                        .strikes(1, KnightPainter::sword)
                        .advances(3),
                hold(11, low.get().hands(23, 14, -2, 20).sword(8).wind(0.5, 0.9)),
                hold(
                        9,
                        crouched()
                                .body(1, 16, 4)
                                .twist(0.4)
                                .hands(6, 19, 16, 27)
                                .sword(0)));
    }

    private static Stream<Keyframe> rise() {
        Vec pivot = new Vec(10, 35);
        return Stream.of(
                hold(
                        4,
                        stance().body(-1, 19, 3)
                                .hands(-10, 19, 13, 30)
                                .sword(200)
                                .wind(0.1, 0.1)),
                hold(
                                4,
                                crouched()
                                        .body(1, 15, 6)
                                        .hands(-8, 15, 15, 26)
                                        .sword(192)
                                        .face(FIERCE)
                                        .wind(0.3, 0.3))
                        .advances(3),
                hold(
                                4,
                                lunge().body(4, 26, 1)
                                        .feet(-11, 12)
                                        .hands(21, 46, -7, 30)
                                        .sword(48)
                                        .wind(0.8, 0.6))
                        .with(COLD.crescent(pivot, new Vec(42, 34), -75, 52, 18))
                        .strikes(1, KnightPainter::sword)
                        .advances(5),
                hold(
                                7,
                                lunge().body(3, 27, -2)
                                        .feet(-9, 11)
                                        .hands(11, 55, -9, 31)
                                        .sword(92)
                                        .wind(0.6, 0.9))
                        .with(COLD.glint(new Vec(10, 80), 5)),
                hold(
                        7,
                        stance().body(2, 24, 1)
                                .feet(-10, 10)
                                .twist(0.5)
                                .hands(8, 38, 12, 32)
                                .sword(55)
                                .wind(0.3, 0.2)),
                hold(6, stance().body(1, 23, 2).hands(0, 27, 14, 34).sword(12).wind(0.2, 0.4)));
    }

    private static Stream<Keyframe> airSlash() {
        return Stream.of(
                hold(3, airborne().hands(-12, 44, 12, 35).sword(115).wind(0.3, 0.1)),
                hold(
                        3,
                        airborne()
                                .body(-1, 27, -2)
                                .hands(-10, 54, 11, 35)
                                .sword(150)
                                .face(FIERCE)
                                .wind(0.4, 0.3)),
                hold(
                                5,
                                airborne()
                                        .body(2, 25, 7)
                                        .twist(1)
                                        .hands(24, 26, -4, 32)
                                        .sword(-35)
                                        .face(FIERCE)
                                        .wind(1, 0.6))
                        .with(COLD.crescent(new Vec(9, 33), new Vec(43, 36), 100, -38, 17))
                        .strikes(1, KnightPainter::sword),
                hold(
                        10,
                        airborne()
                                .body(1, 25, 5)
                                .twist(0.8)
                                .hands(15, 24, -2, 31)
                                .sword(-42)
                                .wind(0.6, 0.9)));
    }

    private static Stream<Keyframe> toss() {
        return Stream.of(
                hold(
                        4,
                        stance().body(1, 22, 3)
                                .hands(-11, 24, 18, 34)
                                .sword(170)
                                .wind(0.2, 0.1)),
                hold(
                                3,
                                stance().body(5, 21, 7)
                                        .feet(-12, 14)
                                        .hands(-9, 25, 31, 33)
                                        .sword(172)
                                        .face(FIERCE)
                                        .wind(0.7, 0.4))
                        .strikes(1, pose -> Shape.disc(pose.farArm().end(), 8))
                        .advances(3),
                hold(
                        9,
                        stance().body(4, 26, 1)
                                .feet(-11, 12)
                                .hands(-11, 27, 21, 52)
                                .sword(195)
                                .face(FIERCE)
                                .wind(0.9, 0.7)),
                hold(
                        8,
                        stance().body(2, 24, 2)
                                .feet(-11, 11)
                                .hands(-9, 25, 18, 43)
                                .sword(215)
                                .wind(0.4, 0.9)),
                hold(8, stance().body(1, 23, 1).hands(-7, 24, 15, 36).sword(-30).wind(0.2, 0.2)));
    }
}
