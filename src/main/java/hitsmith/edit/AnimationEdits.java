package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.AnimationGroup;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Heading;
import hitsmith.model.Names;
import hitsmith.model.Provenance;
import hitsmith.model.Review;
import hitsmith.model.Words;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds, splits, mirrors, renames, orders and deletes animations. */
public final class AnimationEdits {
    private AnimationEdits() {}

    /** A new animation made of the selected frames, after the current one. */
    public static EditState add(EditState work) {
        Animation source = work.hasAnimation() ? work.animation() : Animation.of("animation", 64, 64, List.of());
        List<Frame> frames = work.hasFrame()
                ? work.selection().frames().stream().map(source.frames()::get).toList()
                : List.of(Frame.blank(Frame.NO_DRAWING, 6));
        return insert(
                work,
                requireOwn(work.fighter(), source).withFrames(frames).withSetAside(List.of()),
                work.hasAnimation() ? source.name() + "_part" : "animation");
    }

    public static EditState duplicate(EditState work) {
        return work.hasAnimation()
                ? insert(work, work.animation(), work.animation().name())
                : work;
    }

    private static EditState insert(EditState work, Animation animation, String name) {
        List<Animation> animations = new ArrayList<>(work.fighter().animations());
        String free = Names.unique(name, work.fighter().names());
        int at = Math.min(animations.size(), work.selection().animation() + 1);
        animations.add(at, animation.withName(free).withId(AnimationId.fresh(free)));
        return new EditState(work.fighter().withStancesKept().withAnimations(animations), Selection.of(at, 0));
    }

    public static EditState rename(EditState work, String name) {
        return work.hasAnimation()
                ? work.with(renamed(work.fighter(), Map.of(work.selection().animation(), name.strip())))
                : work;
    }

    public static EditState delete(EditState work, List<Integer> indexes) {
        return work.hasAnimation()
                ? new EditState(work.fighter().withoutAnimations(indexes), Selection.of(indexes.get(0), 0))
                : work;
    }

    public static EditState each(EditState work, List<Integer> indexes, UnaryOperator<Animation> change) {
        return work.with(work.fighter().withAnimationsEdited(indexes, change));
    }

    /** From a name for each, with commas between, or from one pattern: {@code *} is the old name and {@code #} counts from 1. */
    public static EditState rename(EditState work, List<Integer> indexes, String typed) {
        List<String> given =
                Pattern.compile(",").splitAsStream(typed).map(String::strip).toList();
        if (given.size() != 1 && given.size() != indexes.size()) {
            throw new InputProblem(
                    "these are " + given.size() + " names, for " + Words.count(indexes.size(), "animation"));
        }
        List<String> names = IntStream.range(0, indexes.size())
                .mapToObj(i -> {
                    Animation old = work.fighter().animations().get(indexes.get(i));
                    String pattern = given.get(i % given.size());
                    Heading heading = work.fighter().headingOf(old);
                    if (given.size() > 1 || pattern.matches(".*[*#].*")) {
                        return pattern.replace("#", String.valueOf(i + 1)).replace("*", old.name());
                    }
                    return heading != null ? new Heading(pattern, heading.direction()).name() : pattern + "_" + (i + 1);
                })
                .toList();
        return work.with(renamed(
                work.fighter(),
                IntStream.range(0, names.size()).boxed().collect(Collectors.toMap(indexes::get, names::get))));
    }

    /** A name that says a direction takes the place of one that was set by hand. Under any other, an animation keeps the direction that it had. */
    private static Fighter renamed(Fighter fighter, Map<Integer, String> names) {
        List<Animation> animations = new ArrayList<>(fighter.withNames(names).animations());
        names.forEach((index, name) -> {
            Animation old = fighter.animations().get(index);
            Heading kept = fighter.fromAbove() ? old.givenHeading() : old.heading();
            animations.set(
                    index,
                    animations
                            .get(index)
                            .withHeading(Heading.in(name) == null || name.equals(old.name()) ? kept : null));
            if (old.attack() == null && Names.deniesAnAttack(name) && !Names.deniesAnAttack(old.name())) {
                animations.set(index, animations.get(index).withEachFrame(AnimationEdits::withoutDraftedBlow));
            }
        });
        return names.entrySet().stream()
                        .allMatch(name -> fighter.names().get(name.getKey()).equals(name.getValue()))
                ? fighter
                : fighter.withStancesKept().withAnimations(animations);
    }

