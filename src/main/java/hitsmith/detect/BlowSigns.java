package hitsmith.detect;

import hitsmith.detect.net.Head;
import hitsmith.detect.net.Net;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What one pose shows of a blow. Areas are in resting fighters, and the struck place is where the net would put the hitbox.
 *
 * @param active the net's log odds that it is active; {@code first} that it is the first that is, and {@code newBlow} that it begins a blow
 * @param sure its highest log odds of a hitbox
 * @param effect how much smear or glow it has
 * @param struck how much is drawn in the struck place
 * @param light how bright that is
 * @param change how much differs from the pose before
 * @param fresh the share of what is struck with that the pose before lacked
 * @param kept the share of what the pose before struck with that is still there
 */
@RecordBuilder
record BlowSigns(
        boolean drawn,
        boolean clicked,
        double active,
        double first,
        double newBlow,
        double sure,
        double effect,
        double area,
        double struck,
        double light,
        double change,
        double fresh,
        double kept)
        implements BlowSignsBuilder.With {
    static final BlowSigns EMPTY = BlowSignsBuilder.builder().build();

    /** Beyond this, the net's odds are no better a guide on a game that it has not seen. */
    private static final double SUREST = 6;

    static List<BlowSigns> of(Passage passage, Head activeHead, Set<Integer> clicks) {
        float[] active = activeHead.logits(passage.output().moments);
        float[] first = Net.FITTED.first.logits(passage.output().moments);
        float[] newBlow = Net.FITTED.newBlow.logits(passage.output().moments);
        List<BlowSigns> signs = new ArrayList<>();
        List<float[]> places = IntStream.range(0, passage.poses())
                .parallel()
                .mapToObj(i -> Net.FITTED.hit.logits(passage.pose(i).features()))
                .toList();
        for (int i = 0; i < passage.poses(); i++) {
            Pose pose = passage.pose(i);
            float[] place = places.get(i);
            float sure = -Float.MAX_VALUE;
            for (float odds : place) {
                sure = Math.max(sure, odds);
            }
            float likeliest = Math.max(1e-9f, Planes.chance(sure));
            for (int cell = 0; cell < place.length; cell++) {
                place[cell] = pose.cells().opacity[cell] > 0 ? Planes.chance(place[cell]) / likeliest : 0;
            }
            int before = Math.max(0, i - 1);
            boolean clicked = clicks.contains(passage.starts().get(i));
            signs.add(measured(pose, place, passage.pose(before).cells(), places.get(before))
                    .drawn(clicked || pose.sprite().bounds() != null)
                    .clicked(clicked)
                    .active(limited(active[i]))
                    .first(first[i])
                    .newBlow(limited(newBlow[i]))
                    .sure(Math.max(-4, limited(sure)))
                    .build());
        }
        return signs;
    }

    private static double limited(double odds) {
        return Math.max(-SUREST, Math.min(SUREST, odds));
    }

    private static BlowSignsBuilder measured(Pose pose, float[] place, FrameCells before, float[] lastPlace) {
        FrameCells cells = pose.cells();
        double effect = 0;
        double area = 0;
        double struck = 1e-3;
        double lastStruck = 1e-3;
        double light = 0;
        double change = 0;
        double fresh = 0;
        double kept = 0;
        for (int cell = 0; cell < place.length; cell++) {
            float now = cells.opacity[cell];
            float was = before.opacity[cell];
            effect += cells.effect[cell];
            area += now;
            struck += place[cell] * now;
            lastStruck += lastPlace[cell] * was;
            light += place[cell] * cells.light[cell];
            change += Math.abs(now - was);
            fresh += place[cell] * Math.max(0, now - was);
            kept += lastPlace[cell] * Math.min(now, was);
        }
        double whole = pose.grid().unit() * pose.grid().unit();
        return BlowSignsBuilder.builder()
                .effect(Math.sqrt(effect / whole + 1e-4))
                .area(StrictMath.log(area / whole + 0.05))
                .struck(StrictMath.log(struck / whole + 0.02))
                .light(light / struck)
                .change(Math.sqrt(change / whole))
                .fresh(fresh / struck)
                .kept(kept / lastStruck);
    }
}
