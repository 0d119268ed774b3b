package hitsmith.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.PixelFit;
import hitsmith.art.image.Sprite;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.ShapeType;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares each frame's boxes with its pixels. Allowances are shares of the fighter's height, so they suit any scale. */
final class BoxChecks {
    private static final double HITBOX_ALLOWANCE = 0.25;
    private static final double HURTBOX_ALLOWANCE = 0.12;
    private static final int LEAST_ALLOWANCE = 3;

    private BoxChecks() {}

    static void run(AnimationFindings findings, int height) {
        boolean hasArt = findings.sprites().stream().anyMatch(sprite -> sprite.bounds() != null);
        for (int i = 0; i < findings.sprites().size(); i++) {
            Frame frame = findings.animation().frames().get(i);
            Sprite sprite = findings.sprites().get(i);
            boolean vanished = findings.animation().clip() != null && sprite.bounds() == null;
            if (frame.active() && !frame.strikes()) {
                findings.onFrame(
                        Finding.Kind.ACTIVE_WITHOUT_HITBOX,
                        i,
                        "The frame is active but has no hitbox.",
                        AnimationFindings.frameFix("Switch it off", i, old -> old.correctActive(false)));
            }
            if (frame.hurtboxes().isEmpty() && !frame.lanes().invulnerable() && !vanished) {
                findings.onFrame(
                        Finding.Kind.NO_HURTBOX,
                        i,
                        "The frame has no hurtbox, so nothing can hit it. Tick Invulnerable if that is meant.",
                        borrowHurtboxes(findings, i));
            }
            if (hasArt) {
                hitboxes(findings, i, frame, sprite, Math.max(LEAST_ALLOWANCE, (int) (height * HITBOX_ALLOWANCE)));
                hurtboxes(findings, i, frame, sprite.bounds(), Math.max(LEAST_ALLOWANCE, (int)
                        (height * HURTBOX_ALLOWANCE)));
            }
        }
    }

    private static Finding.@Nullable Fix borrowHurtboxes(AnimationFindings findings, int index) {
        List<Frame> frames = findings.animation().frames();
        return IntStream.range(0, 2 * frames.size())
                .map(step -> index + (step % 2 == 0 ? -1 : 1) * (step / 2 + 1))
                .filter(i -> i >= 0
                        && i < frames.size()
                        && !frames.get(i).hurtboxes().isEmpty())
                .limit(1)
                .mapToObj(i -> AnimationFindings.frameFix(
                        "Copy frame " + (i + 1) + "'s",
                        index,
                        old -> old.correctBoxes(BoxKind.HURT, frames.get(i).hurtboxes())))
                .findFirst()
                .orElse(null);
    }

    private static void hitboxes(AnimationFindings findings, int index, Frame frame, Sprite sprite, int allowance) {
        boolean bare = false;
        int worst = 0;
        for (Box box : frame.live(BoxKind.HIT)) {
            Shape drawn = PixelFit.under(sprite, box.shape(), ShapeType.RECTANGLE);
            bare |= drawn == null;
            worst = Math.max(worst, drawn == null ? 0 : overhang(box.bounds(), drawn.bounds()));
        }
        if (bare) {
            findings.onFrame(
                    Finding.Kind.HITBOX_ON_NOTHING,
                    index,
                    "A hitbox covers no pixel of the art.",
                    AnimationFindings.boxFix(
                            "Delete it",
                            index,
                            BoxKind.HIT,
                            shape -> PixelFit.under(sprite, shape, ShapeType.RECTANGLE) == null ? null : shape));
        }
        if (worst > allowance) {
            findings.onFrame(
                    Finding.Kind.HITBOX_TOO_LONG,
                    index,
                    "A hitbox reaches " + worst + " px beyond the art under it.",
                    AnimationFindings.boxFix(
                            "Fit it to the pixels",
                            index,
                            BoxKind.HIT,
                            shape -> requireNonNullElse(PixelFit.under(sprite, shape, shape.type()), shape)));
        }
    }

    private static void hurtboxes(
            AnimationFindings findings, int index, Frame frame, @Nullable Rect art, int allowance) {
        int worst = art == null
                ? 0
                : frame.live(BoxKind.HURT).stream()
                        .mapToInt(box -> overhang(box.bounds(), art))
                        .max()
                        .orElse(0);
        if (art != null && worst > allowance) {
            findings.onFrame(
                    Finding.Kind.HURTBOX_TOO_LARGE,
                    index,
                    "A hurtbox reaches " + worst + " px beyond the art.",
                    AnimationFindings.boxFix(
                            "Trim it to the art",
                            index,
                            BoxKind.HURT,
                            shape -> shape.overlaps(art)
                                    ? shape.fittedTo(requireNonNull(art.intersection(shape.bounds())))
                                    : null));
        }
    }

    private static int overhang(Rect box, Rect art) {
        return Math.max(
                Math.max(art.x() - box.x(), box.right() - art.right()),
                Math.max(art.y() - box.y(), box.bottom() - art.bottom()));
    }
}
