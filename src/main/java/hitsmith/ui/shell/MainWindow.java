package hitsmith.ui.shell;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.Build;
import hitsmith.io.ErrorLog;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.action.Menus;
import hitsmith.ui.control.CommitField;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.KeyTaker;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.document.ArtWatcher;
import hitsmith.ui.document.Autosaver;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.Document;
import hitsmith.ui.document.Opening;
import hitsmith.ui.document.ProjectWatcher;
import hitsmith.ui.export.Exporting;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.importer.ImportDialog;
import hitsmith.ui.job.JobOverlay;
import hitsmith.ui.scene.SceneDialog;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Settings;
import hitsmith.ui.state.ViewOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The window: menus, notices and status around either the welcome screen or the workspace. */
public final class MainWindow {
    private final Stage stage;
    private final Editor editor = new Editor();
    private final Actions actions;
    private final MenuBar menus;
    private final BorderPane frame = new BorderPane();
    private final HBox topBar = new HBox(4);
    private final Services services;
    private final JobOverlay overlay;

    private final Autosaver autosaver;
    private final ArtWatcher artWatcher;
    private final ProjectWatcher projectWatcher;
    private final FaultReporter faults;
    private @Nullable Workspace workspace;
    private boolean askingToQuit;

    private @Nullable List<Path> waiting = List.of();

