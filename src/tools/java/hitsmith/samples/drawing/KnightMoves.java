package hitsmith.samples.drawing;

import static hitsmith.samples.drawing.Face.FIERCE;
import static hitsmith.samples.drawing.Face.PAINED;
import static hitsmith.samples.drawing.Keyframe.hold;
import static hitsmith.samples.drawing.Smears.COLD;

import java.util.List;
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
                drawn("stab", false, stab()),
                drawn("slash", false, slash()),
                drawn("flurry", false, flurry()));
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
}
