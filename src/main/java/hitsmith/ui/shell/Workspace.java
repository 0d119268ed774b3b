package hitsmith.ui.shell;

import static java.util.Objects.requireNonNull;

import hitsmith.io.FileNames;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Words;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.action.AnimationActions;
import hitsmith.ui.action.EditActions;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.action.OffsetActions;
import hitsmith.ui.action.PostureActions;
import hitsmith.ui.action.ShapeActions;
import hitsmith.ui.animations.AnimationList;
import hitsmith.ui.balance.BalancePanel;
import hitsmith.ui.balance.CompareModel;
import hitsmith.ui.balance.ExpectationsModel;
import hitsmith.ui.canvas.BoxesView;
import hitsmith.ui.canvas.ClickModel;
import hitsmith.ui.combos.CombosTab;
import hitsmith.ui.control.Controls;
import hitsmith.ui.detect.BeforeAndAfter;
import hitsmith.ui.detect.DetectModel;
import hitsmith.ui.detect.DetectPanel;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.document.RosterOpening;
import hitsmith.ui.encounter.EncounterModel;
import hitsmith.ui.encounter.EncounterPanel;
import hitsmith.ui.encounter.EncounterView;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.findings.FindingsTab;
import hitsmith.ui.framedata.FrameDataModel;
import hitsmith.ui.framedata.FrameDataView;
import hitsmith.ui.inspector.Inspector;
import hitsmith.ui.latency.LatencyModel;
import hitsmith.ui.latency.LatencyPanel;
import hitsmith.ui.latency.LatencyView;
import hitsmith.ui.overview.OverviewView;
import hitsmith.ui.roster.CastView;
import hitsmith.ui.roster.RosterBar;
import hitsmith.ui.sandbox.FightKeys;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.sandbox.SandboxView;
import hitsmith.ui.sandbox.SetupPanel;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.timeline.Timeline;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** The panels of an open project, and the switching between its views. */
final class Workspace extends BorderPane {
    final Timeline timeline;
    private final Services app;
    private final Editor editor;
    private final Inspector inspector;
    private final DetectModel detection;
    private final Tab detectTab;
    private final Tab combos;
    private final Tab findings;
    private @Nullable Node latencyView;
    private final TabPane side = Controls.styled(new TabPane(), "side");
    private final BorderPane middle = new BorderPane();
    private final Map<Mode, Node> views = new EnumMap<>(Mode.class);
    private final Map<Mode, List<Tab>> tabs = new EnumMap<>(Mode.class);

