package hitsmith.ui.encounter;

import hitsmith.combat.MoveSet;
import hitsmith.io.FileNames;
import hitsmith.model.Animation;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import hitsmith.problem.Limits;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.control.AnimationChoice;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.RosterOpening;
import hitsmith.ui.sandbox.FightKeys;
import hitsmith.ui.state.Editor;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Which encounter is on the stage, who is in it, and what each does. */
public final class EncounterPanel extends VBox {
    private final Editor editor;
    private final EncounterModel model;
    private final Form form;

    public EncounterPanel(
            Editor editor,
            EncounterModel model,
            FightKeys keys,
            Cast cast,
            RosterOpening roster,
            Supplier<List<Path>> pickProject) {
        this.editor = editor;
        this.model = model;
        form = new Form(editor);
        addEncounter(cast, roster);
        form.section(() -> "Fighters", model::own);
        addFighters(cast, pickProject);
        form.section(
                () -> "Play by keyboard",
                () -> model.showing()
                        .filter(showing -> showing.encounter().player() >= 0)
                        .isPresent());
        form.note(
                () -> model.showing()
                                .map(showing -> keys.words(
                                        showing.bout()
                                                .state(0)
                                                .body(showing.encounter().player())
                                                .moves(),
                                        false))
                                .orElse("")
                        + "\nAny of these starts a try. Every edit then replays it.",
                "muted");
        keys.changed.on(form::refresh);
        model.rebuilt.on(form::refresh);
        getChildren().add(form);
    }

    private Encounter encounter() {
        return model.encounter().orElseThrow();
    }

    private Entrant entrant() {
        return encounter()
                .entrants()
                .get(Math.min(model.chosen(), encounter().entrants().size() - 1));
    }

    private void addEncounter(Cast cast, RosterOpening roster) {
        form.section("");
        form.showWhen(
                form.row(form.choice(
                        "encounter",
                        "Show",
                        "An encounter that this fighter has a part in",
                        () -> model.encounters.all().stream()
                                .map(Encounters.Entry::words)
                                .toList(),
                        words -> words,
                        () -> model.entry().map(Encounters.Entry::words).orElse(""),
                        words -> model.encounters.all().stream()
                                .filter(one -> one.words().equals(words))
                                .findFirst()
                                .ifPresent(model::choose))),
                () -> model.encounters.all().size() > 1);
        form.note(model::problem, "problem");
        form.note(() -> model.showing().map(Showing::missingMoves).orElse(""), "problem");
        form.note(
                () -> cast.isOpen() || !editor.fighter().forAction()
                        ? ""
                        : "To add an enemy, drop its art on the window.",
                "muted");
        form.note(
                () -> model.entry()
                        .map(Encounters.Entry::owner)
                        .map(owner -> "This encounter is saved with " + owner.name() + ". It replays as you tune "
                                + editor.fighter().name() + ".")
                        .orElse(""),
                "muted");
        Button owner = Controls.button(
                "Set it up",
                "Go to the fighter that this encounter is saved with",
                () -> model.entry().map(Encounters.Entry::owner).ifPresent(member -> roster.show(member, () -> {})));
        Button remove = Controls.button("Remove", "Remove this encounter, and its pins", () -> {
            model.entry().ifPresent(one -> model.encounters.remove(one.name()));
            Controls.focusHome(this);
        });
        form.row(
                Controls.named(
                        "new-encounter",
                        Controls.button(
                                "New encounter",
                                "Puts this fighter on a floor with others of the roster. It is saved with this fighter",
                                () -> {
                                    model.choose(new Encounters.Entry(null, model.encounters.add()));
                                    Controls.focusHome(this);
                                })),
                remove,
                owner);
        form.showWhen(remove, model::own);
        form.showWhen(owner, () -> model.entry().isPresent() && !model.own());
        form.section(() -> "", model::own);
        form.row(form.text(
                "encounter-name",
                "Name",
                "What its pins call it",
                () -> encounter().name(),
                name -> model.change(
                        "Rename the encounter", old -> name.isBlank() ? old : old.withName(name.strip()))));
        form.row(form.choice(
                "floor",
                "Floor",
                "Every fighter is seen this way, whatever its own view",
                () -> List.of(Perspective.values()),
                Perspective::description,
                () -> encounter().floor(),
                floor -> model.change("Set the floor", old -> old.withFloor(floor))));
    }

