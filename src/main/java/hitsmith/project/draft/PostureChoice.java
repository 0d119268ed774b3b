package hitsmith.project.draft;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Names;
import hitsmith.model.Posture;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells which posture a drawing is in, from its parts' bounds beside the standing fighter's, and from its animation's name. */
final class PostureChoice {
    private static final Set<String> AIR_WORDS = Set.of(
            "air",
            "aerial",
            "airborne",
            "jump",
            "jumping",
            "fall",
            "falling",
            "launched",
            "tumble",
            "nair",
            "fair",
            "bair",
            "uair",
            "dair");
    private static final Set<String> LOW_WORDS =
            Set.of("crouch", "crouching", "crouched", "duck", "ducking", "squat", "low", "sweep", "slide");

    /** As shares of the standing height. */
    private static final double CROUCHED = 0.78;

    private static final double CROUCHED_BY_NAME = 0.93;
    private static final double FLAT = 0.6;
    private static final double LIFTED = 0.25;

    /** A lying figure is this many times as wide, for its height, as a standing one. */
    private static final double SPRAWLED = 2.5;

    private final boolean fromAbove;
    private final Set<AnimationId> inTheAir;
    private final Set<AnimationId> lowDown;
    private final Rect standing;

    /** {@code standing} is measured from the origin. */
    PostureChoice(Fighter fighter, Rect standing) {
        this.standing = standing;
        fromAbove = fighter.fromAbove();
        inTheAir = Stream.of(Stance.JUMP, Stance.FALL, Stance.LAUNCHED)
                .map(fighter::stanceId)
                .collect(Collectors.toSet());
        lowDown = Stream.of(Stance.CROUCH, Stance.CROUCH_BLOCK)
                .map(fighter::stanceId)
                .collect(Collectors.toSet());
    }

    /** {@code figures} has each frame's bounds, measured from the origin, or null. */
    List<String> of(Animation animation, List<@Nullable Rect> figures) {
        List<String> words = Names.words(animation.name());
        boolean air = animation.air() || !Collections.disjoint(words, AIR_WORDS) || inTheAir.contains(animation.id());
        boolean low = !Collections.disjoint(words, LOW_WORDS) || lowDown.contains(animation.id());
        // A walk that bobs or an idle that floats is still one posture.
        boolean upright = fromAbove || (!air && !low && Names.loops(animation.name()));
        List<String> postures = new ArrayList<>();
        for (Rect figure : figures) {
            postures.add(figure == null ? "" : upright ? Posture.STANDING : of(figure, air, low));
        }
        // One frame's dip is part of the move.
        for (int i = 1; i + 1 < postures.size(); i++) {
            if (!postures.get(i).isEmpty()
                    && !postures.get(i - 1).isEmpty()
                    && postures.get(i - 1).equals(postures.get(i + 1))) {
                postures.set(i, postures.get(i - 1));
            }
        }
        return postures;
    }

    private String of(Rect figure, boolean air, boolean low) {
        boolean lifted = standing.bottom() - figure.bottom() > LIFTED * standing.h();
        boolean flat = figure.h() < FLAT * standing.h()
                && figure.w() > figure.h()
                && (double) figure.w() * standing.h() > SPRAWLED * standing.w() * figure.h();
        if (flat && !lifted && !low) {
            return Posture.LYING;
        }
        if (air || lifted) {
            return Posture.AIR;
        }
        return figure.h() < (low ? CROUCHED_BY_NAME : CROUCHED) * standing.h() ? Posture.CROUCHING : Posture.STANDING;
    }
}