    Workspace(Services app, HBox topBar) {
        this.app = app;
        this.editor = app.editor();
        Actions actions = app.actions();
        new EditActions(editor, app.view()).addTo(actions);
        new FrameActions(editor, app.view()).addTo(actions);
        new ShapeActions(editor, app.jobs()).addTo(actions);
        new PostureActions(editor, app.dialogs()).addTo(actions);
        new AnimationActions(editor, app.dialogs()).addTo(actions);
        new OffsetActions(editor, app.jobs()).addTo(actions);
        FindingsModel found = app.findings();
        detection = new DetectModel(editor, app.jobs(), offer -> BeforeAndAfter.ask(app.stage(), offer));
        ClickModel clicks = new ClickModel(editor, app.view(), app.jobs());
        actions.add(
                "Edit",
                () -> editor.mode.get().editsBoxes(),
                new Action("next-reading", "Try another guess at what I clicked", "Q", clicks::nextReading)
                        .when(clicks::hasReadings));
        BoxesView boxes = new BoxesView(
                editor,
                app.view(),
                actions,
                clicks,
                app.dialogs(),
                new OverviewView(editor, app.view(), actions, clicks, found));
        SandboxModel sandbox = new SandboxModel(editor);
        inspector = new Inspector(editor);
        Tab inspect = new Tab("Inspector", inspector);
        views.put(Mode.BOXES, boxes);
        views.put(Mode.OVERVIEW, boxes);
        LatencyModel lag = new LatencyModel(editor, sandbox);
        FightKeys fightKeys = new FightKeys(editor, sandbox);
        Node offline = new SandboxView(editor, app.view(), sandbox, fightKeys, actions);
        views.put(Mode.SANDBOX, offline);
        lag.shown.addListener((property, was, shown) -> {
            views.put(Mode.SANDBOX, shown ? latencyView(lag, sandbox) : offline);
            middle.setCenter(views.get(editor.mode.get()));
        });

        detectTab = new Tab("Detect", new DetectPanel(editor, app.view(), detection, this::chooseTeachers));
        detectTab.selectedProperty().addListener((property, was, selected) -> detection.discard());
        findings = new FindingsTab(editor, found, actions);
        views.put(
                Mode.DATA,
                new FrameDataView(
                        editor,
                        app.view(),
                        new FrameDataModel(editor, sandbox, app.dialogs(), app.jobs(), app.document()),
                        app.cast(),
                        actions));
        EncounterModel encounters = new EncounterModel(editor, app.cast());
        views.put(Mode.ENCOUNTER, new EncounterView(editor, app.view(), encounters, fightKeys, actions));
        tabs.put(
                Mode.ENCOUNTER,
                List.of(
                        new Tab(
                                "Encounter",
                                Controls.scrolling(new EncounterPanel(
                                        editor,
                                        encounters,
                                        fightKeys,
                                        app.cast(),
                                        app.opening().roster,
                                        () -> app.dialogs()
                                                .pickFiles(
                                                        "Choose a project",
                                                        app.document().near())))),
                        inspect,
                        findings));
        combos = new CombosTab(editor, sandbox);
        tabs.put(Mode.BOXES, List.of(inspect, detectTab, findings));
        tabs.put(Mode.OVERVIEW, List.of(inspect, detectTab, findings));
        tabs.put(Mode.DATA, List.of(inspect, findings));
        tabs.put(Mode.CAST, List.of(inspect, findings));
        views.put(Mode.CAST, new CastView(editor, app.cast(), app.opening().roster, actions));
        tabs.put(
                Mode.SANDBOX,
                List.of(
                        new Tab(
                                "Setup",
                                Controls.scrolling(new VBox(
                                        new SetupPanel(
                                                editor,
                                                sandbox,
                                                fightKeys,
                                                app.dialogs(),
                                                app.cast(),
                                                app.document(),
                                                lag.shown),
                                        new LatencyPanel(editor, lag)))),
                        combos,
                        inspect,
                        findings));
        addActions(topBar);
        side.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        side.setMinWidth(310);
        side.setOnMouseClicked(mouse -> {
            if (side.isFocused()) {
                Controls.focusHome(this);
            }
        });

        middle.setMinWidth(520);
        middle.setMinHeight(0);
        setTop(new RosterBar(editor, app.cast(), app.opening().roster, actions));
        BorderPane right = new BorderPane(side, null, null, balance(sandbox, encounters), null);
        side.setMinHeight(0);
        timeline = new Timeline(editor, app.view(), actions, app.dialogs());
        timeline.followSandbox(sandbox.moved, sandbox::moveTick, sandbox::seekMoveTick);
        setCenter(new Panels(
                editor, app.settings(), new AnimationList(editor, app.view(), actions), middle, timeline, right));
        setBottom(new StatusLine(editor, boxes.canvas.pointer, app.document()::close));
        editor.mode.addListener((property, was, mode) -> showMode());
        editor.on(
                () -> {
                    if (!side.getTabs().equals(wantedTabs())) {
                        side.getTabs().setAll(wantedTabs());
                    }
                },
                Changed.FIGHTER,
                Changed.OPPONENT);
        showMode();
    }

    /** Its charts are slow to build, and most runs never ask for them. */
    private Node latencyView(LatencyModel lag, SandboxModel sandbox) {
        if (latencyView == null) {
            latencyView = new LatencyView(editor, app.view(), sandbox, lag);
        }
        return latencyView;
    }

    private List<Path> chooseTeachers() {
        List<Choice<Path>> others = app.cast().members().stream()
                .filter(member -> !app.cast().shown(member))
                .map(member -> Choice.of(member.name(), member.file()))
                .toList();
        Supplier<List<Path>> files = () -> app.dialogs()
                .pickFiles(
                        "Choose finished fighters of this game", app.document().near());
        return others.isEmpty()
                ? files.get()
                : app.dialogs()
                        .pickSome(
                                "Draft like…",
                                "Tick the finished fighters. Hitsmith learns from their saved files.",
                                others,
                                Choice.of("Other files…", files));
    }

    private Node balance(SandboxModel sandbox, EncounterModel encounters) {
        CompareModel compared = new CompareModel(editor, app.view(), app.document(), app.cast(), app.jobs());
        app.actions()
                .add(
                        "File/Compare with",
                        editor::isOpen,
                        new Action(
                                        "compare-with-saved",
                                        "Compare with the saved file",
                                        "Shortcut+Shift+D",
                                        compared::withSaved)
                                .when(() -> app.document().path() != null),
                        new Action(
                                "compare-with",
                                "Compare with another file…",
                                "",
                                () -> app
                                        .dialogs()
                                        .pickFiles(
                                                "Compare with a project or a hitboxes.json",
                                                app.document().near())
                                        .stream()
                                        .findFirst()
                                        .ifPresent(file -> compared.with(file, FileNames.name(file)))),
                        new Action(
                                "compare-with-the-export",
                                "Compare with the last export",
                                "",
                                () -> app.exporting()
                                        .lastCopy()
                                        .ifPresentOrElse(
                                                copy -> compared.with(copy, "the last export"),
                                                () -> editor.refuse(
                                                        "it has not been exported from the editor on this computer"))),
                        new Action("stop-comparing", "Stop comparing", "", compared::stop).when(compared::comparing));
        RosterOpening roster = app.opening().roster;
        return new BalancePanel(
                editor,
                app.cast(),
                roster,
                new ExpectationsModel(editor, app.cast(), roster, sandbox, encounters::watch),
                compared);
    }

