package hitsmith.check;

import hitsmith.art.image.Sprite;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Dismissal;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Fingerprint;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the findings of one animation. */
record AnimationFindings(int index, Animation animation, List<Sprite> sprites, List<Finding> findings) {
    /** A dismissal is of the drawing, so it holds wherever that is shown, and lapses when it is redrawn. With no drawing, it is of the frame. */
    void onFrame(Finding.Kind kind, int frame, String message, Finding.@Nullable Fix fix) {
        Fingerprint drawing = sprites.get(frame).fingerprint();
        add(
                kind,
                kind.error(),
                frame,
                drawing.blank() ? animation.frames().get(frame).id() : Long.toHexString(drawing.hash()),
                message,
                fix);
    }

    void onMove(Finding.Kind kind, int frame, String message, Finding.@Nullable Fix fix) {
        add(kind, kind.error(), frame, Dismissal.WHOLE_MOVE, message, fix);
    }

    void add(Finding.Kind kind, boolean error, int frame, String subject, String message, Finding.@Nullable Fix fix) {
        findings.add(new Finding(
                kind,
                error,
                index,
                frame,
                animation.name(),
                new Dismissal(kind.id(), animation.id(), subject),
                message,
                fix));
    }

    static Finding.Fix frameFix(String label, int frame, UnaryOperator<Frame> change) {
        return new Finding.Fix(label, animation -> animation.withFrame(frame, change));
    }

    /** A fix that gives each box of a kind a new shape; null drops the box. */
    static Finding.Fix boxFix(String label, int index, BoxKind kind, Function<Shape, @Nullable Shape> change) {
        return frameFix(
                label,
                index,
                frame -> frame.correctBoxes(
                        kind,
                        frame.boxes(kind).stream()
                                .flatMap(box -> Stream.ofNullable(change.apply(box.shape()))
                                        .map(box::withShape))
                                .toList()));
    }
}
