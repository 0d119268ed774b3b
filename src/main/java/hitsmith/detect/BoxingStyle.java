package hitsmith.detect;

import hitsmith.detect.net.Head;
import hitsmith.detect.net.Net;
import hitsmith.model.DraftSettings;
import hitsmith.model.LearnedStyle;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A way of boxing: the net's own, or what it has learned from a person's work. */
public final class BoxingStyle {
    static final BoxingStyle USUAL = new BoxingStyle(
            new BoxStyle(Net.FITTED.hurt, DraftSettings.MOST_DETAIL, 0.025, 0, BoxStyle.NO_MARGINS),
            new BoxStyle(Net.FITTED.hit, DraftSettings.MOST_DETAIL, 0.1, 0.3, BoxStyle.NO_MARGINS),
            Net.FITTED.active,
            KnownHurtboxes.NONE);

    final BoxStyle hurt;
    final BoxStyle hit;
    final Head active;
    final KnownHurtboxes known;

    BoxingStyle(BoxStyle hurt, BoxStyle hit, Head active, KnownHurtboxes known) {
        this.hurt = hurt;
        this.hit = hit;
        this.active = active;
        this.known = known;
    }

    /** Whether a stored style was learned by this release's net. One that was not is ignored. */
    public static boolean understands(LearnedStyle style) {
        return style.net().equals(Net.FITTED.id)
                && style.numbers().size() == USUAL.stored(List.of()).numbers().size();
    }

    /** The style that a draft starts from, before the fighter's own lessons. */
    public static BoxingStyle of(DraftSettings settings) {
        LearnedStyle style = settings.like();
        if (style == null || !understands(style)) {
            return USUAL;
        }
        Iterator<Double> numbers = style.numbers().iterator();
        return new BoxingStyle(
                USUAL.hurt.reading(numbers),
                USUAL.hit.reading(numbers),
                head(USUAL.active, numbers),
                KnownHurtboxes.NONE);
    }

    LearnedStyle stored(List<String> teachers) {
        return new LearnedStyle(
                teachers,
                Net.FITTED.id,
                Stream.of(hurt.numbers(), hit.numbers(), numbers(active))
                        .flatMap(List::stream)
                        .map(number -> Math.round(number * 1000) / 1000.0)
                        .toList());
    }

    static List<Double> numbers(Head head) {
        float[] weights = head.weights();
        return IntStream.range(0, weights.length)
                .mapToObj(i -> (double) weights[i])
                .toList();
    }

    static Head head(Head sized, Iterator<Double> numbers) {
        float[] weights = sized.weights();
        IntStream.range(0, weights.length)
                .forEach(i -> weights[i] = numbers.next().floatValue());
        return new Head(weights);
    }
}