    public MainWindow(Stage stage, Settings settings, Dialogs dialogs) {
        this.stage = stage;
        actions = new Actions(settings);
        menus = Menus.bar(actions, Build.system() == Build.Os.MAC);
        ViewOptions view = new ViewOptions(settings);
        overlay = new JobOverlay(dialogs);
        Document document = new Document(editor, dialogs, overlay, settings);
        Cast cast = new Cast(editor, document, overlay);
        Opening opening = new Opening(
                editor,
                document,
                cast,
                dialogs,
                overlay,
                settings,
                (file, image, start, renamed) -> ImportDialog.ask(stage, file, image, start, renamed),
                (project, source, accept) -> SceneDialog.ask(stage, project, source, accept));
        FindingsModel findings = new FindingsModel(editor, cast);
        services = new Services(
                stage,
                editor,
                view,
                actions,
                settings,
                dialogs,
                overlay,
                document,
                cast,
                opening,
                new Portraits(settings),
                findings,
                new Exporting(editor, document, cast, dialogs, overlay, settings, findings, actions));
        autosaver = new Autosaver(editor, document, settings);
        BooleanSupplier busy = () -> overlay.busy() || editor.previewing() || editor.reading.get();
        artWatcher = new ArtWatcher(editor, document, dialogs, opening, busy);
        stage.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                artWatcher.lookForMissingArt();
            }
        });
        projectWatcher = new ProjectWatcher(
                editor,
                document,
                cast,
                opening,
                dialogs,
                () -> busy.getAsBoolean()
                        || Window.getWindows().stream()
                                .anyMatch(window ->
                                        window instanceof Stage other && other.getModality() != Modality.NONE));
        faults = new FaultReporter(ErrorLog.in(settings.folder()), dialogs, autosaver::flush);
        FileActions.addTo(services, this::quit);
        topBar.setAlignment(Pos.CENTER_LEFT);
        HBox.setHgrow(topBar, Priority.ALWAYS);
        frame.setTop(Controls.styled(Controls.bar(Controls.unshrinkable(menus), topBar), "top-bar"));
        Tour tour = new Tour(services);
        actions.add("Help", () -> true, new Action("three-steps", "Take the tour", "", tour::start));
        HelpActions.addTo(services, faults::showLog);
        Scene scene = new Scene(new StackPane(frame, tour, overlay));
        Appearance.apply(stage, scene, view, settings);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        acceptDrops(scene);
        stage.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        document.changed.on(() -> stage.setTitle(document.title()));
        editor.on(actions::refresh, Changed.FIGHTER, Changed.ART, Changed.SELECTION, Changed.OPPONENT);
        editor.mode.addListener((property, was, now) -> actions.refresh());
        view.changed.on(actions::refresh);
        editor.on(this::showContent, Changed.OPENED);
        document.left.on(() -> editor.mode.set(Mode.BOXES));
        cast.changed.on(actions::refresh);
        Runnable portrait = () -> {
            if (!editor.reading.get()) {
                services.portraits().keep(editor.project(), cast.folder() != null ? cast.folder() : document.near());
            }
        };
        cast.changed.on(portrait);
        editor.reading.addListener((property, was, now) -> portrait.run());
        stage.setTitle(document.title());
        showContent();
    }

    public Actions actions() {
        return actions;
    }

    public Editor editor() {
        return editor;
    }

    public void show(List<Path> inputs, Slicing slicing) {
        stage.show();
        // The menus need the workspace's actions, but the first picture does not.
        PauseTransition settle = new PauseTransition(Duration.millis(400));
        settle.setOnFinished(event -> workspace());
        settle.play();
        Platform.runLater(() -> {
            autosaver.offerRecovery(
                    services.dialogs(),
                    services.opening(),
                    () -> services.opening()
                            .open(inputs.isEmpty() ? requireNonNullElse(waiting, inputs) : inputs, slicing, false));
            waiting = null;
        });
    }

    /** Files that come while recovery is being offered wait for it. */
    public void openFromTheSystem(List<Path> files) {
        if (waiting != null) {
            waiting = files;
        } else if (!files.isEmpty()) {
            services.opening().dropped(files);
        }
    }

    /** Built once, when it is first needed. */
    private Workspace workspace() {
        if (workspace == null) {
            workspace = new Workspace(services, topBar);
        }
        return workspace;
    }

    private void showContent() {
        frame.setCenter(editor.isOpen() ? workspace() : new Welcome(services));
        topBar.setVisible(editor.isOpen());
        // The canvas joins the scene only once the panes around it have their skins.
        Platform.runLater(() -> {
            frame.applyCss();
            frame.layout();
            offerAHint();
            Controls.focusHome(frame);
        });
    }

    /** Once, when the first drafts are on screen and nothing else is being said. */
    private void offerAHint() {
        Settings settings = services.settings();
        if (settings.text("toured", "").isEmpty()
                && editor.work().animation().strikes()
                && editor.work().frame().unchecked()
                && editor.notices.showing().isEmpty()) {
            settings.put("toured", true);
            editor.notices.post(Notice.of(
                    Notice.Topic.HINT,
                    "Dashed boxes are drafts. Drag one to correct it, or press I and click a fist or a blade."));
        }
    }

    private void press(KeyEvent key) {
        if (overlay.busy()) {
            if (key.getCode() == KeyCode.ESCAPE) {
                overlay.cancel();
            }
            key.consume();
            return;
        }
        if (workspace != null) {
            workspace.timeline.intercept(key);
        }
        Node focused = stage.getScene().getFocusOwner();
        if (key.isConsumed()) {
            return;
        }
        if (focused instanceof KeyTaker canvas) {
            canvas.intercept(key);
        } else if (key.getCode() == KeyCode.ESCAPE
                && !(focused instanceof TextInputControl)
                && Window.getWindows().size() == 1) {
            Controls.focusHome(frame);
        }
        boolean menuOpen = menus.getMenus().stream().anyMatch(Menu::isShowing);
        if (!key.isConsumed() && !menuOpen) {
            actions.press(key, focused);
        }
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(drag -> {
            if (drag.getDragboard().hasFiles() && !overlay.busy()) {
                drag.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(drop -> {
            List<Path> paths =
                    drop.getDragboard().getFiles().stream().map(File::toPath).toList();
            drop.setDropCompleted(!paths.isEmpty());
            // A dialog inside the drop would hold up the program that the files came from.
            if (!paths.isEmpty()) {
                Platform.runLater(() -> services.opening().dropped(paths));
            }
        });
    }

    private void quit() {
        if (stage.getScene().getFocusOwner() instanceof CommitField typing) {
            typing.commit();
        }
        // On a Mac, Cmd+Q comes both as a key and from the system's menu.
        if (!askingToQuit) {
            askingToQuit = true;
            try {
                services.document().beforeLeaving(this::close);
            } finally {
                askingToQuit = false;
            }
        }
    }

    /** Closes without asking. */
    public void close() {
        Appearance.remember(stage, services.settings());
        services.settings().save();
        editor.mode.set(Mode.BOXES);
        services.view().playing.set(false);
        artWatcher.close();
        projectWatcher.close();
        autosaver.close();
        stage.hide();
    }

    /** Takes an error that nothing else has handled. */
    public void survive(Throwable failure) {
        if (failure instanceof InputProblem problem) {
            editor.refuse(problem.getMessage());
        } else {
            faults.report(failure);
        }
    }
}
