package hitsmith.detect;

import hitsmith.art.image.Sprite;
import hitsmith.detect.net.Net;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The net's view of a stretch of an animation. A drawing that is held over several frames is seen once, as one pose.
 *
 * @param starts the frame on which each pose starts, and then the frame after the last
 */
record Passage(List<Integer> starts, Net.Output output, List<Pose> seen) {
    /** The net was fitted to single moves, and a long animation seen whole would take a great deal of memory. */
    private static final int MOST_POSES = 40;

    /** Each is worked out only when it is asked for. */
    static List<Supplier<Passage>> of(AnimationArt art, RestPose rest, Facing facing) {
        RestPose own = rest.suiting(art.sprites());
        return stretches(art).stream()
                .<Supplier<Passage>>map(starts -> () -> see(art, starts, own, facing))
                .toList();
    }

    /** The log odds that an animation faces this way. */
    static double facesThisWay(AnimationArt art, RestPose rest, Facing facing) {
        RestPose own = rest.suiting(art.sprites());
        return stretches(art).stream()
                .mapToDouble(starts -> NetInput.facesRight(AnimationCells.of(drawings(art, starts), own, facing)))
                .average()
                .orElse(0);
    }

    private static List<Sprite> drawings(AnimationArt art, List<Integer> starts) {
        return starts.subList(0, starts.size() - 1).stream()
                .map(art.sprites()::get)
                .toList();
    }

    private static List<List<Integer>> stretches(AnimationArt art) {
        List<Sprite> all = art.sprites();
        List<Integer> starts = IntStream.rangeClosed(0, all.size())
                .filter(i -> i == 0
                        || i == all.size()
                        || art.strikes().containsKey(i)
                        || !all.get(i).fingerprint().equals(all.get(i - 1).fingerprint()))
                .boxed()
                .toList();
        int poses = starts.size() - 1;
        int count = (poses + MOST_POSES - 1) / MOST_POSES;
        return IntStream.range(0, count)
                .mapToObj(i -> starts.subList(i * poses / count, (i + 1) * poses / count + 1))
                .toList();
    }

    private static Passage see(AnimationArt art, List<Integer> starts, RestPose rest, Facing facing) {
        List<Sprite> sprites = drawings(art, starts);
        AnimationCells cells = AnimationCells.of(sprites, rest, facing);
        List<NetInput.Click> clicks = new ArrayList<>();
        for (int pose = 0; pose < sprites.size(); pose++) {
            Point pixel = art.strikes().get(starts.get(pose));
            if (pixel != null) {
                clicks.add(new NetInput.Click(
                        pose, cells.grid().column(pixel.x() + 0.5), cells.grid().row(pixel.y() + 0.5)));
            }
        }
        Net.Output output = NetInput.run(cells, clicks);
        Direction aim = art.direction() == null || !art.strikes().isEmpty() ? null : facing.turn(art.direction());
        return new Passage(
                starts,
                output,
                IntStream.range(0, sprites.size())
                        .parallel()
                        .mapToObj(i -> new Pose(
                                sprites.get(i),
                                cells.grid(),
                                cells.colours(),
                                cells.frames().get(i),
                                output.cells.frame(i),
                                aim))
                        .toList());
    }

    int poses() {
        return seen.size();
    }

    Pose pose(int index) {
        return seen.get(index);
    }
}
