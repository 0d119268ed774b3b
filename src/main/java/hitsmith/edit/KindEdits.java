package hitsmith.edit;

import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds, renames, colours and removes the user's own kinds of box. */
public final class KindEdits {
    private KindEdits() {}

    public static EditState add(EditState work, BoxKind kind) {
        return work.with(work.fighter()
                .withKinds(Stream.concat(work.fighter().kinds().stream(), Stream.of(kind))
                        .toList()));
    }

    /** Gives a kind's boxes to another kind, or deletes them if that is null. */
    public static EditState replace(EditState work, BoxKind old, @Nullable BoxKind with) {
        Fighter fighter = work.fighter()
                .withKinds(work.fighter().kinds().stream()
                        .flatMap(kind -> kind.equals(old) ? Stream.ofNullable(with) : Stream.of(kind))
                        .toList())
                .withEachAnimation(animation -> animation.withAllFrames(frame -> {
                    Frame without = frame.correctBoxes(old, List.of());
                    return with == null ? without : without.correctBoxes(with, frame.boxes(old));
                }));
        return new EditState(
                fighter,
                work.selection()
                        .with(work.selection().items().stream()
                                .map(item -> with != null && item.layer().equals(Layer.of(old))
                                        ? Item.box(with, item.id())
                                        : item)
                                .toList()));
    }
}
