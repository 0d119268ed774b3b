package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.combat.Body;
import hitsmith.combat.Exchange;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Projectile;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.Slicing;
import hitsmith.model.trial.Dummy;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Exchanges for an engine to play, and what the sandbox says must come of each update.
 *
 * <p>A script line is "0 scale y x facing x facing" to place two fighters, or "1 drawn play play" for one update, where a
 * play is an animation's index or -1. A trace line has, for each fighter, its frame, boxes, point and launches; then the
 * contacts; then, if asked, the bounds of the first fighter's pixels, which are drawn to fill its hurtbox.
 */
final class Conformance {
    static final List<String> NAMES = List.of("idle", "hurt", "jab", "Jab", "end \"à\\b/c\" 'd'\n", "../class");

    private static final int LEFT = 200;
    private static final int FLOOR = 200;
    /** An odd width, and an origin well off its centre. */
    private static final int WIDTH = 75;

    private static final Point ORIGIN = new Point(23, 61);
    private static final Rect BODY = new Rect(16, 20, 18, 41);

    final List<String> script = new ArrayList<>();
    final List<String> expected = new ArrayList<>();
    private final Facing art;
    private final boolean renders;

    Conformance(Facing art, boolean renders) {
        this.art = art;
        this.renders = renders;
        for (int scale = 1; scale <= 2; scale++) {
            MoveSet moves = new MoveSet(fighter(scale));
            int lastHit = 42 * scale - 1;
            for (Facing facing : Facing.values()) {
                Scenario jab =
                        Scenario.of(moves, 2, moves, Dummy.STANDS, lastHit).withFacing(facing);
                add(jab, scale, 1, false);
                add(jab.withDistance(lastHit + 1), scale, 0, false);
                add(jab.withDummy(Dummy.STANDS.withOpener(jab.attacker().move(2).id())), scale, 2, false);
                add(jab.withCues(Scenario.opening(jab.attacker(), 3)).withDistance(38 * scale), scale, 3, true);
                add(jab.withCues(Scenario.opening(jab.attacker(), 4)).withDistance(45 * scale), scale, 1, false);
                add(jab.withCues(Scenario.opening(jab.attacker(), 5)).withDistance(3000), scale, 0, false);
            }
        }
    }

    private static Frame pose(int ticks, int lean) {
        return Frame.blank(0, ticks)
                .correctBoxes(
                        BoxKind.HURT, List.of(Box.of(BODY.moved(lean, 0)).withFields(Map.of("part", "\"torso\""))));
    }

    private static Frame striking(int ticks, int... hits) {
        return pose(ticks, 1)
                .withActive(true)
                .withPoints(Map.of("hand", new Point(52, 33)))
                .correctBoxes(
                        BoxKind.HIT,
                        IntStream.range(0, hits.length)
                                .mapToObj(i ->
                                        Box.of(new Rect(34, 30 + 7 * i, 20, 6)).withHit(hits[i]))
                                .toList());
    }

    /** At scale 2, the sandbox is given a fighter whose every length is doubled. */
    private Fighter fighter(int scale) {
        Projectile shot = Projectile.straight(new Point(50, 31), 2.5)
                .withVy(-1.125)
                .withGravity(0.05)
                .withLife(4)
                .withHit(2);
        List<List<Frame>> frames = List.of(
                List.of(pose(7, 0), pose(5, -1), pose(3, 0)),
                List.of(pose(2, -2), pose(3, 0)),
                List.of(
                        pose(4, -1),
                        striking(2, 1),
                        pose(6, 0)
                                .withPushbox(new Rect(
                                        (art == Facing.RIGHT ? -2 : -9) * scale, -20 * scale, 11 * scale, 20 * scale))),
                List.of(pose(2, -3), striking(3, 1, 1), pose(2, 0), striking(2, 2), striking(2, 2, 3), pose(3, 2)),
                List.of(
                        pose(3, 0).withMove(new Point(9, -6)),
                        striking(2, 1).withMove(new Point(-4, 6)),
                        pose(2, 0).withLanes(lanes -> lanes.withInvulnerable(true))),
                List.of(pose(2, 0), pose(3, 1).withProjectiles(List.of(shot, shot.withVx(-3))), pose(2, 0)));
        List<Animation> animations = new ArrayList<>();
        for (List<Frame> own : frames) {
            Animation animation = Animation.of(
                            NAMES.get(animations.size()),
                            WIDTH * scale,
                            64 * scale,
                            own.stream().map(frame -> placed(frame, scale)).toList())
                    .withOrigin(placed(ORIGIN, scale))
                    .withLoop(animations.isEmpty());
            animations.add(IntStream.rangeClosed(1, 3)
                    .mapToObj(id -> Hit.plain(id, 1, 9, 9, id + 1, 0))
                    .reduce(animation, Animation::withHit, (a, b) -> b));
        }
        return Fighter.of("hero", animations)
                .withArtFacing(art)
                .withPushbox(new Rect((art == Facing.RIGHT ? -4 : -7) * scale, -40 * scale, 11 * scale, 40 * scale));
    }

    private Point placed(Point point, int scale) {
        return new Point((art == Facing.RIGHT ? point.x() : WIDTH - point.x()) * scale, point.y() * scale);
    }

