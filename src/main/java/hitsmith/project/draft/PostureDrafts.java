package hitsmith.project.draft;

import static java.util.Objects.requireNonNull;

import hitsmith.detect.FrameDraft;
import hitsmith.model.Animation;
import hitsmith.model.BodyStyle;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.Parts;
import hitsmith.model.Posture;
import hitsmith.model.Postures;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.ShapeType;
import hitsmith.model.id.AnimationId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A draft whose frames follow postures.
 *
 * @param fighter with the postures that were found
 */
record PostureDrafts(Fighter fighter, List<List<FrameDraft>> frames) {
    /** One drafted frame's parts, measured from the origin. */
    private record Seen(List<Box> parts, String posture) {}

    /** {@code drafts} is empty for an animation that was not drafted. Only a draft of the {@code whole} fighter changes a posture that it already has. */
    static PostureDrafts of(Fighter fighter, List<List<FrameDraft>> drafts, boolean whole) {
        Set<AnimationId> shots = fighter.shotAnimations();
        List<List<List<Box>>> parts = IntStream.range(0, drafts.size())
                .mapToObj(index -> parts(fighter, index, drafts.get(index), shots))
                .toList();
        int idle = Placement.resting(fighter);
        Posture stored = Postures.named(fighter, Posture.STANDING);
        List<List<Box>> firstFrames = parts.stream()
                .flatMap(animation -> drawn(animation).stream().limit(1))
                .toList();
        if (firstFrames.isEmpty()) {
            return new PostureDrafts(fighter, drafts);
        }
        List<List<Box>> resting = drawn(parts.get(idle));
        boolean afresh = stored == null || (whole && !resting.isEmpty());
        // With no idle, most moves still begin from standing.
        boolean rests =
                !resting.isEmpty() && Names.loops(fighter.animations().get(idle).name());
        List<Box> standing = stored == null || afresh
                ? PartTracking.usual(rests ? resting : firstFrames, rests)
                : stored.asDrafted();
        Rect figure = figure(standing);
        if (figure == null) {
            return new PostureDrafts(fighter, drafts);
        }
        PostureChoice choice = new PostureChoice(fighter, figure);
        List<List<Seen>> seen = IntStream.range(0, parts.size())
                .mapToObj(index -> seen(
                        fighter,
                        index,
                        drafts.get(index).stream().anyMatch(FrameDraft::active)
                                ? parts.get(index).stream()
                                        .map(frame -> PartTracking.withAHeadsWidth(frame, standing))
                                        .toList()
                                : parts.get(index),
                        choice))
                .toList();
        Fighter found = fighter;
        for (String name : Posture.USUAL) {
            List<Box> usual = name.equals(Posture.STANDING) && afresh
                    ? standing
                    : PartTracking.usual(
                            seen.stream()
                                    .flatMap(List::stream)
                                    .filter(one -> one.posture.equals(name))
                                    .map(Seen::parts)
                                    .toList(),
                            false);
            found = usual.isEmpty() ? found : withPosture(found, name, usual, afresh);
        }
        Fighter postured = found;
        return new PostureDrafts(
                postured,
                IntStream.range(0, drafts.size())
                        .mapToObj(index -> tracked(postured, index, seen.get(index), drafts.get(index)))
                        .toList());
    }

    /** A fresh draft in parts, as one box for each posture. The box is as wide as the body and as tall as all three, so the pixels are not needed. */
    static Fighter inOneBox(Fighter fighter) {
        List<Animation> animations = fighter.animations();
        PostureDrafts one = of(
                fighter.withDraft(fighter.draft().withBody(BodyStyle.ONE)).withPostures(List.of()),
                animations.stream()
                        .map(animation -> animation.frames().stream()
                                .map(PostureDrafts::inOneBox)
                                .toList())
                        .toList(),
                true);
        return one.fighter.withAnimations(IntStream.range(0, animations.size())
                .mapToObj(index -> {
                    Iterator<FrameDraft> drafts = one.frames.get(index).iterator();
                    return animations.get(index).withEachFrame(frame -> {
                        FrameDraft draft = drafts.next();
                        return draft.posture().isEmpty()
                                ? frame
                                : frame.withBoxes(BoxKind.HURT, draft.hurtboxes(), Provenance.DRAFTED)
                                        .withPosture(draft.posture());
                    });
                })
                .toList());
    }

    private static FrameDraft inOneBox(Frame frame) {
        Box body = frame.posture().isEmpty() || frame.boxSet(BoxKind.HURT).provenance() != Provenance.DRAFTED
                ? null
                : Parts.named(frame.hurtboxes(), Parts.BODY);
        Rect all = figure(frame.hurtboxes());
        return body == null || all == null
                ? FrameDraft.EMPTY
                : FrameDraft.EMPTY.withHurtboxes(List.of(body.withShape(
                        frame.posture().equals(Posture.LYING)
                                ? all
                                : new Rect(
                                        body.bounds().x(),
                                        all.y(),
                                        body.bounds().w(),
                                        all.h()))));
    }

