package hitsmith.ui.inspector;

import hitsmith.model.Physics;
import hitsmith.model.Words;
import hitsmith.model.geometry.FinePoint;
import hitsmith.property.Property;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Editor;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;

/** How the fighter walks, jumps and falls. */
final class PhysicsSection {
    private final Editor editor;
    private final Form form;

    PhysicsSection(Editor editor, Form form) {
        this.editor = editor;
        this.form = form;
    }

    void add() {
        form.fold("walk-jump-and-gravity", "Walk, jump and gravity", this::set, () -> {
            form.row(speed(Physics.WALK, Physics.Speeds::walk), speed(Physics.JUMP, Physics.Speeds::jump));
            Button reset = Controls.button(
                    "Use defaults",
                    "Let all three follow the pushbox's height again",
                    () -> change("Let the physics follow the height", any -> Physics.BY_HEIGHT));
            form.row(speed(Physics.GRAVITY, Physics.Speeds::gravity), reset);
            form.showWhen(reset, this::set);
            form.note(
                    () -> editor.fighter().fromAbove()
                            ? "Seen from above, there is no jump."
                            : "A jump is " + editor.moves().jump().words() + ".",
                    "muted");
        });
    }

    private boolean set() {
        return !editor.fighter().physics().equals(Physics.BY_HEIGHT);
    }

    /** It shows the speed that is in force, whether that was set or follows the height. */
    private HBox speed(Property<Physics, Optional<Double>> property, ToIntFunction<Physics.Speeds> value) {
        return form.decimal(
                property.key(),
                Words.capitalised(property.label()),
                property.help(),
                () -> (double) value.applyAsInt(editor.fighter().speeds()) / FinePoint.UNIT,
                typed -> change("Set " + property.label(), physics -> property.set(physics, Optional.of(typed))));
    }

    private void change(String label, UnaryOperator<Physics> change) {
        editor.edit(
                label,
                work -> work.with(
                        work.fighter().withPhysics(change.apply(work.fighter().physics()))));
    }
}
