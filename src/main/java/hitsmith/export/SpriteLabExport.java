package hitsmith.export;

import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Timing;
import hitsmith.model.geometry.Point;
import hitsmith.project.Project;
import hitsmith.project.format.HitboxesJson;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** SpriteLab's plain file. */
public final class SpriteLabExport implements Target {
    @Override
    public String id() {
        return "spritelab";
    }

    @Override
    public String title() {
        return "SpriteLab JSON";
    }

    @Override
    public String summary() {
        return "SpriteLab's keys only: one hurtbox and one hitbox on each frame.";
    }

    @Override
    public boolean holdsArt() {
        return false;
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        Fighter fighter = project.fighter();
        List<String> losses = new ArrayList<>(List.of("Origins, the pushbox, damage and stun are left out."));
        if (anyFrame(
                fighter,
                frame -> frame.live(BoxKind.HURT).size() > 1
                        || frame.live(BoxKind.HIT).size() > 1)) {
            losses.add("Several boxes on a frame become one box around them.");
        }
        if (fighter.animations().stream().anyMatch(animation -> !evenlyTimed(animation, fighter.tickRate()))) {
            losses.add("Each frame's own hold is lost: the file has one fps for an animation.");
        }
        if (anyFrame(
                fighter,
                frame -> !frame.projectiles().isEmpty()
                        || !frame.points().isEmpty()
                        || !frame.move().equals(Point.ZERO))) {
            losses.add("Projectiles, points and movement are left out.");
        }
        if (fighter.animations().stream().anyMatch(Animation::hasRoundBoxes)) {
            losses.add("Circles and capsules become the rectangles around them.");
        }
        if (fighter.animations().stream().anyMatch(Animation::hasExtras)) {
            losses.add("Your own kinds of box, and frames' events and fields, are left out.");
        }
        if (fighter.animations().stream().anyMatch(Animation::hasOffsets)) {
            losses.add(
                    "The file cannot say that a frame is offset. Its boxes fit the lined-up frames of the PNG strips export.");
        }
        if (fighter.artFacing() == Facing.LEFT) {
            losses.add("The file cannot say that the art faces left.");
        }
        return new Bundle(
                List.of(Bundle.Entry.data(
                        HitboxesJson.FILE_NAME, HitboxesJson.writePlain(fighter).bytes())),
                losses);
    }

    private static boolean anyFrame(Fighter fighter, Predicate<Frame> test) {
        return fighter.animations().stream()
                .flatMap(animation -> animation.frames().stream())
                .anyMatch(test);
    }

    private static boolean evenlyTimed(Animation animation, int tickRate) {
        return Arrays.equals(
                animation.frames().stream().mapToInt(Frame::ticks).toArray(),
                Timing.ticks(animation.frames().size(), animation.fps(), tickRate));
    }

    @Override
    public boolean sharesItsFolder() {
        return false;
    }
}