    private void addActions(HBox topBar) {
        Actions actions = app.actions();
        SegmentedButton modes = new SegmentedButton();
        // Each button follows its action, so they need no group to keep one of them down.
        modes.setToggleGroup(null);
        topBar.getChildren().addAll(Controls.spacer(), modes);
        Map<Mode, ToggleButton> buttons = new EnumMap<>(Mode.class);
        for (Mode mode : Mode.values()) {
            Action show = new Action(
                            JsonObject.word(mode) + "-view",
                            mode.title() + " view",
                            mode.keys(),
                            () -> editor.mode.set(mode))
                    .checkedWhen(() -> editor.mode.get() == mode);
            actions.add("View/Go to", mode == Mode.CAST ? app.cast()::isOpen : editor::isOpen, show);
            if (mode != Mode.CAST) {
                buttons.put(mode, (ToggleButton) show.button(mode.title()));
            }
        }
        // A fighting game has no button for encounters until it has one. The View menu always has them.
        Runnable offer = () -> {
            boolean encounters = editor.fighter().forAction()
                    || !editor.fighter().encounters().isEmpty()
                    || editor.mode.get() == Mode.ENCOUNTER;
            List<ToggleButton> wanted = buttons.keySet().stream()
                    .filter(mode -> encounters || mode != Mode.ENCOUNTER)
                    .map(buttons::get)
                    .toList();
            if (!modes.getButtons().equals(wanted)) {
                modes.getButtons().setAll(wanted);
            }
        };
        editor.on(offer, Changed.FIGHTER);
        editor.mode.addListener((property, was, now) -> offer.run());
        offer.run();
        actions.add(
                "View",
                () -> editor.fighter().forAction(),
                Action.toggle("guards-and-advantage", "Guards, cancels and advantage", "", editor.duelUnfolded));

        actions.add(
                "Frame",
                () -> editor.work().hasFrame(),
                new Action("type-the-hold", "Type the hold", "P", () -> typeInto(inspector::focusHold)),
                new Action(
                                "type-the-selection-s-numbers",
                                "Type the selection's numbers",
                                "X",
                                () -> typeInto(inspector::focusPlace))
                        .when(() -> !editor.selection().items().isEmpty()));
        actions.add(
                "Edit",
                () -> editor.project().hasArt(),
                new Action("detect", "Detect", "D", this::detect),
                new Action(
                                "follow-corrections",
                                "Let drafts follow my corrections",
                                "Shift+D",
                                detection.learning::apply)
                        .when(detection.learning::offering));
        ButtonBase export = Controls.styled(actions.get("export").button("Export"), "accent");
        topBar.getChildren().addAll(Controls.spacer(), export);
        actions.add(
                "View/Go to",
                editor::isOpen,
                Stream.of(Inspector.Page.values())
                        .map(page -> new Action(
                                JsonObject.word(page) + "-settings",
                                "The Inspector's " + Words.capitalised(JsonObject.word(page)) + " page",
                                "Alt+" + (List.of(Inspector.Page.values()).indexOf(page) + 1),
                                () -> typeInto(() -> inspector.focus(page))))
                        .toArray(Action[]::new));
        actions.add(
                "View/Go to",
                editor::isOpen,
                new Action("show-findings", "The findings", "", () -> {
                    editor.showBoxes();
                    side.getSelectionModel().select(findings);
                    actions.get("next-finding").run();
                }),
                new Action("show-unchecked", "All that is unchecked", "", () -> {
                    app.view().search.set("");
                    app.view().uncheckedOnly.set(true);
                    editor.mode.set(Mode.OVERVIEW);
                }));
    }

    private void detect() {
        editor.showBoxes();
        side.getSelectionModel().select(detectTab);
        detection.apply();
    }

    private void typeInto(Runnable focus) {
        side.getTabs().stream()
                .filter(tab -> inspector.equals(tab.getContent()))
                .findFirst()
                .ifPresent(side.getSelectionModel()::select);
        // The key that asked for the field must not be typed into it.
        Platform.runLater(focus);
    }

    private void showMode() {
        middle.setCenter(views.get(editor.mode.get()));
        side.getTabs().setAll(wantedTabs());
        side.getSelectionModel().selectFirst();
        // A view with no canvas must not leave the keys to whichever field comes first.
        middle.requestFocus();
        Controls.focusHome(this);
    }

    private List<Tab> wantedTabs() {
        return requireNonNull(tabs.get(editor.mode.get())).stream()
                .filter(tab -> editor.showsDuel() || !tab.equals(combos))
                .toList();
    }
}
