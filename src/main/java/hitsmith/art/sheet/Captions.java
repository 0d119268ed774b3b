package hitsmith.art.sheet;

import static java.util.Objects.requireNonNull;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Islands;
import hitsmith.art.image.Runs;
import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Backdrop;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds what is written on a sheet rather than drawn: a title bar across its top, and words in one ink. */
final class Captions {
    private static final int LEAST_LETTERS = 3;
    private static final int SHORTEST_LETTER = 5;
    private static final int TALLEST_LETTER = 48;
    private static final int MOST_CANDIDATES = 2_000;

    /** How far a channel of a smooth letter may stray from a mix of its ink and the backdrop. */
    private static final int INK_TOLERANCE = 14;

    private final Bitmap image;
    private final Backdrop backdrop;

    Captions(Bitmap image, Backdrop backdrop) {
        this.image = image;
        this.backdrop = backdrop;
    }

    /** Erases a solid band across the top, and returns its height. */
    static int eraseBanner(Bitmap image) {
        int height = 0;
        while (height < image.height() && opaque(image, height) >= image.width() * 0.98) {
            height++;
        }
        if (height < SHORTEST_LETTER || height > image.height() / 4) {
            return 0;
        }
        image.fill(new Rect(0, 0, image.width(), height), 0);
        return height;
    }

    private static long opaque(Bitmap image, int y) {
        return IntStream.range(0, image.width())
                .filter(x -> image.get(x, y) >>> 24 == 255)
                .count();
    }

    /** Erases words, and returns where they were. */
    List<Rect> eraseWords(Runs runs) {
        List<Islands.Island> islands = Islands.of(runs).all();
        List<Islands.Island> letters = new ArrayList<>(islands.stream()
                .filter(island -> isLetter(island.bounds()))
                .limit(MOST_CANDIDATES)
                .toList());
        // On a sheet of flat silhouettes the art itself would pass for writing.
        if (2 * letters.stream().mapToLong(Islands.Island::pixels).sum()
                > islands.stream().mapToLong(Islands.Island::pixels).sum()) {
            return List.of();
        }
        letters.sort(Comparator.comparingInt(letter -> letter.bounds().x()));
        List<Rect> words = new ArrayList<>();
        while (!letters.isEmpty()) {
            List<Islands.Island> word = new ArrayList<>(List.of(letters.remove(0)));
            for (Islands.Island next : letters) {
                if (follows(word.get(word.size() - 1).bounds(), next.bounds())) {
                    word.add(next);
                }
            }
            letters.removeAll(word);
            if (spells(word) && !amongFigures(word, islands)) {
                Rect area = requireNonNull(
                        Shape.around(word.stream().map(Islands.Island::bounds).toList()));
                Rect withAccents = area.grown(area.h() / 3);
                if (islands.stream()
                        .map(Islands.Island::bounds)
                        .noneMatch(other -> other.overlaps(area)
                                && !withAccents.union(other).equals(withAccents))) {
                    islands.stream()
                            .map(Islands.Island::bounds)
                            .filter(other -> withAccents.union(other).equals(withAccents))
                            .forEach(other -> image.fill(other, 0));
                    words.add(area);
                }
            }
        }
        return words;
    }

    /** A row of sparks repeats one shape, and slash marks are single strokes. Smooth letters may run together. */
    private boolean spells(List<Islands.Island> word) {
        long letters = word.stream().map(Islands.Island::pixels).distinct().count();
        long joined = word.stream()
                .map(Islands.Island::bounds)
                .filter(box -> !flat(box) || runTogether(box))
                .mapToLong(box -> Math.max(0, Math.round(1.4 * box.w() / box.h()) - 1))
                .sum();
        return letters + joined >= LEAST_LETTERS
                && word.stream()
                        .map(Islands.Island::bounds)
                        .anyMatch(box -> strokes(box) > (word.size() > 1 ? 1.2 : LEAST_LETTERS));
    }

