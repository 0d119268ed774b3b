package hitsmith;

import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.BoxSet;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Projectile;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.project.store.ProjectFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Made-up fighters. The origin is 50,100; the hurtbox runs from 8 px behind it to 14 before, and a hitbox from 10 to 40. */
public final class Fighters {
    public static final Rect HURT = new Rect(42, 20, 22, 80);
    public static final Rect HIT = new Rect(60, 40, 30, 10);

    private Fighters() {}

    public static Frame rest(int ticks) {
        return Frame.blank(Frame.NO_DRAWING, ticks).withBoxes(BoxKind.HURT, List.of(Box.of(HURT)), Provenance.DRAFTED);
    }

    public static Frame strike(int ticks, int hit) {
        return rest(ticks)
                .withBoxes(BoxKind.HIT, List.of(Box.of(HIT).withHit(hit)), Provenance.DRAFTED)
                .withActive(true);
    }

    public static Frame shoot(int ticks, Projectile... shots) {
        return rest(ticks).withProjectiles(List.of(shots));
    }

    public static Animation move(String name, Frame... frames) {
        return Animation.of(name, 120, 100, List.of(frames)).withOrigin(new Point(50, 100));
    }

    /** Startup 4, active 2, recovery 16; -1 on hit and -3 on block. */
    public static Animation jab() {
        return move("jab", rest(4), strike(2, 1), rest(16)).withHit(Hit.plain(1, 10, 16, 14, 12, 0));
    }

    /** Idle is animation 0, and the moves follow. */
    public static Fighter with(Animation... moves) {
        return Fighter.of(
                        "test",
                        Stream.concat(Stream.of(move("idle", rest(60))), Stream.of(moves))
                                .toList())
                .withPushbox(new Rect(-8, -80, 16, 80));
    }

    /** A fighter of the ground game. */
    public static Fighter random(Random random) {
        Animation[] moves = new Animation[3];
        for (int m = 0; m < moves.length; m++) {
            Frame[] frames = new Frame[2 + random.nextInt(5)];
            Arrays.setAll(frames, i -> randomFrame(random));
            moves[m] = move("move" + m, frames);
            for (int id = 1; id <= 2; id++) {
                moves[m] = moves[m].withHit(Hit.plain(
                        id, 5, random.nextInt(25), random.nextInt(20), random.nextInt(8), random.nextInt(15)));
            }
        }
        return with(moves).withPushbox(new Rect(-random.nextInt(12) - 1, -80, 13 + random.nextInt(10), 80));
    }

    private static Frame randomFrame(Random random) {
        Frame frame = rest(1 + random.nextInt(6))
                .correctBoxes(BoxKind.HURT, List.of(Box.of(HURT.moved(random.nextInt(9) - 4, 0))))
                .withLanes(lanes -> lanes.withInvulnerable(random.nextInt(8) == 0))
                .withMove(new Point(random.nextInt(4) == 0 ? random.nextInt(25) - 5 : 0, 0));
        if (random.nextInt(8) == 0) {
            frame = frame.withProjectiles(List.of(Projectile.straight(new Point(70, 50), random.nextInt(9000) / 1000.0)
                    .withLife(30)
                    .withGravity(0.05)
                    .withPierce(random.nextBoolean())));
        }
        return frame.correctBoxes(
                        BoxKind.HIT,
                        List.of(Box.of(new Rect(55 + random.nextInt(20), 30, 1 + random.nextInt(35), 20))
                                .withHit(1 + random.nextInt(2))))
                .withActive(random.nextInt(3) == 0);
    }

    public static ProjectFile save(Fighter fighter, Path file) {
        return ProjectFile.asItIs(file).save(fighter, Progress.NONE);
    }

    /** What a frame has after a person has drawn these. */
    public static BoxSet drawn(Rect... boxes) {
        return new BoxSet(Stream.of(boxes).map(Box::of).toList(), Provenance.CORRECTED);
    }

    /** The same for the first box of its kind that a person adds to an animation. */
    public static BoxSet added(Rect box) {
        return new BoxSet(List.of(Box.of(box).withId(1001)), Provenance.CORRECTED);
    }
}
