package hitsmith.model.source;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Transform;

/**
 * Recognises a drawing wherever it lies in its frame.
 *
 * @param hash of the pixels inside the opaque bounds; 0 for an empty frame
 * @param outline a hash of which of them are visible, which survives a recolouring; 0 where that says nothing
 * @param corner the top left of those bounds
 */
public record Fingerprint(long hash, long outline, Point corner) {
    public boolean blank() {
        return hash == 0;
    }

    public boolean sameOutline(Fingerprint other) {
        return outline != 0 && outline == other.outline;
    }

    public Fingerprint transformed(Transform by) {
        return new Fingerprint(hash, outline, by.of(corner));
    }

    public Fingerprint moved(Point by) {
        return new Fingerprint(hash, outline, corner.plus(by.x(), by.y()));
    }

    /** How far the drawing has moved from there to here. */
    public Point shiftFrom(Fingerprint old) {
        return corner.plus(-old.corner.x(), -old.corner.y());
    }
}
