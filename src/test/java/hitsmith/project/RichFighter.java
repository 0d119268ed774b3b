package hitsmith.project;

import hitsmith.Drawings;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Dismissal;
import hitsmith.model.ExportSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Heading;
import hitsmith.model.Hit;
import hitsmith.model.Lanes;
import hitsmith.model.Launch;
import hitsmith.model.LearnedStyle;
import hitsmith.model.Parts;
import hitsmith.model.Physics;
import hitsmith.model.Posture;
import hitsmith.model.Projectile;
import hitsmith.model.Review;
import hitsmith.model.Role;
import hitsmith.model.SetAside;
import hitsmith.model.Stance;
import hitsmith.model.Threat;
import hitsmith.model.Traits;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Join;
import hitsmith.model.source.NodeRole;
import hitsmith.model.source.SheetMarks;
import hitsmith.model.source.Slicing;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import hitsmith.model.trial.Expectation;
import hitsmith.model.trial.Press;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A fighter that has a value for every component of every record. */
final class RichFighter {
    private static final AnimationId JAB = new AnimationId("jab");
    private static final AnimationId KICK = new AnimationId("kick");
    private static final BoxKind PICKUP = BoxKind.own("pickup", 0x123456);
    private static final Map<String, String> FIELDS = Map.of("sound", "clang");
    private static final Rect AREA = new Rect(2, 3, 10, 12);
    private static final Point SPOT = new Point(30, 31);

    private static final List<Box> PARTS = Stream.of(AREA, new Circle(SPOT, 4), new Capsule(SPOT, new Point(40, 35), 3))
            .map(shape -> Parts.of(Parts.BODY, shape).withFields(FIELDS))
            .toList();

    private RichFighter() {}

    static Fighter in(Path folder) {
        Drawings.strip(folder.resolve("art"), "jab", 1, 20, 3, 4);
        Drawings.strip(folder.resolve("art"), "kick", 5, 22, 6);
        Drawings.strip(folder.resolve("art"), "turn", 7, 8);
        Fighter drafted = Drawings.open(folder.resolve("art"), Slicing.AUTO).fighter();
        Slicing slicing = new Slicing(
                new Grid(64, 64, 1, 1, 2, 2),
                Slicing.Layout.PICKED,
                Backdrop.of(0x102030),
                12,
                List.of("one"),
                List.of(List.of(new Point(1, 2))),
                List.of(new Join("both", List.of(new Join.Part("jab", SPOT), new Join.Part("kick", Point.ZERO)))),
                new SheetMarks(AREA, List.of(AREA), List.of(AREA)),
                Map.of(":step()", NodeRole.parse("event:step")));
        return drafted.withAnimation(0, RichFighter::move)
                .withAnimation(2, one -> one.withMirrorOf(KICK))
                .withSources(List.of(
                        drafted.sources().get(0).withSlicing(slicing),
                        drafted.sources()
                                .get(0)
                                .withPaths(List.of(folder.resolve("more").toString()))))
                .withKinds(List.of(BoxKind.own("unused", 0x654321), PICKUP))
                .withPhysics(new Physics(2.0, 9.0, 0.5))
                .withRole(Role.ENEMY)
                .withTraits(new Traits(40, 5, true, true, 7))
                .withEncounters(List.of(new Encounter(
                        "Ambush",
                        Perspective.BELT,
                        List.of(new Entrant(
                                folder.resolve("other.hitsmith").toString(),
                                2,
                                30,
                                4,
                                Entrant.Habit.KEYBOARD,
                                JAB,
                                50)),
                        List.of(new Press(3, -1, 0, true, false, KICK)))))
                .withStance(Stance.IDLE, KICK)
                .withPostures(List.of(new Posture("sliding", PARTS, AREA, PARTS)))
                .withDraft(drafted.draft()
                        .withNotBody(List.of(0x112233))
                        .withLike(new LearnedStyle(List.of("monk"), "net", List.of(0.25))))
                .withDismissed(Set.of(new Dismissal("infinite", JAB, "all")))
                .withExpectations(List.of(new Expectation(
                        Expectation.Question.CONTACT,
                        List.of(new Cue(JAB, 0, 3), new Cue(AnimationId.NONE, -1, 2)),
                        folder.resolve("other.hitsmith").toString(),
                        new Dummy(Dummy.Posture.STAND, Dummy.Blocking.ANY, JAB, KICK),
                        30,
                        40,
                        "",
                        "hits")))
                .withExport(new ExportSettings("love", folder.resolve("game").toString(), false, false, false))
                .withUnknownKeys(Map.of("/studio", "1"));
    }

    private static Animation move(Animation jab) {
        List<Box> shapes = Stream.of(AREA, new Circle(SPOT, 4), new Capsule(SPOT, new Point(40, 35), 3))
                .map(shape -> Box.of(shape).withFields(FIELDS))
                .toList();
        Projectile shot = Projectile.straight(SPOT, 2)
                .withAnimation(KICK)
                .withLeeway(3)
                .withHoming(new Projectile.Homing(new Point(90, 30), 20));
        Frame blow = jab.frames()
                .get(1)
                .correctBoxes(BoxKind.HIT, shapes)
                .correctBoxes(BoxKind.HURT, shapes)
                .correctBoxes(PICKUP, shapes)
                .correctActive(true)
                .withStrike(SPOT)
                .withPosture("sliding")
                .offsetTo(new Point(2, -1))
                .withPoints(Map.of("hand", SPOT))
                .withProjectiles(List.of(shot))
                .withPushbox(AREA)
                .withFields(FIELDS)
                .withReview(new Review.Note("look"))
                .withLanes(lanes -> new Lanes(
                        false,
                        Set.of(Threat.THROW),
                        true,
                        List.of(new Cancel(KICK, Cancel.On.HIT)),
                        List.of("whoosh")));
        return jab.withFrames(List.of(
                        jab.frames().get(0).withReview(new Review.Unsure(Review.Doubt.FACING, 50)),
                        blow,
                        jab.frames().get(2).withReview(new Review.RivalStart(1, 40)),
                        jab.frames().get(2).withId("again").withReview(Review.ArtChange.REDRAWN)))
                .withSetAside(List.of(new SetAside(jab.frames().get(3).correctTicks(9), 2)))
                .withTuning(jab.tuning()
                        .withHit(Hit.standard(1)
                                .withLaunch(new Launch(1, -4))
                                .withDepth(9)
                                .withFields(FIELDS))
                        .withHitId(1, "first"))
                .withAttack(true)
                .withFields(FIELDS)
                .withPushbox(AREA)
                .withHeading(new Heading("punch", Direction.DOWN));
    }
}
