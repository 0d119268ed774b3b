package hitsmith.detect.net;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A three-level U-Net on each frame, whose coarsest level is also read along time. {@code net.py} defines and fits it. */
final class UNet {

    /** Reads each cell's features. */
    final Head hurt;

    final Head hit;
    /** Reads each frame's features. */
    final Head active;

    final Head first;
    final Head newBlow;

    private final Convolution fine;
    private final Convolution middle1;
    private final Convolution middle2;
    private final Convolution coarse1;
    private final Convolution shared;
    private final Convolution coarse2;
    private final Convolution time0;
    private final Convolution time1;
    private final Convolution time2;
    private final Convolution told;
    private final Convolution upCoarse;
    private final Convolution upMiddle;
    private final Convolution narrow;
    private final Convolution upFine;
    private final Head attack;
    private final Head facesRight;

    UNet(ByteBuffer file) {

        fine = new Convolution(file);
        middle1 = new Convolution(file);
        middle2 = new Convolution(file);
        coarse1 = new Convolution(file);
        shared = new Convolution(file);
        coarse2 = new Convolution(file);
        time0 = new Convolution(file);
        time1 = new Convolution(file);
        time2 = new Convolution(file);
        told = new Convolution(file);
        upCoarse = new Convolution(file);
        upMiddle = new Convolution(file);
        narrow = new Convolution(file);
        upFine = new Convolution(file);
        Convolution maps = new Convolution(file);
        Convolution frames = new Convolution(file);
        Convolution wholes = new Convolution(file);
        hurt = new Head(maps.row(0));
        hit = new Head(maps.row(1));
        active = new Head(frames.row(0));
        first = new Head(frames.row(1));
        newBlow = new Head(frames.row(2));
        attack = new Head(wholes.row(0));
        facesRight = new Head(wholes.row(1));
    }

    /** The way down the net, which is all that the judgements of a whole animation need. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Encoded(Volume top, Volume middle, Volume coarse, float[][] moments) {
        float judged(Head head) {
            return head.logits(Stream.concat(
                            Stream.of(moments).map(UNet::mean),
                            Stream.of(moments).map(UNet::most))
                    .map(value -> new float[] {value})
                    .toArray(float[][]::new))[0];
        }
    }

    private Encoded encode(Volume planes, float[][] scalars) {
        Volume top = fine.rectified(planes);
        Volume middle = middle2.rectified(middle1.rectified(top.halved(1)));
        Volume coarse = coarse1.rectified(middle.halved(2));
        coarse = coarse2.apply(coarse.addToEachFrame(shared.linear(coarse.meanFrame())), 2, 0);
        return new Encoded(
                top,
                middle,
                coarse,
                alongTime(time0.rectified(row(pooled(coarse, planes), scalars)).frame(0)));
    }

    float facesRight(Volume planes, float[][] scalars) {
        return encode(planes, scalars).judged(facesRight);
    }

    Net.Output run(Volume planes, float[][] scalars) {
        Encoded down = encode(planes, scalars);
        Volume up = upCoarse.rectified(down.coarse.addToEachCell(told.linear(row(down.moments))));
        up = upMiddle.rectified(down.middle.addDoubled(up));
        return new Net.Output(
                upFine.rectified(down.top.addDoubled(narrow.linear(up))),
                down.moments,
                down.judged(attack),
                down.judged(facesRight));
    }

    /** Each channel's mean and greatest value over what is drawn, for each frame. */
    private static float[][] pooled(Volume coarse, Volume planes) {
        Volume opacity = planes.like(1);
        opacity.channels[0] = planes.channels[0];
        Volume drawn = opacity.halved(1).halved(1);
        int count = coarse.channels.length;
        float[][] pooled = new float[2 * count][coarse.frames];
        for (int frame = 0; frame < coarse.frames; frame++) {
            float[] weights = drawn.plane(0, frame);
            float total = 1 + mean(weights) * weights.length;
            for (int channel = 0; channel < count; channel++) {
                float[] values = coarse.plane(channel, frame);
                for (int cell = 0; cell < values.length; cell++) {
                    pooled[channel][frame] += values[cell] * weights[cell] / total;
                    pooled[count + channel][frame] =
                            Math.max(pooled[count + channel][frame], values[cell] * Math.min(1, 8 * weights[cell]));
                }
            }
        }
        return pooled;
    }

    private float[][] alongTime(float[][] frames) {
        Volume once = time1.rectified(row(frames, less(frames, UNet::mean), less(frames, UNet::most)));
        return time2.rectified(once).addToEachFrame(once).frame(0);
    }

    private static float[][] less(float[][] rows, Function<float[], Float> summary) {
        return Stream.of(rows)
                .map(row -> {
                    float value = summary.apply(row);
                    float[] less = new float[row.length];
                    IntStream.range(0, row.length).forEach(i -> less[i] = row[i] - value);
                    return less;
                })
                .toArray(float[][]::new);
    }

    /** Time as a volume of one row. */
    private static Volume row(float[][]... groups) {
        List<float[]> channels = Stream.of(groups).flatMap(Stream::of).toList();
        Volume row = Volume.of(channels.size(), 1, 1, channels.get(0).length);
        IntStream.range(0, channels.size()).forEach(channel -> row.put(channel, 0, channels.get(channel)));
        return row;
    }

    private static float mean(float[] values) {
        float sum = 0;
        for (float value : values) {
            sum += value;
        }
        return sum / values.length;
    }

    private static float most(float[] values) {
        float most = values[0];
        for (float value : values) {
            most = Math.max(most, value);
        }
        return most;
    }
}
