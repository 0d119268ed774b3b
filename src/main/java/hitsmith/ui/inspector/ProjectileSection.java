package hitsmith.ui.inspector;

import static java.util.Objects.requireNonNullElse;

import hitsmith.edit.ItemEdits;
import hitsmith.edit.Layer;
import hitsmith.model.Projectile;
import hitsmith.model.geometry.Point;
import hitsmith.property.Property;
import hitsmith.ui.control.AnimationChoice;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Editor;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.layout.Region;

/** The selected projectile. Speeds are shown as forward and upward, whichever way the art faces. */
final class ProjectileSection {
    private static final int USUAL_ARRIVAL = 30;

    private final Editor editor;
    private final Form form;

    ProjectileSection(Editor editor, Form form) {
        this.editor = editor;
        this.form = form;
    }

    void add() {
        form.section(() -> "Flight", () -> selected().isPresent());
        form.row(
                form.decimal(
                        "speed",
                        "Speed",
                        "Pixels forward per tick",
                        () -> shot().vx() * sign(),
                        speed -> edit(shot -> shot.withVx(speed * sign()))),
                form.decimal(
                        "climb",
                        "Climb",
                        "Pixels upward per tick, at launch",
                        () -> 0 - shot().vy(),
                        speed -> edit(shot -> shot.withVy(-speed))));
        form.row(field(Projectile.RADIUS), field(Projectile.GRAVITY));
        form.row(field(Projectile.LIFE), field(Projectile.HIT));
        form.row(AnimationChoice.in(
                form,
                "drawn-as",
                "Drawn as",
                "An animation to draw it with. That animation's origin sits on the circle's centre",
                "(a plain circle)",
                () -> editor.fighter().animations(),
                () -> shot().animation(),
                id -> edit(shot -> shot.withAnimation(id))));
        form.row(
                field(Projectile.PIERCE),
                form.flag(
                        "homing",
                        "Homing",
                        "It bends onto a fixed point, and ends as it arrives there",
                        () -> shot().homing() != null,
                        on -> edit(shot -> shot.withHoming(on ? homing() : null))));
        form.showWhen(
                form.row(
                        form.whole(
                                "target-x",
                                "Target x",
                                "Where it arrives, in this frame's pixels",
                                () -> homing().target().x(),
                                x -> aim(new Point(x, homing().target().y()), homing().arrival())),
                        form.whole(
                                "target-y",
                                "Target y",
                                "Where it arrives, in this frame's pixels",
                                () -> homing().target().y(),
                                y -> aim(new Point(homing().target().x(), y), homing().arrival()))),
                () -> shot().homing() != null);
        form.showWhen(
                form.row(form.whole(
                        "arrives-after-ticks",
                        "Arrives after, ticks",
                        "Ticks from the launch to the target",
                        () -> homing().arrival(),
                        ticks -> aim(homing().target(), ticks))),
                () -> shot().homing() != null);
        form.note(() -> shot().leeway() == null ? "" : "Stored server leeway: " + shot().leeway() + " px", "muted");
    }

    private Region field(Property<Projectile, ?> property) {
        return form.field(property, this::shot, (label, change) -> edit(change)).orElseThrow();
    }

    private Optional<Projectile> selected() {
        return editor.selection().items().stream()
                .filter(item -> item.layer() == Layer.Marker.PROJECTILE)
                .findFirst()
                .map(item -> editor.work().frame().projectiles().get(item.id()));
    }

    private Projectile shot() {
        return selected().orElse(Projectile.straight(Point.ZERO, 0));
    }

    private Projectile.Homing homing() {
        return requireNonNullElse(
                shot().homing(),
                new Projectile.Homing(shot().from().plus(4 * USUAL_ARRIVAL * sign(), 0), USUAL_ARRIVAL));
    }

    private int sign() {
        return editor.fighter().artFacing().sign();
    }

    private void aim(Point target, int arrival) {
        edit(shot -> shot.withHoming(new Projectile.Homing(target, arrival)));
    }

    private void edit(UnaryOperator<Projectile> change) {
        editor.editFrames("Change projectile", work -> ItemEdits.changeShots(work, change));
    }
}
