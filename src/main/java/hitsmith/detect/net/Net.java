package hitsmith.detect.net;

import hitsmith.io.FileContents;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Nets that were fitted from different seeds. Their mean answer is steadier on a new game than any one's. */
public final class Net {
    public static final int PLANES = 14;
    public static final int SCALARS = 7;
    public static final Net FITTED = new Net(FileContents.resource("detect/net.bin"));

    /** These two read each cell's features. */
    public final Head hurt;

    public final Head hit;
    /** These three read each frame's features. */
    public final Head active;

    public final Head first;
    public final Head newBlow;
    /** Tells one set of fitted numbers from another, since what was taught to one means nothing to the next. */
    public final String id;

    private final List<UNet> members = new ArrayList<>();

    /** What the net makes of one animation. The two judgements are log odds. */
    public static final class Output {
        public final Volume cells;
        /** A row for each feature, with a number for each frame. */
        public final float[][] moments;

        public final float attack;
        public final float facesRight;

        Output(Volume cells, float[][] moments, float attack, float facesRight) {
            this.cells = cells;
            this.moments = moments;
            this.attack = attack;
            this.facesRight = facesRight;
        }
    }

    private Net(byte[] bytes) {
        for (ByteBuffer file = ByteBuffer.wrap(bytes); file.hasRemaining(); ) {
            members.add(new UNet(file));
        }
        id = Integer.toHexString(Arrays.hashCode(bytes));
        hurt = mean(member -> member.hurt);
        hit = mean(member -> member.hit);
        active = mean(member -> member.active);
        first = mean(member -> member.first);
        newBlow = mean(member -> member.newBlow);
    }

    /** One head over all the members' features, side by side. */
    private Head mean(Function<UNet, Head> head) {
        int features = head.apply(members.get(0)).weights().length - 1;
        float[] all = new float[members.size() * features + 1];
        for (int member = 0; member < members.size(); member++) {
            float[] own = head.apply(members.get(member)).weights();
            for (int i = 0; i <= features; i++) {
                all[i < features ? member * features + i : all.length - 1] += own[i] / members.size();
            }
        }
        return new Head(all);
    }

    /** The first plane is the frame's opacity. {@code scalars} has a row of numbers about each frame's place in time. */
    public Output run(Volume planes, float[][] scalars) {
        List<Output> each = members.parallelStream()
                .map(member -> member.run(planes, scalars))
                .toList();
        return new Output(
                Volume.sideBySide(each.stream().map(one -> one.cells).toList()),
                each.stream().flatMap(one -> Stream.of(one.moments)).toArray(float[][]::new),
                (float) each.stream().mapToDouble(one -> one.attack).average().orElseThrow(),
                (float) each.stream()
                        .mapToDouble(one -> one.facesRight)
                        .average()
                        .orElseThrow());
    }

    /** That one judgement of {@link #run}, for about half of the work. */
    public float facesRight(Volume planes, float[][] scalars) {
        return (float) members.parallelStream()
                .mapToDouble(member -> member.facesRight(planes, scalars))
                .average()
                .orElseThrow();
    }
}
