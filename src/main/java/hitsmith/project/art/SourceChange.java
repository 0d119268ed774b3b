package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.Provenance;
import hitsmith.model.Review;
import hitsmith.model.Stance;
import hitsmith.model.Timing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Transform;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.model.source.Fingerprint;
import hitsmith.project.draft.DraftMerge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Carries a fighter's animations from what one source held to what it holds now. It goes by fingerprints, and nothing is drafted here. */
public final class SourceChange {
    private final Fighter before;
    private final int source;
    private final ArtSource read;
    private final Art art;
    private final ClipPairing pairing;
    private final MovedDrawings moved;
    private final List<ClipFingerprint> clips;
    private final List<Animation> animations;
    private final Set<Integer> changed = new TreeSet<>();
    private double bodyScale = 1;
    private final Fighter fighter;

    /** Where {@code art} is at hand, the pivots, times and boxes that its files hold are taken too. */
    SourceChange(Fighter stored, int source, ArtSource read, Art art, ClipPairing pairing) {
        before = TakenOrder.in(stored, source, read, pairing);
        this.source = source;
        this.read = read;
        this.art = art;
        this.pairing = pairing;
        moved = new MovedDrawings(pairing.recut());
        clips = new ArrayList<>(read.clips());
        animations = new ArrayList<>(before.animations());
        List<ClipFingerprint> olds = before.sources().get(source).clips();
        for (int old = 0; old < olds.size(); old++) {
            if (pairing.successor().get(old) >= 0) {
                follow(olds.get(old), pairing.successor().get(old));
            } else {
                outlive(olds.get(old));
            }
        }
        Fighter sourced = before.withSource(source, read.withClips(clips));
        addNewClips(sourced);
        changed.removeIf(index -> animations.get(index).mirrorOf() != null);
        for (int index : changed) {
            ClipFingerprint clip = requireNonNull(
                    read.clip(requireNonNull(animations.get(index).clip()).name()));
            moved.arrive(
                    animations,
                    index,
                    clip.drawings(),
                    frame -> index >= before.animations().size() || bare(frame));
        }
        fighter = sourced.withAnimations(animations).withKindsListed().withBodyScaled(Transform.scaling(bodyScale));
    }

    /** Brings a fighter to the art that another copy of it has already followed, without reading any. */
    public static Fighter caughtUp(Fighter fighter, int source, ArtSource target) {
        ArtSource old = fighter.sources().get(source);
        List<ClipFingerprint> now = target.clips().stream()
                .map(clip -> clip.withDrawings(clip.present()))
                .filter(clip -> !clip.drawings().isEmpty())
                .toList();
        IntPredicate used =
                clip -> !users(fighter, source, old.clips().get(clip)).isEmpty();
        boolean recut = !old.slicing()
                .withJoins(target.slicing().joins())
                .withNodes(target.slicing().nodes())
                .equals(target.slicing());
        int[] successor = recut
                ? ClipMatch.afterRecut(old.clips(), now, used)
                : ClipMatch.afterChange(old.clips(), now, used, true);
        return new SourceChange(
                        fighter,
                        source,
                        target.withClips(now),
                        Art.MISSING,
                        ClipPairing.of(old.clips(), now, successor, recut))
                .fighter();
    }

    /** Animations keep their indexes, and those of new clips come after them. */
    Fighter fighter() {
        return fighter;
    }

    /** Whether an animation is new, or its drawings are other than they were. */
    boolean changed(int animation) {
        return changed.contains(animation);
    }

    /** Whether the frame has a drawing and nothing else yet: it is new, or only its place was kept. */
    private static boolean bare(Frame frame) {
        return frame.drawing() != Frame.NO_DRAWING
                && frame.review() instanceof Review.ArtChange
                && !frame.handWorked()
                && frame.boxSets().values().stream().noneMatch(set -> set.provenance() == Provenance.DRAFTED);
    }

    /** The indexes of the animations that show a clip. */
    static List<Integer> users(Fighter fighter, int source, ClipFingerprint clip) {
        ClipLink link = new ClipLink(source, clip.name());
        return IntStream.range(0, fighter.animations().size())
                .filter(i -> link.equals(fighter.animations().get(i).clip()))
                .boxed()
                .toList();
    }

    private void addNewClips(Fighter sourced) {
        Set<Integer> paired = Set.copyOf(pairing.successor());
        for (int index = 0; index < read.clips().size(); index++) {
            ClipFingerprint clip = read.clips().get(index);
            Clip pictures = art.clip(clip.name());
            if (!paired.contains(index)
                    && (pictures == null || !pictures.spare())
                    && !IntStream.range(0, clip.drawings().size())
                            .allMatch(drawing -> pairing.passedOver().test(clip, drawing))) {
                changed.add(animations.size());
                ArtImport.addAnimation(
                        animations,
                        sourced,
                        source,
                        clip,
                        pictures == null ? Names.loops(clip.name()) : ArtImport.loops(pictures));
            }
        }
    }

