package hitsmith.project.draft;

import hitsmith.detect.AnimationArt;
import hitsmith.detect.BoxingStyle;
import hitsmith.detect.Regions;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Aspect;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.LearnedStyle;
import hitsmith.model.Provenance;
import hitsmith.project.Project;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a fighter's finished moves would change in its drafts. Nothing changes until some of it is taken.
 *
 * @param after with every lesson that helps, in every draft
 * @param changes by animation's index: the sides of it that would plainly change
 */
public record Lessons(Project before, Fighter after, Map<Integer, Set<Aspect>> changes) {
    public static Lessons of(Project project, Progress progress) {
        return of(project, EnumSet.allOf(Aspect.class), progress);
    }

    /** Only those sides are offered. */
    public static Lessons of(Project project, Set<Aspect> wanted, Progress progress) {
        Project taught = Drafting.taught(project, progress);
        Set<Aspect> learned = taught.fighter().draft().taught() == null
                ? Set.of()
                : BoxingStyle.of(project.fighter().draft().withTaught(null))
                        .differences(BoxingStyle.of(taught.fighter().draft()));
        if (Collections.disjoint(learned, wanted)) {
            return new Lessons(project, project.fighter(), Map.of());
        }
        Fighter after = Drafting.redraftedInPlace(taught, progress).fighter();
        Map<Integer, Set<Aspect>> changes = new TreeMap<>();
        for (int index = 0; index < after.animations().size(); index++) {
            Animation old = project.fighter().animations().get(index);
            Animation drafted = after.animations().get(index);
            for (Aspect aspect : learned) {
                if (wanted.contains(aspect)
                        && old.mirrorOf() == null
                        && IntStream.range(0, old.frames().size())
                                .anyMatch(i -> differs(
                                        aspect,
                                        old.frames().get(i),
                                        drafted.frames().get(i)))) {
                    changes.computeIfAbsent(index, any -> EnumSet.noneOf(Aspect.class))
                            .add(aspect);
                }
            }
        }
        return new Lessons(project, after, changes);
    }

    /** All that each side's teaching depends on, to tell when it must be done again. */
    public static Map<Aspect, Object> taughtFrom(Project project) {
        List<AnimationArt> art = DraftInput.art(project);
        return Stream.of(Aspect.values())
                .collect(Collectors.toMap(
                        aspect -> aspect,
                        aspect -> List.of(
                                project.fighter().artFacing(),
                                project.fighter().draft().withTaught(null),
                                art.stream()
                                        .flatMap(one -> one.lessons().entrySet().stream()
                                                .flatMap(lesson -> Stream.ofNullable(lesson.getValue()
                                                                .about(aspect))
                                                        .map(told -> List.of(
                                                                one.sprites()
                                                                        .get(lesson.getKey())
                                                                        .fingerprint(),
                                                                told))))
                                        .collect(Collectors.toSet()))));
    }

    /** Whether a person would see the difference. */
    public static boolean differs(Aspect aspect, Frame old, Frame drafted) {
        return switch (aspect) {
            case HURTBOXES -> !Regions.alike(Box.rects(old.hurtboxes()), Box.rects(drafted.hurtboxes()));
            case HITBOXES -> old.active() && !Regions.alike(Box.rects(old.hitboxes()), Box.rects(drafted.hitboxes()));
            case TIMING -> old.active() != drafted.active();
        };
    }

    /** The fighter with those sides of those animations changed. Later drafts use each lesson that was taken for any of them, so where it was turned down the draft is accepted as it is. */
    public Fighter taking(Map<Integer, Set<Aspect>> wanted) {
        Fighter fighter = before.fighter();
        Set<Aspect> taken = wanted.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
        if (taken.isEmpty()) {
            return fighter;
        }
        LearnedStyle style = BoxingStyle.of(fighter.draft())
                .taking(taken, BoxingStyle.of(after.draft()))
                .stored(List.of());
        return DraftMerge.consistent(
                before.with(fighter.withDraft(fighter.draft().withTaught(style))
                        .withPostures((taken.contains(Aspect.HURTBOXES) ? after : fighter).postures())
                        .withAnimations(IntStream.range(0, fighter.animations().size())
                                .mapToObj(index -> withRestAccepted(index, wanted.getOrDefault(index, Set.of()), taken))
                                .toList())),
                (index, frame) -> wanted.getOrDefault(index, Set.of()).contains(Aspect.TIMING));
    }

    private Animation withRestAccepted(int index, Set<Aspect> wanted, Set<Aspect> taken) {
        Animation animation = animation(index, wanted);
        List<Frame> old = before.fighter().animations().get(index).frames();
        List<Frame> drafts = after.animations().get(index).frames();
        for (Aspect aspect : changes.getOrDefault(index, Set.of())) {
            if (taken.contains(aspect) && !wanted.contains(aspect)) {
                animation = animation.withFrames(
                        IntStream.range(0, old.size())
                                .filter(i -> differs(aspect, old.get(i), drafts.get(i)))
                                .boxed()
                                .toList(),
                        frame -> switch (aspect) {
                            case HURTBOXES -> frame.withBoxes(BoxKind.HURT, frame.hurtboxes(), Provenance.ACCEPTED);
                            case HITBOXES -> frame.withBoxes(BoxKind.HIT, frame.hitboxes(), Provenance.ACCEPTED);
                            case TIMING -> frame.withActive(frame.active(), Provenance.ACCEPTED);
                        });
            }
        }
        return animation;
    }

    /** One animation with those sides changed. */
    public Animation animation(int index, Set<Aspect> aspects) {
        Animation old = before.fighter().animations().get(index);
        List<Frame> drafts = after.animations().get(index).frames();
        return aspects.isEmpty()
                ? old
                : old.withFrames(IntStream.range(0, drafts.size())
                        .mapToObj(i -> frame(old.frames().get(i), drafts.get(i), aspects))
                        .toList());
    }

    private static Frame frame(Frame old, Frame drafted, Set<Aspect> aspects) {
        Frame timed = aspects.contains(Aspect.TIMING) ? drafted : old;
        Frame boxed = (aspects.contains(Aspect.HITBOXES) && !drafted.hitboxes().isEmpty())
                        || (old.hitboxes().isEmpty() && timed.active())
                ? drafted
                : old;
        Frame frame = timed.withContent(boxed.content())
                .withDrawingBoxes((aspects.contains(Aspect.HURTBOXES) ? drafted : old).drawingBoxes());
        return timed.hitboxes().isEmpty()
                        || timed.equals(boxed)
                        || frame.boxSet(BoxKind.HIT).provenance() != Provenance.DRAFTED
                ? frame
                : frame.withHitboxNumbers(any -> timed.hitboxes().get(0).hit());
    }
}
