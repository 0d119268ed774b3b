package hitsmith.ui.inspector;

import static java.util.Objects.requireNonNullElse;

import hitsmith.edit.AnimationEdits;
import hitsmith.model.Animation;
import hitsmith.model.Heading;
import hitsmith.model.Tuning;
import hitsmith.model.Words;
import hitsmith.model.geometry.Direction;
import hitsmith.model.id.AnimationId;
import hitsmith.ui.action.AnimationActions;
import hitsmith.ui.control.AnimationChoice;
import hitsmith.ui.control.Form;
import hitsmith.ui.control.Several;
import hitsmith.ui.state.Editor;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;

/** The selected animations: their timing and direction, and for one alone, its name and what it mirrors. */
final class AnimationSection {
    private final Editor editor;
    private final Form form;
    private final Form extras;
    private final Several<Animation> animations;

    /** {@code extras} takes the fold, which comes after the move's hit. */
    AnimationSection(Editor editor, Form form, Form extras) {
        this.editor = editor;
        this.form = form;
        this.extras = extras;
        animations = new Several<>(
                () -> editor.work().animation(),
                () -> editor.animations().stream().map(editor.fighter().animations()::get));
    }

    private Animation animation() {
        return animations.get();
    }

    private Optional<Heading> heading() {
        return headingOf(animation());
    }

    private Optional<Heading> headingOf(Animation animation) {
        return Optional.ofNullable(editor.fighter().headingOf(animation));
    }

    void add() {
        form.section(
                () -> one() ? "Animation" : editor.animationWords(),
                () -> editor.work().hasAnimation());
        form.over(animations, this::addRows);
        extras.section(() -> "", () -> editor.work().hasAnimation());
        extras.fold(
                "mirror-and-fields",
                "Mirror and fields",
                () -> animation().mirrorOf() != null || !animation().fields().isEmpty(),
                () -> {
                    extras.enableWhen(extras.row(mirrorChoice()), this::one);
                    FieldsEditor.add(
                            extras,
                            "animation",
                            () -> animation().fields(),
                            (label, change) ->
                                    editor.editAnimations(label, each -> each.withFields(change.apply(each.fields()))));
                });
    }

    private boolean one() {
        return editor.animations().size() == 1;
    }

    private void addRows() {
        form.enableWhen(
                form.row(form.text(
                        "name",
                        "Name",
                        "The name that the game asks for (F2)",
                        () -> animation().name(),
                        name -> editor.edit("Rename animation", work -> AnimationEdits.rename(work, name)))),
                this::one);
        form.row(
                form.text(
                        "holds",
                        "Holds",
                        "The ticks of every frame, such as 3 3 2 6. Or type one number for them all, or a rate such as 12 fps (Shift+P)",
                        () -> AnimationActions.holds(animation()),
                        typed -> AnimationActions.retime(editor, typed)),
                form.field(
                                Tuning.LOOP.within(Animation::tuning, Animation::withTuning),
                                this::animation,
                                editor::editAnimations)
                        .orElseThrow());
        form.showWhen(
                form.row(form.field(Animation.AIR, this::animation, editor::editAnimations)
                        .orElseThrow()),
                () -> !editor.fighter().fromAbove());
        addDirection();
    }

    private HBox mirrorChoice() {
        return AnimationChoice.in(
                extras,
                "mirror-of",
                "Mirror of",
                "It takes that animation's boxes and timing, mirrored, in place of its own, and follows every change to them",
                "(nothing)",
                () -> editor.fighter().animations().stream()
                        .filter(other -> other.mirrorOf() == null
                                && !other.id().equals(animation().id()))
                        .sorted(Comparator.comparing(other ->
                                !Heading.mirrors(other.name(), animation().name())))
                        .toList(),
                () -> requireNonNullElse(animation().mirrorOf(), AnimationId.NONE),
                source -> editor.edit(
                        source.isNone()
                                ? "Stop mirroring"
                                : "Mirror '" + editor.fighter().nameOf(source) + "'",
                        work -> AnimationEdits.setMirrorOf(work, source.isNone() ? null : source)));
    }

    private void addDirection() {
        form.showWhen(
                form.row(form.choice(
                        "direction",
                        "Direction",
                        "The way that it points. A name such as attack_up says so by itself",
                        () -> Stream.concat(
                                        Stream.of(Optional.<Direction>empty())
                                                .filter(none ->
                                                        Heading.in(animation().name()) == null),
                                        Stream.of(Direction.values()).map(Optional::of))
                                .toList(),
                        direction -> direction
                                .map(one -> Words.capitalised(one.words()))
                                .orElse("(none)"),
                        () -> heading().map(Heading::direction),
                        direction -> editor.editAnimations(
                                "Set the direction",
                                one -> one.withHeading(direction
                                        .map(way -> new Heading(
                                                headingOf(one)
                                                        .map(Heading::move)
                                                        .orElse(one.name()),
                                                way))
                                        .orElse(null))))),
                () -> editor.fighter().fromAbove());
        HBox moveName = form.row(form.text(
                "move",
                "Move",
                "Animations that have the same word here are the directions of one move. When you edit the timing or the hits of one, they all change",
                () -> heading().map(Heading::move).orElse(""),
                move -> editor.editAnimations(
                        "Set the move",
                        one -> one.withHeading(headingOf(one)
                                .map(old -> new Heading(move.strip(), old.direction()))
                                .orElse(null)))));
        form.showWhen(moveName, () -> editor.fighter().fromAbove());
        form.enableWhen(moveName, () -> heading().isPresent());
        form.note(
                () -> {
                    String others = editor
                            .fighter()
                            .directionsOf(editor.selection().animation())
                            .stream()
                            .filter(index -> index != editor.selection().animation())
                            .map(editor.fighter().names()::get)
                            .collect(Collectors.joining(", "));
                    return others.isEmpty() ? "" : "Timing and hits are shared with " + others + ".";
                },
                "muted");
    }
}