    private void follow(ClipFingerprint was, int index) {
        ClipFingerprint now = read.clips().get(index);
        ClipChange change = new ClipChange(new DrawingMatch(was, now, pairing.foreign()));
        List<Integer> users = users(before, source, was);
        List<Integer> drawn = withoutMirrors(users);
        clips.set(index, change.fingerprint());
        moved.depart(change, before, drawn);
        changed.addAll(ClipMatch.sameDrawings(was, now) ? List.of() : users);
        List<List<Integer>> newDrawings = change.newDrawings(
                drawn.stream().map(animations::get).toList(),
                drawing -> !pairing.passedOver().test(now, drawing),
                read.slicing().joins().stream().noneMatch(join -> join.name().equals(now.name())));
        Clip clip = art.clip(now.name());
        for (int user : users) {
            Animation old = animations.get(user);
            Animation carried = old.mirrorOf() != null
                    ? old
                    : change.carry(old, newDrawings.get(drawn.indexOf(user)), before.tickRate());
            animations.set(
                    user,
                    (old.mirrorOf() != null
                                    ? carried
                                    : keptLinedUp(
                                            old,
                                            clip == null ? carried : withArtsOwn(old, carried, clip, change.match()),
                                            change))
                            .withClip(new ClipLink(source, now.name())));
        }
        // The fighter's own pushbox and speeds go by the art that it stands in.
        if (change.scale() != 1 && users.contains(Math.max(0, before.stance(Stance.IDLE)))) {
            bodyScale = change.scale();
        }
    }

    /** A frame with an offset stays where it was lined up. Otherwise it would move twice once the art itself has been corrected. */
    private static Animation keptLinedUp(Animation old, Animation carried, ClipChange change) {
        if (change.scale() != 1 || !carried.hasOffsets()) {
            return carried;
        }
        Function<Frame, Optional<Point>> movement = frame -> movement(frame, change.match())
                .map(by -> by.plus(
                        old.origin().x() - carried.origin().x(),
                        old.origin().y() - carried.origin().y()));
        // What the other frames have moved by too, such as a new pivot, is no correction.
        Point common = carried.frames().stream()
                .filter(frame -> frame.offset().equals(Point.ZERO))
                .flatMap(frame -> movement.apply(frame).stream())
                .findFirst()
                .orElse(Point.ZERO);
        return carried.withEachFrame(frame -> frame.offset().equals(Point.ZERO)
                ? frame
                : movement.apply(frame)
                        .map(by -> frame.offsetTo(frame.offset().plus(common.x() - by.x(), common.y() - by.y())))
                        .orElse(frame));
    }

    /** How far a frame's drawing has moved on its canvas; empty if it is new or redrawn. */
    private static Optional<Point> movement(Frame frame, DrawingMatch match) {
        if (frame.drawing() == Frame.NO_DRAWING) {
            return Optional.empty();
        }
        Fingerprint now = match.now().drawings().get(frame.drawing()).fingerprint();
        return Optional.ofNullable(match.formerly(frame.drawing()))
                .map(DrawingFingerprint::fingerprint)
                .filter(was -> was.hash() == now.hash() || was.sameOutline(now))
                .map(now::shiftFrom);
    }

    /** The fingerprint of a clip that is gone is kept, so that its animations find their art again if it comes back. */
    private void outlive(ClipFingerprint was) {
        String name = Names.unique(
                was.name(), clips.stream().map(ClipFingerprint::name).toList());
        ClipChange change =
                new ClipChange(new DrawingMatch(was, was.withName(name).withDrawings(List.of()), Set.of()));
        List<Integer> users = users(before, source, was);
        moved.depart(change, before, withoutMirrors(users));
        // When a whole clip is missing, its boxes stay on screen, and exports refuse until it is back.
        clips.add(pairing.recut() || users.isEmpty() ? change.fingerprint() : was.withName(name));
        for (int user : users) {
            Animation old = animations.get(user);
            animations.set(
                    user,
                    (pairing.recut() ? change.carry(old, List.of(), before.tickRate()) : old)
                            .withClip(new ClipLink(source, name)));
        }
    }

    /** The work on a mirror is its source's, and stays with that. */
    private List<Integer> withoutMirrors(List<Integer> users) {
        return users.stream()
                .filter(user -> before.animations().get(user).mirrorOf() == null)
                .toList();
    }

    /** Timing, boxes and the pivot that the file itself holds follow it, unless a person has set them. */
    private Animation withArtsOwn(Animation old, Animation carried, Clip clip, DrawingMatch match) {
        Point pivot = clip.origin();
        Animation stood = pivot == null
                        || pivot.equals(carried.origin())
                        || carried.originProvenance().settled()
                ? carried
                : carried.withOrigin(pivot).withOriginProvenance(Provenance.FROM_ART);
        Animation timed = match.now().timed() && read.slicing().fps() == 0
                ? ArtTiming.retimed(
                        stood, ArtTiming.ticks(match.now(), 0, before.tickRate()), retimedDrawings(old, carried, match))
                : stood;
        return timed.withEachFrame(frame -> frame.drawing() == Frame.NO_DRAWING
                ? frame
                : DraftMerge.withArtistsBoxes(
                        frame, clip.cels().get(frame.drawing()).offsetBy(frame.offset())));
    }

    /** Holds keep their ticks when the tick rate changes. From then on, one follows the art only when its own time does. */
    private IntPredicate retimedDrawings(Animation old, Animation carried, DrawingMatch match) {
        double[] millis = match.before().present().stream()
                .mapToDouble(DrawingFingerprint::millis)
                .toArray();
        if (Arrays.stream(millis).anyMatch(time -> time == 0)) {
            // Format 1 did not keep the art's times, and its projects all began at the default rate.
            boolean unchanged = ArtTiming.kept(carried, ArtTiming.ticks(match.now(), 0, Fighter.DEFAULT_TICK_RATE));
            return drawing -> !unchanged;
        }
        boolean inStep = ArtTiming.kept(old, Timing.ticks(millis, before.tickRate()));
        return drawing -> {
            DrawingFingerprint former = match.formerly(drawing);
            return inStep
                    || former == null
                    || former.millis() != match.now().drawings().get(drawing).millis();
        };
    }
}