    /** The frame on screen starts a new animation, after this one. */
    public static EditState split(EditState work) {
        Animation whole = requireOwn(work.fighter(), work.animation());
        int at = work.selection().frame();
        if (at == 0) {
            throw new InputProblem("go to the frame that should start the second part. It cannot be the first");
        }
        Animation second = whole.withFrames(
                        whole.frames().subList(at, whole.frames().size()))
                .withSetAside(List.of());
        return insert(
                work.withAnimation(first -> first.withFrames(whole.frames().subList(0, at))), second, whole.name());
    }

    private static Animation requireOwn(Fighter fighter, Animation animation) {
        if (animation.mirrorOf() != null) {
            throw new InputProblem("'" + animation.name() + "' is the mirror of '"
                    + fighter.nameOf(animation.mirrorOf()) + "', and follows it. Change that one");
        }
        return animation;
    }

    /** A new animation that is this one's mirror image, and follows it. */
    public static EditState addMirror(EditState work) {
        Animation source = requireOwn(work.fighter(), work.animation());
        Heading heading = work.fighter().headingOf(source);
        Heading turned = heading == null
                ? null
                : new Heading(heading.move(), heading.direction().mirrored());
        return insert(
                work,
                source.withMirrorOf(source.id()).withClip(null).withHeading(source.heading() == null ? null : turned),
                turned == null || turned.equals(heading) ? source.name() + "_mirror" : turned.name());
    }

    /** Null stops the following. A mirror that has no art of its own cannot stop. */
    public static EditState setMirrorOf(EditState work, @Nullable AnimationId source) {
        Animation own = work.animation();
        if (source == null
                && own.clip() == null
                && work.fighter().animations().stream()
                        .anyMatch(one -> one.id().equals(own.mirrorOf()) && one.clip() != null)) {
            throw new InputProblem("'" + own.name()
                    + "' has no art of its own, so it can only be a mirror. Delete it if it is not wanted");
        }
        if (source != null
                && work.fighter().animations().stream().anyMatch(one -> own.id().equals(one.mirrorOf()))) {
            throw new InputProblem("'" + own.name() + "' has a mirror of its own, so it cannot be one");
        }
        return work.withAnimation(animation -> animation.withMirrorOf(source));
    }

    /** Moves the animation past its neighbour in the list, which is the one before it for -1 and the one after it for 1. */
    public static EditState moveBy(EditState work, int step) {
        List<Integer> listed = AnimationGroup.order(work.fighter());
        int from = work.selection().animation();
        int place = listed.indexOf(from) + step;
        if (place < 0 || place >= listed.size()) {
            return work;
        }
        List<Animation> animations = new ArrayList<>(work.fighter().animations());
        animations.add(listed.get(place), animations.remove(from));
        Fighter moved = work.fighter().withStancesKept().withAnimations(animations);
        if (AnimationGroup.order(moved).indexOf(moved.indexOf(work.animation().id())) == listed.indexOf(from)) {
            throw new InputProblem("it is at the " + (step < 0 ? "top" : "foot") + " of its group");
        }
        return work.with(moved);
    }

    private static Frame withoutDraftedBlow(Frame frame) {
        boolean drafted = frame.boxSet(BoxKind.HIT).provenance() == Provenance.DRAFTED
                && frame.timing().activeProvenance() == Provenance.DRAFTED
                && frame.strike() == null;
        return drafted
                ? frame.withBoxes(BoxKind.HIT, List.of(), Provenance.DRAFTED)
                        .withActive(false)
                        .withReview(frame.review() instanceof Review.Note ? frame.review() : null)
                : frame;
    }
}
