package hitsmith.detect;

import hitsmith.detect.net.Head;
import hitsmith.detect.net.Net;
import hitsmith.model.Aspect;
import hitsmith.model.DraftSettings;
import hitsmith.model.LearnedStyle;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A way of boxing: the net's own, or what it has learned from a person's work. */
public final class BoxingStyle {
    static final BoxingStyle USUAL = new BoxingStyle(
            new BoxStyle(Net.FITTED.hurt, DraftSettings.MOST_DETAIL, 0.025, 0, BoxStyle.NO_MARGINS, true),
            new BoxStyle(Net.FITTED.hit, DraftSettings.MOST_DETAIL, 0.1, 0.3, BoxStyle.NO_MARGINS, true),
            TimingStyle.USUAL,
            false);

    /** A style that was stored before ranges were weighed ends with the net's layers. */
    private static final int NUMBERS_OF_THE_NET =
            USUAL.hurt.numbers().size() + USUAL.hit.numbers().size() + Net.FITTED.active.weights().length;

    final BoxStyle hurt;
    final BoxStyle hit;
    final TimingStyle timing;

    /** Whether a hurtbox that a person gives every drawing is given to the rest too. */
    final boolean fixedHurtboxes;

    BoxingStyle(BoxStyle hurt, BoxStyle hit, TimingStyle timing, boolean fixedHurtboxes) {
        this.hurt = hurt;
        this.hit = hit;
        this.timing = timing;
        this.fixedHurtboxes = fixedHurtboxes;
    }

    /** Whether a stored style was learned by this release's net. One that was not is ignored. */
    public static boolean understands(LearnedStyle style) {
        return style.net().equals(Net.FITTED.id)
                && (style.numbers().size() == NUMBERS_OF_THE_NET
                        || style.numbers().size()
                                == USUAL.stored(List.of()).numbers().size());
    }

    /** The style that drafts are made in: with the lessons that were taken, and no others. */
    public static BoxingStyle of(DraftSettings settings) {
        LearnedStyle taught = settings.taught();
        return of(taught != null && understands(taught) ? taught : settings.like());
    }

    static BoxingStyle of(@Nullable LearnedStyle style) {
        if (style == null || !understands(style)) {
            return USUAL;
        }
        Iterator<Double> numbers = style.numbers().iterator();
        BoxStyle hurt = USUAL.hurt.reading(numbers);
        BoxStyle hit = USUAL.hit.reading(numbers);
        Head active = head(Net.FITTED.active, numbers);
        if (!numbers.hasNext()) {
            return new BoxingStyle(hurt, hit, new TimingStyle(active, Blows.FITTED), false);
        }
        List<Double> weights =
                Stream.generate(numbers::next).limit(Blows.FITTED.size()).toList();
        return new BoxingStyle(
                hurt.withReachesFeet(numbers.next() > 0), hit, new TimingStyle(active, weights), numbers.next() > 0);
    }

    public LearnedStyle stored(List<String> teachers) {
        return new LearnedStyle(
                teachers,
                Net.FITTED.id,
                Stream.of(
                                hurt.numbers(),
                                hit.numbers(),
                                numbers(timing.active()),
                                timing.weights(),
                                List.of(hurt.reachesFeet() ? 1.0 : 0, fixedHurtboxes ? 1.0 : 0))
                        .flatMap(List::stream)
                        .map(number -> Math.round(number * 1000) / 1000.0)
                        .toList());
    }

    /** This style, with some sides of another. */
    public BoxingStyle taking(Set<Aspect> aspects, BoxingStyle other) {
        BoxingStyle body = aspects.contains(Aspect.HURTBOXES) ? other : this;
        return new BoxingStyle(
                body.hurt,
                (aspects.contains(Aspect.HITBOXES) ? other : this).hit,
                (aspects.contains(Aspect.TIMING) ? other : this).timing,
                body.fixedHurtboxes);
    }

    /** The sides in which another style is not this one. */
    public Set<Aspect> differences(BoxingStyle other) {
        return Stream.of(Aspect.values())
                .filter(aspect ->
                        !taking(Set.of(aspect), other).stored(List.of()).equals(stored(List.of())))
                .collect(Collectors.toCollection(() -> EnumSet.noneOf(Aspect.class)));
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
