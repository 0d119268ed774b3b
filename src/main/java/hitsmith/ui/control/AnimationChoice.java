package hitsmith.ui.control;

import hitsmith.model.Animation;
import hitsmith.model.id.AnimationId;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;

/** An animation as an entry of a list to choose from. It holds the id, and has the name too so that the list is drawn again after a rename. */
public record AnimationChoice(AnimationId id, String name) {
    /** A field that chooses one of some animations. {@code none} is the entry for no animation, or empty if one must be chosen. */
    public static HBox in(
            Form form,
            String id,
            String label,
            String help,
            String none,
            Supplier<List<Animation>> options,
            Supplier<AnimationId> value,
            Consumer<AnimationId> commit) {
        AnimationChoice nothing = new AnimationChoice(AnimationId.NONE, none);
        Supplier<List<AnimationChoice>> entries = () -> Stream.concat(
                        Stream.of(nothing).filter(any -> !none.isEmpty()),
                        options.get().stream().map(one -> new AnimationChoice(one.id(), one.name())))
                .toList();
        return form.choice(
                id,
                label,
                help,
                entries,
                AnimationChoice::name,
                () -> entries.get().stream()
                        .filter(entry -> entry.id().equals(value.get()))
                        .findFirst()
                        .orElse(nothing),
                entry -> commit.accept(entry.id()));
    }
}