    private Frame placed(Frame frame, int scale) {
        UnaryOperator<List<Box>> boxes = list -> list.stream()
                .map(box -> {
                    Point corner = placed(
                            new Point(
                                    art == Facing.RIGHT
                                            ? box.bounds().x()
                                            : box.bounds().right(),
                                    box.bounds().y()),
                            scale);
                    return box.withShape(new Rect(
                            corner.x(),
                            corner.y(),
                            box.bounds().w() * scale,
                            box.bounds().h() * scale));
                })
                .toList();
        return frame.correctBoxes(BoxKind.HURT, boxes.apply(frame.hurtboxes()))
                .correctBoxes(BoxKind.HIT, boxes.apply(frame.hitboxes()))
                .withPoints(
                        frame.points().isEmpty()
                                ? Map.of()
                                : Map.of("hand", placed(frame.points().get("hand"), scale)))
                .withMove(new Point(
                        frame.move().x() * scale * art.sign(), frame.move().y() * scale))
                .withProjectiles(frame.projectiles().stream()
                        .map(shot -> shot.withFrom(placed(shot.from(), scale))
                                .withVx(shot.vx() * scale * art.sign())
                                .withVy(shot.vy() * scale)
                                .withGravity(shot.gravity() * scale)
                                .withRadius(shot.radius() * scale))
                        .toList());
    }

    Project project() {
        Fighter fighter = fighter(1);
        List<Clip> clips = new ArrayList<>();
        Fighter linked = fighter.withEachAnimation(animation -> {
            List<Frame> frames = new ArrayList<>();
            clips.add(Clip.ofSprites(
                    "clip" + clips.size(),
                    animation.frames().stream()
                            .map(frame -> {
                                Bitmap cell = new Bitmap(WIDTH, 64);
                                cell.fill(frame.hurtboxes().get(0).bounds(), -1);
                                frames.add(frame.withDrawing(frames.size()));
                                return Sprite.of(cell);
                            })
                            .toList()));
            return animation.withFrames(frames).withClip(new ClipLink(0, "clip" + (clips.size() - 1)));
        });
        return new Project(
                linked.withSources(
                        List.of(new ArtSource(List.of("drawn"), Slicing.AUTO, ArtSource.READER_VERSION, List.of()))),
                List.of(Art.of(clips)));
    }

    private void add(Scenario scenario, int scale, int contacts, boolean drawn) {
        Exchange exchange = Exchange.run(scenario);
        assertThat(exchange.contacts())
                .as("the exchange shows what it is meant to")
                .hasSize(contacts);
        List<FightState> states = new ArrayList<>(exchange.states());
        // Idle goes on long enough to loop.
        IntStream.range(0, drawn ? 20 : 2)
                .forEach(
                        more -> states.add(Fight.step(states.get(states.size() - 1), List.of(Input.NONE, Input.NONE))));
        script.add(line(Stream.of(
                0,
                scale,
                FLOOR,
                LEFT,
                scenario.facing().sign(),
                LEFT + states.get(0).body(1).x(),
                -scenario.facing().sign())));
        for (int update = 1; update < states.size(); update++) {
            FightState now = states.get(update);
            FightState before = states.get(update - 1);
            boolean draws = renders
                    && drawn
                    && !now.body(0).pose().equals(before.body(0).pose());
            script.add(line(Stream.of(1, draws ? 1 : 0, played(before, now, 0), played(before, now, 1))));
            List<Number> out = new ArrayList<>();
            IntStream.range(0, 2).forEach(fighter -> describe(before, now, fighter, out));
            now.contacts()
                    .forEach(contact ->
                            out.addAll(List.of(contact.by(), contact.hit().number())));
            now.body(0).hurtboxes().stream().filter(box -> draws).forEach(box -> describe(box.bounds(), out));
            expected.add(line(out.stream()));
        }
    }

    private static int played(FightState before, FightState now, int fighter) {
        Move shown = now.body(fighter).pose().move();
        boolean restarts = before.contacts().stream().anyMatch(contact -> contact.target() == fighter)
                || !shown.equals(before.body(fighter).pose().move());
        return restarts ? NAMES.indexOf(shown.name()) : -1;
    }

    private void describe(FightState before, FightState now, int fighter, List<Number> out) {
        Body body = now.body(fighter);
        out.add(body.pose().frame());
        Stream.of(
                        body.hurtboxes(),
                        body.pose().hitboxes().stream()
                                .map(strike -> body.motion().place(strike.shape()))
                                .toList(),
                        List.of(body.pushbox()))
                .flatMap(List::stream)
                .forEach(box -> describe(box.bounds(), out));
        Animation animation = body.pose().move().animation();
        animation
                .frames()
                .get(body.pose().frame())
                .points()
                .values()
                .forEach(point -> out.addAll(List.of(
                        LEFT
                                + body.x()
                                + (point.x() - animation.origin().x())
                                        * art.sign()
                                        * body.facing().sign(),
                        FLOOR + body.y() + point.y() - animation.origin().y())));
        now.shots().stream()
                .filter(shot -> shot.owner() == fighter && shot.id() > before.launched())
                .forEach(shot -> out.addAll(List.of(
                        LEFT + shot.position().x() / FinePoint.UNIT,
                        FLOOR + shot.position().y() / FinePoint.UNIT,
                        shot.flight().vx() * shot.facing().sign(),
                        shot.flight().vy(),
                        shot.flight().gravity(),
                        shot.radius(),
                        shot.flight().hit().number())));
    }

    private static void describe(Rect box, List<Number> out) {
        out.addAll(List.of(LEFT + box.x(), FLOOR + box.y(), box.w(), box.h()));
    }

    private static String line(Stream<? extends Number> numbers) {
        return numbers.map(String::valueOf).collect(Collectors.joining(" "));
    }
}
