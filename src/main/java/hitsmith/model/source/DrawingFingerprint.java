package hitsmith.model.source;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What a project remembers of one drawing.
 *
 * @param millis how long the art showed it; 0 where it did not say
 * @param number the number in its file's name, or -1
 * @param present false once it has left the art
 */
@RecordBuilder
public record DrawingFingerprint(Fingerprint fingerprint, double millis, int number, boolean present)
        implements DrawingFingerprintBuilder.With {
    public long hash() {
        return fingerprint.hash();
    }
}
