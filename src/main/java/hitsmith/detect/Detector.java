package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Sprite;
import hitsmith.io.Progress;
import hitsmith.model.Box;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.LearnedStyle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Drafts a fighter's boxes by the method that the settings name, and learns from the frames that are finished. */
public final class Detector {
    /** Enough to learn a style from, and quick enough to do again after every correction. */
    private static final int LESSON_FRAMES = 150;

    private static final int TEACHERS_FRAMES = 600;
    /** Art is rarely drawn facing left, so that needs this much more than even odds. */
    private static final double LEFT_HANDICAP = 1;

    private static final double CLEAR_FACING = 2;
    /** More than this do not change the choice of facing. */
    private static final int MIRRORED_FRAMES = 96;

    /** A finished fighter, to learn from. */
    public record Teacher(String name, List<AnimationArt> art, Facing facing, List<Integer> notBody) {}

    private final List<AnimationArt> art;
    private final DraftSettings settings;
    private final @Nullable RestPose rest;
    private final KnownHurtboxes known;

    public Detector(List<AnimationArt> art, DraftSettings settings) {
        this.art = art;
        this.settings = settings;
        rest = RestPose.of(art, settings.notBody());
        known = settings.taught() != null && BoxingStyle.of(settings).fixedHurtboxes
                ? KnownHurtboxes.in(art)
                : KnownHurtboxes.NONE;
    }

    /** The style of a game's finished fighters, in a form that a project can keep. */
    public static LearnedStyle styleOf(List<Teacher> teachers, Progress progress) {
        Teaching teaching = new Teaching(BoxingStyle.USUAL);
        for (Teacher teacher : teachers) {
            RestPose own = RestPose.of(teacher.art(), teacher.notBody());
            if (own != null) {
                teaching.add(teacher.art(), own, teacher.facing(), TEACHERS_FRAMES / teachers.size(), progress);
            }
        }
        return teaching.teach(DraftSettings.STANDARD, false)
                .stored(teachers.stream().map(Teacher::name).toList());
    }

    /** The style that the fighter starts from, with each lesson of its finished frames that holds up on moves that it was not taught from. */
    public BoxingStyle learn(Facing facing, Progress progress) {
        BoxingStyle start = BoxingStyle.of(settings.like());
        if (rest == null || art.stream().allMatch(one -> one.lessons().isEmpty())) {
            return start;
        }
        Teaching teaching = new Teaching(start);
        teaching.add(art, rest, facing, LESSON_FRAMES, progress);
        return teaching.teach(settings, !KnownHurtboxes.in(art).equals(KnownHurtboxes.NONE));
    }

    /** Drafts every animation. A null facing is judged from the art. */
    public Draft draft(@Nullable Facing facing, Progress progress) {
        if (facing != null || rest == null || settings.method() == DraftSettings.Method.CLASSIC) {
            return draft(requireNonNullElse(facing, Facing.RIGHT), index -> true, progress);
        }
        List<AutoMethod> right = drafts(rest, Facing.RIGHT, progress);
        double odds = lean(
                IntStream.range(0, art.size()).boxed().toList(),
                i -> right.get(i).facesThisWay());
        // Art that plainly faces right is not looked at again in a mirror.
        double lead = odds > CLEAR_FACING ? 2 * odds : leadOverTheMirror(right, rest);
        List<AutoMethod> chosen = lead < 0 ? drafts(rest, Facing.LEFT, progress) : right;
        List<List<FrameDraft>> frames = IntStream.range(0, art.size())
                .mapToObj(i -> withKnownHurtboxes(art.get(i), chosen.get(i).frames()))
                .toList();
        return placed(lead < 0 ? Facing.LEFT : Facing.RIGHT, Math.abs(lead) > CLEAR_FACING, frames);
    }

    /** Drafts some animations. */
    public Draft draft(Facing facing, IntPredicate wanted, Progress progress) {
        List<List<FrameDraft>> frames = new ArrayList<>();

        for (int i = 0; i < art.size(); i++) {
            progress.report("Drafting " + art.get(i).name(), i, art.size());
            // Only the net can follow a click.
            if (wanted.test(i)
                    && (settings.method() == DraftSettings.Method.AUTO
                            || !art.get(i).strikes().isEmpty())) {

                frames.add(draft(i, facing, ClickReading.LIMB, within(progress, i)));
            } else {
                frames.add(wanted.test(i) ? ClassicMethod.draft(art.get(i).sprites()) : List.of());
            }
        }
        return placed(facing, true, frames);
    }

