package hitsmith.project.draft;

import hitsmith.art.clip.Clip;
import hitsmith.detect.AnimationArt;
import hitsmith.detect.Detector;
import hitsmith.detect.Lesson;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Frame;
import hitsmith.model.Heading;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import hitsmith.project.Project;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project as the detector takes it: pictures, and what a person has said about them. */
final class DraftInput {
    private DraftInput() {}

    static Detector detector(Project project) {
        return new Detector(art(project), project.fighter().draft());
    }

    static List<AnimationArt> art(Project project) {
        Set<AnimationId> shots = project.fighter().shotAnimations();
        return project.fighter().animations().stream()
                .map(animation ->
                        art(project, animation, !shots.contains(animation.id()) && animation.mirrorOf() == null))
                .toList();
    }

    private static AnimationArt art(Project project, Animation animation, boolean teaches) {
        Map<Integer, Point> strikes = new HashMap<>();
        Map<Integer, Lesson> lessons = new HashMap<>();
        // A hitbox that is always on says nothing about blows.
        boolean hurtsOnContact = animation.hurtsOnContact();
        for (int i = 0; i < animation.frames().size(); i++) {
            Frame frame = animation.frames().get(i);
            if (frame.strike() != null) {
                strikes.put(i, frame.strike());
            }
            boolean told = frame.timing().activeProvenance() != Provenance.DRAFTED
                    && frame.projectiles().isEmpty();
            Boolean active = told ? frame.strikes() : null;
            Lesson lesson = hurtsOnContact
                    ? new Lesson(taught(frame, BoxKind.HURT), null, null)
                    : new Lesson(taught(frame, BoxKind.HURT), taught(frame, BoxKind.HIT), active);
            if (teaches && project.cel(animation, frame) != null && !lesson.equals(new Lesson(null, null, null))) {
                lessons.put(i, lesson);
            }
        }
        Point origin = animation.originProvenance().settled() ? animation.origin() : pivot(project, animation);
        Heading heading = project.fighter().headingOf(animation);
        return new AnimationArt(
                animation.name(),
                heading == null ? null : heading.direction(),
                project.sprites(animation),
                attack(project, animation),
                origin,
                strikes,
                lessons);
    }

    /** Where an author has made hitboxes by hand, an animation that has none is no attack. */
    private static @Nullable Boolean attack(Project project, Animation animation) {
        Clip clip = project.clip(animation);
        if (animation.attack() != null || clip == null) {
            return animation.attack();
        }
        Predicate<Clip> boxed = one -> one.cels().stream()
                .anyMatch(
                        cel -> !cel.boxes().getOrDefault(BoxKind.HIT, List.of()).isEmpty());
        boolean scripted =
                clip.cels().stream().anyMatch(cel -> !cel.whenActive().isEmpty());
        boolean worked = animation.frames().stream()
                .anyMatch(frame ->
                        frame.active() && frame.timing().activeProvenance().settled());
        boolean others = animation.clip() != null
                && project.art().get(animation.clip().source()).clips().stream().anyMatch(boxed);
        return (others && !scripted && !worked && !boxed.test(clip)) ? Boolean.FALSE : null;
    }

    /** Boxes drawn in the art file are an artist's too. */
    private static @Nullable List<Rect> taught(Frame frame, BoxKind kind) {
        boolean drafted = frame.boxSet(kind).provenance() == Provenance.DRAFTED;
        return (drafted || frame.live(kind).isEmpty())
                ? null
                : frame.live(kind).stream().map(Box::bounds).toList();
    }

    static @Nullable Point pivot(Project project, Animation animation) {
        Clip clip = project.clip(animation);
        return clip == null ? null : clip.origin();
    }

    /** The side that the art's own hitboxes lie on, if they agree; otherwise null. */
    static @Nullable Facing facingOfHitboxes(Project project) {
        List<Integer> sides = project.art().stream()
                .flatMap(art -> art.ownClips().stream())
                .flatMap(clip -> {
                    Rect body = clip.cels().get(0).sprite().bounds();
                    Rect hits = Shape.around(clip.cels().stream()
                            .flatMap(cel -> Stream.concat(
                                    cel.whenActive().stream(),
                                    cel.boxes().getOrDefault(BoxKind.HIT, List.of()).stream()))
                            .toList());
                    int ahead = (body == null || hits == null) ? 0 : hits.x() + hits.right() - body.x() - body.right();
                    return (body == null || 2 * Math.abs(ahead) < body.w())
                            ? Stream.empty()
                            : Stream.of(Integer.signum(ahead));
                })
                .toList();
        int lean = sides.stream().mapToInt(side -> side).sum();
        return 2 * Math.abs(lean) <= sides.size() ? null : lean > 0 ? Facing.RIGHT : Facing.LEFT;
    }
}
