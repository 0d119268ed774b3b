package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.Progress;
import hitsmith.model.BodyStyle;
import hitsmith.model.Box;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Review;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Drafts one animation with the net. */
final class AutoMethod {
    private static final float UNSURE_ATTACK = 0.8f;
    private static final double MOSTLY_BODY = 0.6;

    /** In resting fighters. */
    private static final double TOO_SMALL_FOR_A_BODY = 0.35;

    /** {@code striking} are the hurtboxes if the pose is active. */
    private record Boxed(List<Box> hurtboxes, List<Box> striking, List<Rect> hitboxes) {}

    private final AnimationArt art;
    private final DraftSettings settings;
    private final BoxingStyle style;
    private final List<Integer> starts = new ArrayList<>();
    private final List<Boxed> poses = new ArrayList<>();
    private final ClickReading reading;
    private final boolean tight;
    private final int hurtDetail;
    private final List<BlowSigns> signs = new ArrayList<>();
    private float attack = -Float.MAX_VALUE;
    private float facesRight;

    AutoMethod(
            AnimationArt art,
            RestPose rest,
            Facing facing,
            DraftSettings settings,
            ClickReading reading,
            Progress progress) {
        this.reading = reading;
        // A fireball or a puff of dust has no head and no posture.
        tight = settings.body() == BodyStyle.TIGHT
                || art.sprites().stream().allMatch(sprite -> rest.colours().size(sprite) < TOO_SMALL_FOR_A_BODY);
        hurtDetail = settings.body() == BodyStyle.TIGHT ? settings.hurtDetail() : 1;
        this.art = art;
        this.settings = settings;
        style = BoxingStyle.of(settings);
        List<Supplier<Passage>> passages = Passage.of(art, rest, facing);
        for (Supplier<Passage> next : passages) {
            progress.report(
                    "Drafting " + art.name(), poses.size(), art.sprites().size());
            Passage passage = next.get();
            attack = Math.max(attack, passage.output().attack);
            see(passage, next.equals(passages.get(passages.size() - 1)));
            facesRight += passage.output().facesRight / passages.size();
        }
        starts.add(art.sprites().size());
    }

    private void see(Passage passage, boolean last) {
        starts.addAll(passage.starts().subList(0, passage.poses()));
        // Until the last passage, a later one may yet show that this is an attack.
        boolean mayStrike = last
                ? attack() > 0
                : requireNonNullElse(art.attack(), NameHint.shift(art.name()) > -NameHint.CERTAIN)
                        || !art.strikes().isEmpty();
        signs.addAll(
                mayStrike
                        ? BlowSigns.of(
                                passage, style.timing.active(), art.strikes().keySet())
                        : Collections.nCopies(passage.poses(), BlowSigns.EMPTY));
        boolean strikes = mayStrike && attack() > 0;
        poses.addAll(IntStream.range(0, passage.poses())
                .parallel()
                .mapToObj(i -> boxed(passage.pose(i), passage.starts().get(i), mayStrike, strikes))
                .toList());
    }

    private Boxed boxed(Pose pose, int frame, boolean mayStrike, boolean strikes) {

        List<Box> hurtboxes = tight
                ? unnamed(style.hurt.boxes(pose, true, hurtDetail))
                : BodyParts.of(pose, style.hurt, settings.body(), strikes);
        Map.Entry<Integer, Point> click = new TreeMap<>(art.strikes()).floorEntry(frame);
        List<Rect> found = mayStrike ? hitboxes(pose) : List.of();
        List<Rect> hitboxes = click == null
                ? found
                : ClickedBlow.boxes(
                        pose, found, click.getValue(), click.getKey() == frame, Box.rects(hurtboxes), reading);
        return new Boxed(
                hurtboxes,
                tight
                        ? unnamed(StrikingLimb.added(Box.rects(hurtboxes), hitboxes, pose, style.hurt, hurtDetail))
                        : BodyParts.striking(hurtboxes, hitboxes, pose, style.hurt, settings.body()),
                hitboxes);
    }

    private static List<Box> unnamed(List<Rect> boxes) {
        return boxes.stream().map(Box::of).toList();
    }

    /** Every drawn pose gets a box. */
    private List<Rect> hitboxes(Pose pose) {
        List<Rect> boxes = style.hit.boxes(pose, false, settings.hitDetail());
        Rect drawn = pose.sprite().bounds();
        if (!boxes.isEmpty() || drawn == null) {
            return boxes;
        }
        int depth = Math.max(1, drawn.w() / 4);
        Rect front = new Rect(
                pose.grid().facing() == Facing.RIGHT ? drawn.right() - depth : drawn.x(), drawn.y(), depth, drawn.h());
        return Stream.ofNullable(pose.sprite().solidWithin(front)).toList();
    }

    /** The log odds that the animation is an attack. A click, or a person's answer, overrides the net. */
    private float attack() {
        Boolean told = art.strikes().isEmpty() ? art.attack() : Boolean.TRUE;
        return told != null ? (told ? NameHint.CERTAIN : -NameHint.CERTAIN) : attack + NameHint.shift(art.name());
    }

    /** The log odds that the art faces the way that it was taken to. */
    float facesThisWay() {
        return facesRight;
    }

    List<FrameDraft> frames() {
        List<FrameDraft> frames = new ArrayList<>();
        Blows blows = new Blows(signs, style.timing.weights(), starts::get);
        float attackOdds = attack();
        List<Box> held = List.of();
        for (int i = 0; i < poses.size(); i++) {
            List<Box> own = attackOdds > 0 && blows.hit[i] > 0
                    ? poses.get(i).striking()
                    : poses.get(i).hurtboxes();
            // A box stays put for small changes, so that it does not jitter as the fighter breathes.
            held = tight && Regions.alike(Box.rects(own), Box.rects(held)) ? held : own;

            List<Rect> hitboxes = attackOdds > 0 ? poses.get(i).hitboxes() : List.of();
            boolean active = blows.hit[i] > 0 && !hitboxes.isEmpty();
            Review doubt = attackOdds > 0 ? blows.doubt(i) : null;
            if (i == 0 && Math.abs(attackOdds) < UNSURE_ATTACK) {
                doubt = new Review.Unsure(
                        attackOdds > 0 ? Review.Doubt.MAY_NOT_BE_ATTACK : Review.Doubt.MAY_BE_ATTACK,
                        Blows.sureness(attackOdds));
            } else if (doubt == null
                    && active
                    && art.strikes().isEmpty()
                    && Regions.overlap(hitboxes, Box.rects(held)) > MOSTLY_BODY) {
                doubt = new Review.Unsure(Review.Doubt.NO_LIMB, 60);
            }
            for (int frame = starts.get(i); frame < starts.get(i + 1); frame++) {
                frames.add(new FrameDraft(
                        held.stream()
                                .map(box -> box.withShape(box.bounds().grown(-settings.inset())))
                                .toList(),
                        "",
                        inset(hitboxes),
                        active,
                        nearestHit(blows.hit, i),
                        frame == starts.get(i) ? doubt : null));
            }
        }
        return frames;
    }

    /** A candidate belongs to the blow that it is nearest to. */
    private static int nearestHit(int[] hits, int pose) {
        for (int away = 0; away < Math.min(hits.length, 16); away++) {
            int id = Math.max(hits[Math.max(0, pose - away)], hits[Math.min(hits.length - 1, pose + away)]);
            if (id > 0) {
                return id;
            }
        }
        return 1;
    }

    private List<Rect> inset(List<Rect> boxes) {
        return boxes.stream().map(box -> box.grown(-settings.inset())).toList();
    }
}
