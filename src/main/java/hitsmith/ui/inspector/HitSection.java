package hitsmith.ui.inspector;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Arc;
import hitsmith.edit.HitPreset;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.Words;
import hitsmith.property.Property;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.control.Several;
import hitsmith.ui.state.Editor;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** What a hit does. Its rows come from the properties that {@link Hit} declares. */
final class HitSection {
    private final Editor editor;
    private final Form form;
    private final HitModel model;
    private final Several<Hit> hits;

    HitSection(Editor editor, Form form) {
        this.editor = editor;
        this.form = form;
        model = new HitModel(editor);
        hits = new Several<>(model::hit, model::hits);
    }

    void add() {
        form.section(() -> "", () -> !model.numbers().isEmpty());
        form.over(hits, () -> {
            form.fold(
                            "hit",
                            () -> "Hit " + hits.get().number()
                                    + (editor.animations().size() > 1
                                            ? ", in " + editor.animationWords()
                                            : model.numbers().size() > 1
                                                    ? " of " + model.numbers().size()
                                                    : ""),
                            this::addMain)
                    .setExpanded(true);
            form.fold(
                    "pushback-guard-and-launch",
                    "Hitstop, guard, launch",
                    () -> !(editor.fighter().forAction()
                                            ? hits.get().withPushbackTicks(0).withRehit(0)
                                            : hits.get())
                                    .isPlain()
                            || !hits.get().fields().isEmpty(),
                    this::addRest);
        });
    }

    private void addMain() {
        form.row(field(Hit.DAMAGE), presets());
        Region blockstun = field(Hit.BLOCKSTUN);
        form.row(field(Hit.HITSTUN), blockstun);
        form.showWhen(blockstun, editor::showsDuel);
        form.showWhen(
                form.row(
                        knockback("knockback", "Knockback", Hit.PUSHBACK),
                        knockback("knockback-ticks", "Over ticks", Hit.PUSHBACK_TICKS)),
                () -> editor.fighter().forAction());
        form.showWhen(
                form.row(form.choice(
                        "show",
                        "Show",
                        "Which of this move's hits to tune",
                        model::numbers,
                        number -> "Hit " + number,
                        () -> hits.get().number(),
                        number -> {
                            model.pick(number);
                            form.refresh();
                        })),
                () -> model.numbers().size() > 1);
        form.note(model::actionFigures, "muted");
    }

    private HBox knockback(String id, String name, Property<Hit, Integer> property) {
        return form.whole(
                id,
                name,
                property.help(),
                () -> property.get(hits.get()),
                value -> model.change("Set the knockback", hit -> property.set(hit, value)));
    }

    private MenuButton presets() {
        MenuButton menu = Controls.named(
                "hit-presets",
                Controls.explained(
                        new MenuButton("Start from"), "Sets all of this hit's values, fitted to the move's length"));
        for (HitPreset preset : HitPreset.values()) {
            MenuItem item = new MenuItem(Words.capitalised(preset.word()));
            item.setOnAction(event -> model.changeIn(
                    "Make it a " + preset.word() + (preset.compareTo(HitPreset.SWEEP) < 0 ? " hit" : ""),
                    (animation, hit) -> preset.applied(editor.fighter(), animation, hit)));
            menu.getItems().add(item);
        }
        menu.setOnHidden(event -> Controls.focusHome(menu));
        return Controls.unshrinkable(Controls.styled(menu, "compact"));
    }

    private void addRest() {
        List<Property<Hit, ?>> elsewhere =
                List.of(Hit.NUMBER, Hit.DAMAGE, Hit.HITSTUN, Hit.BLOCKSTUN, Hit.PUSHBACK, Hit.PUSHBACK_TICKS);
        form.showWhen(
                form.row(field(Hit.PUSHBACK), field(Hit.PUSHBACK_TICKS)),
                () -> !editor.fighter().forAction());
        List<Region> waiting = new ArrayList<>();
        for (Property<Hit, ?> property : Hit.TYPE.properties().stream()
                .filter(one -> !elsewhere.contains(one))
                .toList()) {
            // Numbers go two to a row, and a list to choose from needs a row to itself.
            form.field(property, hits, model::change)
                    .ifPresent(property.type().choices().isEmpty() ? waiting::add : form::row);
            if (waiting.size() == 2) {
                form.row(waiting.remove(0), waiting.remove(0));
            }
        }
        waiting.forEach(form::row);
        form.showWhen(
                form.row(form.optional(
                        "hit-depth",
                        Hit.DEPTH,
                        () -> editor.fighter().depth() + ", the fighter's",
                        hits,
                        model::change)),
                () -> editor.fighter().onABelt());
        form.row(form.flag(
                "launches",
                "Launches",
                "The target is thrown into the air instead of sliding. Drag the arrow on an active frame to aim it",
                () -> hits.get().launch() != null,
                on -> model.changeIn(
                        on ? "Add a launch" : "Remove the launch",
                        (animation, hit) -> hit.withLaunch(
                                on
                                        ? HitPreset.LAUNCHER
                                                .applied(editor.fighter(), animation, hit)
                                                .launch()
                                        : null))));
        form.showWhen(
                form.row(
                        form.decimal(
                                "away",
                                "Away",
                                "Pixels per tick, away from the attacker",
                                () -> launch().x(),
                                speed -> model.change(
                                        "Aim the launch",
                                        hit -> hit.withLaunch(launchOf(hit).withX(speed)))),
                        form.decimal(
                                "up",
                                "Up",
                                "Pixels per tick upward, as it begins",
                                () -> -launch().y(),
                                speed -> model.change(
                                        "Aim the launch",
                                        hit -> hit.withLaunch(launchOf(hit).withY(-speed))))),
                () -> hits.get().launch() != null);
        form.note(
                () -> hits.get().launch() == null
                        ? ""
                        : "The flight is "
                                + Arc.of(launch(), editor.defender().speeds().gravity())
                                        .words() + ".",
                "muted");
        FieldsEditor.add(
                form,
                "hit",
                () -> hits.get().fields(),
                (label, change) -> model.change(label, hit -> hit.withFields(change.apply(hit.fields()))));
    }

    private Launch launch() {
        return launchOf(hits.get());
    }

    private static Launch launchOf(Hit hit) {
        return requireNonNullElse(hit.launch(), new Launch(0, 0));
    }

    private Region field(Property<Hit, ?> property) {
        return form.field(property, hits, model::change).orElseThrow();
    }
}
