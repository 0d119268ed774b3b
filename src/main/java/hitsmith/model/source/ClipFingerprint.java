package hitsmith.model.source;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A clip as it was when last read, so that a change to the art can be followed.
 *
 * @param drawings in the art's order, with those that have left it in their old places
 */
@RecordBuilder
public record ClipFingerprint(String name, int width, int height, List<DrawingFingerprint> drawings)
        implements ClipFingerprintBuilder.With {
    public ClipFingerprint {
        drawings = List.copyOf(drawings);
    }

    /** For each picture of the clip, its index in {@code drawings}. */
    public int[] presentIndexes() {
        return IntStream.range(0, drawings.size())
                .filter(i -> drawings.get(i).present())
                .toArray();
    }

    /** Whether the art gave every drawing a time. */
    public boolean timed() {
        return drawings.stream().allMatch(drawing -> drawing.millis() > 0);
    }

    public List<DrawingFingerprint> present() {
        return drawings.stream().filter(DrawingFingerprint::present).toList();
    }
}