    private static @Nullable Rect figure(List<Box> parts) {
        return Shape.around(Box.shapes(
                parts.stream().filter(part -> !part.name().equals(Parts.LIMB)).toList()));
    }

    private static List<List<Box>> parts(Fighter fighter, int index, List<FrameDraft> drafts, Set<AnimationId> shots) {
        Animation animation = fighter.animations().get(index);
        boolean figure = !shots.contains(animation.id());
        return drafts.stream()
                .map(draft -> figure && Parts.named(draft.hurtboxes(), Parts.BODY) != null
                        ? Parts.transformed(draft.hurtboxes(), Postures.from(fighter, animation))
                        : List.<Box>of())
                .toList();
    }

    private static List<List<Box>> drawn(List<List<Box>> frames) {
        return frames.stream().filter(parts -> !parts.isEmpty()).toList();
    }

    private static List<Seen> seen(Fighter fighter, int index, List<List<Box>> frames, PostureChoice choice) {
        List<@Nullable Rect> figures = new ArrayList<>();
        frames.forEach(parts -> figures.add(figure(parts)));
        List<String> postures =
                frames.isEmpty() ? List.of() : choice.of(fighter.animations().get(index), figures);
        return IntStream.range(0, frames.size())
                .mapToObj(i -> new Seen(
                        postures.get(i).equals(Posture.LYING) && Parts.named(frames.get(i), Parts.LEGS) != null
                                ? lying(requireNonNull(figures.get(i)), fighter.artFacing())
                                : frames.get(i),
                        postures.get(i)))
                .toList();
    }

    /** A fighter falls backward, so the head is behind. */
    private static List<Box> lying(Rect figure, Facing facing) {
        return Parts.inThirds(figure.transposed()).stream()
                .map(part -> {
                    Rect flat = part.bounds().transposed();
                    return part.withShape(
                            facing == Facing.RIGHT
                                    ? flat
                                    : flat.mirroredAbout(0).moved(figure.x() + figure.right(), 0));
                })
                .toList();
    }

    /** A posture that a person has changed keeps the parts that they started from, unless the style now has others. */
    private static Fighter withPosture(Fighter fighter, String name, List<Box> rects, boolean afresh) {
        List<Box> parts = shaped(fighter, rects);
        Posture old = Postures.named(fighter, name);
        if (old == null) {
            return Postures.stored(fighter, Posture.drafted(name, parts));
        }
        boolean otherParts = old.asDrafted().size() != parts.size();
        return otherParts || (afresh && old.found() == null) ? Postures.stored(fighter, old.redrafted(parts)) : fighter;
    }

    private static List<Box> shaped(Fighter fighter, List<Box> parts) {
        return fighter.draft().round()
                ? parts.stream()
                        .map(part -> part.shape() instanceof Rect rect
                                ? part.withShape(ShapeType.CAPSULE.filling(rect))
                                : part)
                        .toList()
                : parts;
    }

    /** A part keeps the name that a person gave it. */
    private static Box named(Box part, Posture posture) {
        return posture.asDrafted().stream()
                .filter(own -> own.id() == part.id())
                .findFirst()
                .map(own -> part.withName(own.name()))
                .orElse(part);
    }

    private static List<FrameDraft> tracked(Fighter fighter, int index, List<Seen> seen, List<FrameDraft> drafts) {
        Animation animation = fighter.animations().get(index);
        boolean loop = drafts.stream().noneMatch(FrameDraft::active) && Names.loops(animation.name());
        List<Box> usual =
                loop ? PartTracking.usual(drawn(seen.stream().map(Seen::parts).toList()), true) : List.of();
        List<FrameDraft> tracked = new ArrayList<>();
        List<Box> last = List.of();
        for (Seen frame : seen) {
            FrameDraft draft = drafts.get(tracked.size());
            Posture posture = Postures.named(fighter, frame.posture);
            if (posture == null || posture.asDrafted().isEmpty()) {
                tracked.add(draft);
                continue;
            }
            List<Box> found = posture.asDrafted().stream()
                    .map(part -> part.withName(Parts.draftedAs(part)))
                    .toList();
            last = fighter.draft().body() == BodyStyle.ONE
                    ? List.of(PartTracking.alone(frame.parts.get(0), found.get(0)))
                    : PartTracking.held(frame.parts, List.of(found, usual, last), loop);
            List<Box> boxes = Parts.carried(
                    shaped(fighter, last).stream()
                            .map(part -> named(part, posture))
                            .toList(),
                    posture.asDrafted(),
                    posture.hurtboxes());
            tracked.add(draft.withHurtboxes(Parts.transformed(boxes, Postures.onto(fighter, animation)))
                    .withPosture(posture.name()));
        }
        return tracked;
    }
}