    private void addFighters(Cast cast, Supplier<List<Path>> pickProject) {
        form.row(form.choice(
                "entrant",
                "Fighter",
                "The fighter that the rows below are about. You can also click it on the stage",
                () -> IntStream.range(0, encounter().entrants().size())
                        .mapToObj(this::entry)
                        .toList(),
                Entry::name,
                () -> entry(Math.min(model.chosen(), encounter().entrants().size() - 1)),
                one -> model.chooseEntrant(one.index())));
        form.row(form.field(Entrant.HABIT, this::entrant, model::changeEntrant).orElseThrow());
        BooleanSupplier attacks = () -> entrant().habit() == Entrant.Habit.ATTACKS;
        form.showWhen(
                form.row(AnimationChoice.in(
                        form,
                        "entrant-move",
                        "With",
                        "What it attacks with",
                        "(each attack in turn)",
                        this::blows,
                        () -> entrant().move(),
                        move -> model.changeEntrant("Set the attack", old -> old.withMove(move)))),
                attacks);
        Region rhythm =
                form.field(Entrant.RHYTHM, this::entrant, model::changeEntrant).orElseThrow();
        form.row(
                form.choice(
                        "team",
                        "Team",
                        "Teammates do not touch one another",
                        () -> IntStream.rangeClosed(1, Entrant.MOST_TEAMS)
                                .boxed()
                                .toList(),
                        String::valueOf,
                        () -> entrant().team(),
                        team -> model.changeEntrant("Set the team", old -> old.withTeam(team))),
                rhythm);
        form.showWhen(rhythm, attacks);
        Region down = form.field(Entrant.Y, this::entrant, model::changeEntrant).orElseThrow();
        form.row(form.field(Entrant.X, this::entrant, model::changeEntrant).orElseThrow(), down);
        form.showWhen(down, () -> encounter().floor() != Perspective.SIDE);
        Button leave = Controls.button("Take out", "Take this fighter out of the encounter", () -> {
            model.change(
                    "Take a fighter out",
                    old -> old.withEntrants(IntStream.range(0, old.entrants().size())
                            .filter(i -> i != model.chosen())
                            .mapToObj(old.entrants()::get)
                            .toList()));
            Controls.focusHome(this);
        });
        form.row(adding(cast, pickProject), leave);
        form.showWhen(leave, () -> encounter().entrants().size() > 1);
    }

    private record Entry(int index, String name) {}

    /** One whose file cannot be read is named by that. */
    private Entry entry(int index) {
        Entrant one = encounter().entrants().get(index);
        return new Entry(
                index,
                model.showing()
                                .filter(showing -> showing.encounter()
                                        .entrants()
                                        .equals(encounter().entrants()))
                                .map(showing -> showing.name(index))
                                .orElse(
                                        one.file().isEmpty()
                                                ? editor.fighter().name()
                                                : FileNames.stem(Path.of(one.file())))
                        + ", team " + one.team());
    }

    private List<Animation> blows() {
        return model.showing()
                .map(showing -> showing.projects().get(entrant().file()))
                .map(project -> new MoveSet(project.fighter()))
                .map(moves -> moves.blows().stream()
                        .map(move -> moves.move(move).animation())
                        .toList())
                .orElse(List.of());
    }

    private MenuButton adding(Cast cast, Supplier<List<Path>> pickProject) {
        MenuButton menu = Controls.named(
                "add-entrant",
                Controls.explained(
                        new MenuButton("Bring in"),
                        "Adds a fighter. It joins the last fighter's team, behind the others"));
        menu.getItems().add(new MenuItem());
        menu.setOnShowing(event -> menu.getItems()
                .setAll(Stream.of(
                                Stream.of(item(editor.fighter().name(), () -> add(""))),
                                cast.members().stream()
                                        .filter(member -> !cast.shown(member))
                                        .map(member -> item(
                                                member.name(),
                                                () -> add(member.file().toString()))),
                                Stream.of(item(
                                        "Another project…",
                                        () -> pickProject.get().forEach(this::addFile))))
                        .flatMap(items -> items)
                        .toList()));
        menu.setOnHidden(event -> Controls.focusHome(menu));
        return Controls.unshrinkable(Controls.styled(menu, "compact"));
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    private void addFile(Path file) {
        if (ProjectOpener.isArt(file)) {
            editor.refuse(FileNames.name(file) + " is art. Open it and save it as a project first");
        } else {
            add(FileNames.absolute(file).toString());
        }
    }

    private void add(String file) {
        model.change("Add a fighter", old -> {
            Entrant last = old.entrants().get(old.entrants().size() - 1);
            int x = Math.min(
                    Limits.COORDINATE,
                    old.entrants().stream().mapToInt(Entrant::x).max().orElse(0)
                            + editor.fighter().height());
            Entrant added = Entrant.USUAL
                    .withFile(file)
                    .withTeam(old.entrants().size() == 1 ? 2 : last.team())
                    .withX(x)
                    .withHabit(Entrant.Habit.ATTACKS);
            return old.withEntrants(
                    Stream.concat(old.entrants().stream(), Stream.of(added)).toList());
        });
        model.chooseEntrant(encounter().entrants().size() - 1);
    }
}
