package hitsmith.project.draft;

import hitsmith.art.clip.Cel;
import hitsmith.detect.ClickReading;
import hitsmith.detect.FrameDraft;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Postures;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a click on the art boxes. */
public final class Clicks {
    /** One way to take a click on a blow, and the fighter as it then is. */
    public record Reading(String words, Fighter fighter) {}

    private final Project project;
    private final int index;
    private final int frame;
    private final Point pixel;

    public Clicks(Project project, int animation, int frame, Point pixel) {
        this.project = project;
        this.index = animation;
        this.frame = frame;
        this.pixel = pixel;
    }

    /** The bounds of the limb; null if nothing is drawn near it. */
    public @Nullable Rect limb() {
        return DraftInput.detector(project).limbAt(index, frame, pixel);
    }

    /** A blow begins here. The animation's drafted hitboxes follow. A blow that stands apart from it stays. */
    public Fighter blow() {
        return struck(ClickReading.LIMB, 1);
    }

    /** That, and then each other result that the click could mean. */
    public List<Reading> readings() {
        Fighter first = blow();
        List<Reading> all = List.of(
                new Reading("the limb, weapon or smear", first),
                new Reading("this blow alone", struck(ClickReading.LIMB, Integer.MAX_VALUE)),
                new Reading("a blow one frame shorter", lasting(first, -1)),
                new Reading("a blow one frame longer", lasting(first, 1)),
                new Reading("tight to the pixels", struck(ClickReading.PIXELS, 1)),
                new Reading("with the body behind it", struck(ClickReading.WIDE, 1)),
                new Reading("only the tip", struck(ClickReading.TIP, 1)),
                new Reading("a second blow, straight after the first", struck(ClickReading.LIMB, 0)));
        Set<List<List<Box>>> seen = new HashSet<>();
        return all.stream()
                .filter(one -> seen.add(one.fighter.animations().get(index).frames().stream()
                        .map(each -> each.live(BoxKind.HIT))
                        .toList()))
                .toList();
    }

    /** A drafted blow stays if at least {@code gap} frames lie between it and the click. */
    private Fighter struck(ClickReading reading, int gap) {
        Animation before = project.fighter().animations().get(index);
        List<Integer> kept = IntStream.range(0, before.frames().size())
                .filter(i -> startsADraftedBlow(before, i) && Math.max(frame - end(before, i), i - frame) > gap)
                .boxed()
                .toList();
        Project told = project.with(project.fighter()
                .withAnimation(
                        index,
                        one -> one.withFrames(kept, old -> old.withStrike(middle(old)))
                                .withFrame(frame, old -> old.struckAt(pixel))));
        Animation animation = told.fighter().animations().get(index);
        List<List<FrameDraft>> all =
                new ArrayList<>(Collections.nCopies(told.fighter().animations().size(), List.of()));
        all.set(index, DraftInput.detector(told).draft(index, told.fighter().artFacing(), reading, Progress.NONE));
        List<FrameDraft> drafts =
                PostureDrafts.of(told.fighter(), all, false).frames().get(index);
        Animation drafted = animation.withFrames(IntStream.range(0, drafts.size())
                .mapToObj(i -> {
                    Frame old = animation.frames().get(i);
                    Cel cel = told.cel(animation, old);
                    Frame fresh = cel == null
                            ? old
                            : DraftMerge.merge(
                                    old, drafts.get(i), cel, told.fighter().draft(), false);
                    // The limb that strikes has a hurtbox, so those of a posture follow the blow.
                    fresh = old.posture().isEmpty() || Postures.named(told.fighter(), fresh.posture()) == null
                            ? fresh.withDrawingBoxes(old.drawingBoxes())
                            : fresh;
                    // Between its start and the next blow's, a blow that stays is as it was, but for its hit's number.
                    int start = lastClick(animation, i);
                    if (kept.contains(start)) {
                        return old.withHitboxNumbers(any -> drafts.get(start).hit());
                    }
                    // Another draft would go back to the first reading.
                    return reading != ClickReading.LIMB && start == frame && fresh.strikes()
                            ? fresh.correctBoxes(BoxKind.HIT, fresh.hitboxes())
                            : fresh;
                })
                .toList());
        return told.fighter().withAnimation(index, any -> drafted);
    }

    /** The frame of the latest click, up to and including this one; -1 if there is none. */
    private static int lastClick(Animation animation, int upTo) {
        return IntStream.iterate(upTo, at -> at >= 0, at -> at - 1)
                .filter(at -> animation.frames().get(at).strike() != null)
                .findFirst()
                .orElse(-1);
    }

    private static boolean startsADraftedBlow(Animation animation, int at) {
        Frame own = animation.frames().get(at);
        return !own.live(BoxKind.HIT).isEmpty()
                && own.strike() == null
                && (at == 0 || !sameBlow(animation.frames().get(at - 1), own));
    }

    private static boolean sameBlow(Frame one, Frame next) {
        return next.strikes() && next.strike() == null && one.hitNumbers().equals(next.hitNumbers());
    }

    private static int end(Animation animation, int start) {
        int end = start;
        while (end + 1 < animation.frames().size()
                && sameBlow(animation.frames().get(end), animation.frames().get(end + 1))) {
            end++;
        }
        return end;
    }

    private static Point middle(Frame frame) {
        Rect box = frame.hitboxes().get(0).bounds();
        return new Point(box.x() + box.w() / 2, box.y() + box.h() / 2);
    }

    private Fighter lasting(Fighter fighter, int more) {
        Animation animation = fighter.animations().get(index);
        int end = end(animation, frame);
        int changed = more > 0 ? end + 1 : end;
        if (changed == frame
                || changed == animation.frames().size()
                || animation.frames().get(changed).hitboxes().isEmpty()
                || !animation.frames().get(end).strikes()
                || (more > 0 && animation.frames().get(changed).strikes())) {
            return fighter;
        }
        int hit = animation.frames().get(end).hitNumbers().iterator().next();
        return fighter.withAnimation(
                index,
                one -> one.withFrame(
                        changed,
                        old -> old.correctActive(more > 0)
                                .withHitboxNumbers(any -> hit)
                                .withReview(null)));
    }
}