    /** Drafts one animation with the net. */
    public List<FrameDraft> draft(int index, Facing facing, ClickReading reading, Progress progress) {
        AnimationArt one = art.get(index);
        // From the back, a fighter has another outline and other colours than from the side.
        RestPose pose = one.direction() == null
                ? rest
                : RestPose.of(
                        art.stream()
                                .filter(other -> other.direction() == one.direction())
                                .toList(),
                        settings.notBody());
        if (pose == null) {
            return Collections.nCopies(one.sprites().size(), FrameDraft.EMPTY);
        }
        List<FrameDraft> upright = withKnownHurtboxes(
                one, new AutoMethod(one, pose, one.facing(facing), settings, reading, progress).frames());
        if (!one.vertical()) {
            return upright;
        }
        AnimationArt lying = one.transposed();
        List<FrameDraft> blows = new AutoMethod(
                        lying,
                        new RestPose(pose.sprite().transposed(), pose.colours(), pose.notBody()),
                        lying.facing(facing),
                        settings,
                        reading,
                        progress)
                .frames();
        return IntStream.range(0, blows.size())
                .mapToObj(i -> blows.get(i)
                        .withHurtboxes(upright.get(i).hurtboxes())
                        .withHitboxes(blows.get(i).hitboxes().stream()
                                .map(Rect::transposed)
                                .toList()))
                .toList();
    }

    private List<FrameDraft> withKnownHurtboxes(AnimationArt one, List<FrameDraft> drafts) {
        return IntStream.range(0, drafts.size())
                .mapToObj(i -> {
                    List<Rect> boxes = known.of(one.sprites().get(i));
                    return boxes == null
                            ? drafts.get(i)
                            : drafts.get(i)
                                    .withHurtboxes(boxes.stream().map(Box::of).toList());
                })
                .toList();
    }

    /** The bounds of the limb, or else of the trunk, at a pixel of a frame; null if nothing is drawn near it. */
    public @Nullable Rect limbAt(int animation, int frame, Point pixel) {
        List<Sprite> sprites = art.get(animation).sprites();
        return rest == null
                ? null
                : new Limbs(sprites.get(frame), rest.suiting(sprites).colours(), pixel, false).clicked();
    }

    private List<AutoMethod> drafts(RestPose pose, Facing facing, Progress progress) {

        return IntStream.range(0, art.size())
                .mapToObj(
                        i -> new AutoMethod(art.get(i), pose, facing, settings, ClickReading.LIMB, within(progress, i)))
                .toList();
    }

    private Progress within(Progress whole, int animation) {
        return (doing, done, total) -> whole.report(doing, animation, art.size());
    }

    private double leadOverTheMirror(List<AutoMethod> right, RestPose rest) {
        List<Integer> telling = mostTelling();
        return LEFT_HANDICAP
                + lean(telling, i -> right.get(i).facesThisWay())
                - lean(telling, i -> Passage.facesThisWay(art.get(i), rest, Facing.LEFT));
    }

    /** Attacks weigh most in the choice of facing, and each animation's weight is capped. */
    private double lean(List<Integer> animations, IntToDoubleFunction odds) {
        double sum = 0;
        double weights = 1e-9;
        for (int i : animations) {
            sum += weight(i) * Math.max(-4, Math.min(4, odds.applyAsDouble(i)));
            weights += weight(i);
        }
        return sum / weights;
    }

    private double weight(int animation) {
        AnimationArt one = art.get(animation);
        return one.firstDrawn() == null
                ? 0
                : requireNonNullElse(one.attack(), NameHint.shift(one.name()) >= 0) ? 1 : 0.3;
    }

    /** The animations that are looked at in a mirror. */
    private List<Integer> mostTelling() {
        List<Integer> chosen = new ArrayList<>();
        int frames = 0;
        for (int i : IntStream.range(0, art.size())
                .boxed()
                .sorted(Comparator.comparingDouble(this::weight).reversed())
                .toList()) {
            if (frames < MIRRORED_FRAMES) {
                chosen.add(i);
                frames += art.get(i).sprites().size();
            }
        }
        return chosen;
    }

    private Draft placed(Facing facing, boolean sure, List<List<FrameDraft>> frames) {
        StandingPlace standing = StandingPlace.of(art);
        return new Draft(facing, sure, standing.pushbox(), standing.origins(), frames);
    }
}