    /** How many strokes a line across a letter meets, on average. */
    private double strokes(Rect letter) {
        return (double) Runs.of(letter, (x, y) -> image.get(x, y) >>> 24 >= Sprite.SOLID_ALPHA)
                        .count()
                / letter.h();
    }

    /** What lies close by one figure, with another on its other side, is an effect. */
    private static boolean amongFigures(List<Islands.Island> word, List<Islands.Island> all) {
        Rect area = requireNonNull(
                Shape.around(word.stream().map(Islands.Island::bounds).toList()));
        int ink = word.stream().mapToInt(Islands.Island::pixels).sum();
        List<Rect> level = all.stream()
                .filter(other -> other.pixels() > ink)
                .map(Islands.Island::bounds)
                .filter(other -> other.y() < area.bottom() && other.bottom() > area.y())
                .toList();
        return level.stream().anyMatch(other -> other.x() < area.x())
                && level.stream().anyMatch(other -> other.right() > area.right())
                && level.stream().anyMatch(other -> other.overlaps(area.grown(area.h() / 2)));
    }

    private boolean isLetter(Rect box) {
        if (box.h() < SHORTEST_LETTER || box.h() > TALLEST_LETTER) {
            return false;
        }
        if (flat(box)) {
            return box.w() <= 2 * box.h() || runTogether(box);
        }
        int ink = ink(box);
        return box.w() <= 8 * box.h() && colours(box).allMatch(colour -> inked(colour, ink));
    }

    /** Bold letters touch, and make one wide island of many strokes. */
    private boolean runTogether(Rect box) {
        return box.w() > 2 * box.h()
                && box.w() <= 12 * box.h()
                && strokes(box) > Math.max(LEAST_LETTERS, 1.2 * box.w() / box.h());
    }

    private IntStream colours(Rect box) {
        return IntStream.range(0, box.w() * box.h())
                .map(i -> image.get(box.x() + i % box.w(), box.y() + i / box.w()))
                .filter(colour -> colour >>> 24 != 0);
    }

    private boolean flat(Rect box) {
        return colours(box).distinct().limit(2).count() == 1;
    }

    /** A smooth edge is the ink made fainter, or mixed with the backdrop. */
    private boolean inked(int colour, int ink) {
        int paper = backdrop.mode() == Backdrop.Mode.COLOUR ? backdrop.rgb() : ink;
        double share = Math.min(1, (double) apart(colour, paper) / Math.max(1, apart(ink, paper)));
        return IntStream.of(0, 8, 16)
                .allMatch(shift -> Math.abs(((colour >> shift) & 255)
                                - share * ((ink >> shift) & 255)
                                - (1 - share) * ((paper >> shift) & 255))
                        <= INK_TOLERANCE);
    }

    private static int apart(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(shift -> Math.abs(((one >> shift) & 255) - ((other >> shift) & 255)))
                .sum();
    }

    /** Its strongest colour. */
    private int ink(Rect letter) {
        return colours(letter)
                .boxed()
                .max(Comparator.comparingInt(colour ->
                        backdrop.mode() == Backdrop.Mode.COLOUR ? apart(colour, backdrop.rgb()) : colour >>> 24))
                .orElse(0);
    }

    private boolean follows(Rect letter, Rect next) {
        int height = Math.max(letter.h(), next.h());
        boolean onOneLine = letter.bottom() == next.bottom()
                || (letter.y() == next.y() && Math.abs(letter.bottom() - next.bottom()) <= height / 2)
                || (Math.abs(letter.bottom() - next.bottom()) <= height / 3
                        && Math.min(letter.bottom(), next.bottom()) - Math.max(letter.y(), next.y()) >= height / 2);
        return onOneLine
                && next.x() >= letter.right() - 1
                && next.x() - letter.right() <= height
                && (inked(ink(letter), ink(next)) || inked(ink(next), ink(letter)));
    }
}
