package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.detect.net.Net;
import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Review;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Drafts one animation with the net. */
final class AutoMethod {
    private static final float UNSURE_ATTACK = 0.8f;
    private static final double MOSTLY_BODY = 0.6;

    /** {@code striking} are the hurtboxes if the pose is active. */
    private record Boxed(List<Rect> hurtboxes, List<Rect> striking, List<Rect> hitboxes) {}

    private final AnimationArt art;
    private final DraftSettings settings;
    private final BoxingStyle style;
    private final List<Integer> starts = new ArrayList<>();
    private final List<Boxed> poses = new ArrayList<>();
    private final List<Blows.Odds> odds = new ArrayList<>();
    private float attack = -Float.MAX_VALUE;
    private float facesRight;

    AutoMethod(
            AnimationArt art,
            RestPose rest,
            Facing facing,
            DraftSettings settings,
            BoxingStyle style,
            Progress progress) {
        this.art = art;
        this.settings = settings;
        this.style = style;
        List<Supplier<Passage>> passages = Passage.of(art, rest, facing);
        for (Supplier<Passage> next : passages) {
            progress.report(
                    "Drafting " + art.name(), poses.size(), art.sprites().size());
            Passage passage = next.get();
            see(passage);
            attack = Math.max(attack, passage.output().attack);
            facesRight += passage.output().facesRight / passages.size();
        }
        starts.add(art.sprites().size());
    }

    private void see(Passage passage) {
        float[] active = style.active.logits(passage.output().moments);
        float[] first = Net.FITTED.first.logits(passage.output().moments);
        float[] newBlow = Net.FITTED.newBlow.logits(passage.output().moments);
        for (int i = 0; i < passage.poses(); i++) {
            boolean clicked = art.strikes().containsKey(passage.starts().get(i));
            starts.add(passage.starts().get(i));
            odds.add(
                    passage.sprites().get(i).bounds() == null && !clicked
                            ? Blows.Odds.EMPTY
                            : new Blows.Odds(active[i], first[i], newBlow[i], clicked));
        }
        boolean mayStrike = requireNonNullElse(art.attack(), NameHint.shift(art.name()) > -NameHint.CERTAIN)
                || !art.strikes().isEmpty();
        poses.addAll(IntStream.range(0, passage.poses())
                .parallel()
                .mapToObj(i -> {
                    Pose pose = passage.pose(i);
                    List<Rect> hurtboxes = style.hurt.boxes(pose, true, settings.hurtDetail());
                    Point click = art.strikes().get(passage.starts().get(i));
                    List<Rect> hitboxes = mayStrike ? offTheBody(hitboxes(pose, click), click, hurtboxes) : List.of();
                    return new Boxed(
                            hurtboxes,
                            StrikingLimb.added(hurtboxes, hitboxes, pose, style.hurt, settings.hurtDetail()),
                            hitboxes);
                })
                .toList());
    }

    /** Every drawn pose gets a box, and a clicked one a box on the click. */
    private List<Rect> hitboxes(Pose pose, @Nullable Point click) {
        List<Rect> boxes = style.hit.boxes(pose, false, settings.hitDetail());
        Rect drawn = pose.sprite().bounds();
        if (click != null) {
            Rect spot = new Rect(click.x(), click.y(), 1, 1);
            Rect fist = spot.grown((int) Math.round(0.15 * pose.unit()));
            if (boxes.stream().noneMatch(spot::overlaps)) {
                return List.of(boxes.stream()
                        .filter(fist::overlaps)
                        .findFirst()
                        .map(spot::union)
                        .orElse(fist));
            }
        }
        if (!boxes.isEmpty() || drawn == null) {
            return boxes;
        }
        int depth = Math.max(1, drawn.w() / 4);
        Rect front = new Rect(
                pose.grid().facing() == Facing.RIGHT ? drawn.right() - depth : drawn.x(), drawn.y(), depth, drawn.h());
        return Stream.ofNullable(pose.sprite().solidWithin(front)).toList();
    }

    /** Beside the box on a click, one that lies on the body is the guess that the click was made to correct. */
    private static List<Rect> offTheBody(List<Rect> boxes, @Nullable Point click, List<Rect> hurtboxes) {
        return click == null
                ? boxes
                : boxes.stream()
                        .filter(box -> box.contains(click.x() + 0.5, click.y() + 0.5)
                                || hurtboxes.stream()
                                                .map(box::intersection)
                                                .filter(Objects::nonNull)
                                                .mapToLong(Rect::area)
                                                .sum()
                                        < MOSTLY_BODY * box.area())
                        .toList();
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
        Blows blows = new Blows(odds);
        float attackOdds = attack();
        List<Rect> held = List.of();
        for (int i = 0; i < poses.size(); i++) {
            List<Rect> own = attackOdds > 0 && blows.hit[i] > 0
                    ? poses.get(i).striking()
                    : poses.get(i).hurtboxes();
            // A box stays put for small changes, so that it does not jitter as the fighter breathes.
            held = Regions.alike(own, held) ? held : own;
            List<Rect> known = style.known.of(art.sprites().get(starts.get(i)));
            List<Rect> hitboxes = attackOdds > 0 ? poses.get(i).hitboxes() : List.of();
            boolean active = blows.hit[i] > 0 && !hitboxes.isEmpty();
            Review doubt = attackOdds > 0 ? blows.doubt(i, starts) : null;
            if (i == 0 && Math.abs(attackOdds) < UNSURE_ATTACK) {
                doubt = new Review.Unsure(
                        attackOdds > 0 ? Review.Doubt.MAY_NOT_BE_ATTACK : Review.Doubt.MAY_BE_ATTACK,
                        Blows.sureness(attackOdds));
            } else if (doubt == null
                    && active
                    && art.strikes().isEmpty()
                    && Regions.overlap(hitboxes, held) > MOSTLY_BODY) {
                doubt = new Review.Unsure(Review.Doubt.NO_LIMB, 60);
            }
            for (int frame = starts.get(i); frame < starts.get(i + 1); frame++) {
                frames.add(new FrameDraft(
                        known != null ? known : inset(held),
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
