package hitsmith.ui.shell;

import hitsmith.io.FileNames;
import hitsmith.model.Words;
import hitsmith.model.source.Slicing;
import hitsmith.project.store.Samples;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.document.Document;
import hitsmith.ui.document.Opening;
import hitsmith.ui.export.Exporting;
import hitsmith.ui.state.Editor;
import java.nio.file.Files;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The File menu. */
final class FileActions {
    private FileActions() {}

    static void addTo(Services app, Runnable quit) {
        Actions actions = app.actions();
        Editor editor = app.editor();
        Opening opening = app.opening();
        Document document = app.document();
        Exporting exporting = app.exporting();
        actions.add(
                "File",
                () -> true,
                new Action(
                        "open",
                        "Open…",
                        "Shortcut+O",
                        () -> opening.open(
                                app.dialogs().pickFiles("Open art, a project or a hitboxes.json", document.near()),
                                Slicing.AUTO,
                                true)),
                new Action(
                        "open-a-folder",
                        "Open a folder…",
                        "Shortcut+Shift+O",
                        () -> opening.open(opening.art.pickFolder("Open a folder of art"), Slicing.AUTO, false)),
                new Action("open-a-roster", "Open a roster…", "", opening.roster::ask));
        actions.addChanging("File", "Open recent", () -> recent(app));
        actions.add(
                "File/Open a sample",
                () -> true,
                Samples.NAMES.stream()
                        .map(name -> new Action(name, Words.capitalised(name), "", () -> opening.openSample(name)))
                        .toArray(Action[]::new));
        BooleanSupplier hasSource = () -> !editor.fighter().sources().isEmpty();
        actions.add(
                "File",
                editor::isOpen,
                new Action(
                        "add-art",
                        "Add art…",
                        "Shortcut+I",
                        () -> opening.art.add(app.dialogs().pickFiles("Add art", document.near()))),
                new Action(
                        "add-a-folder-of-art",
                        "Add a folder of art…",
                        "",
                        () -> opening.art.add(opening.art.pickFolder("Add a folder of art"))),
                new Action("cut-the-sheet-again", "Cut the sheet again…", "", opening.art::recut).when(hasSource),
                new Action("how-the-scene-is-read", "How the scene is read…", "", opening.art::reread)
                        .when(opening.art::showsAScene),
                new Action("relink-the-art", "Relink the art…", "", opening.art::relink).when(hasSource));
        actions.add(
                "File",
                editor::isOpen,
                new Action("save", "Save", "Shortcut+S", () -> document.save(() -> {})),
                new Action("save-as", "Save as…", "Shortcut+Shift+S", () -> document.saveAs(() -> {})),
                new Action("export", "Export…", "Shortcut+E", () -> exporting.ask(app.stage())),
                new Action("export-again", "Export again", "F5 Shortcut+Shift+X", () -> exporting.again(app.stage())));
        actions.add(
                "File/Roster",
                editor::isOpen,
                new Action("add-a-fighter", "Add a fighter…", "", opening.roster::askForArt));
        actions.add(
                "File/Roster",
                app.cast()::isOpen,
                new Action("save-all", "Save every fighter", "Shortcut+Alt+S", () -> document.saveAll(() -> {}))
                        .when(document::anyDirty),
                new Action("export-all", "Export every fighter", "Shift+F5", () -> exporting.all(app.stage())),
                new Action("save-the-site", "Save the frame data as a site…", "", exporting::site));
        actions.add(
                "File",
                () -> true,
                new Action("close", "Close", "Shortcut+W", document::close).when(editor::isOpen),
                new Action("quit", "Quit", "Shortcut+Q", quit));
        actions.add("View", () -> true, Action.toggle("light-theme", "Light theme", "", app.view().lightTheme));
    }

    private static List<Action> recent(Services app) {
        return app.settings().recent().stream()
                .filter(Files::exists)
                .map(path -> new Action(
                        "open-recent",
                        FileNames.name(path) + "   in " + FileNames.folder(path),
                        "",
                        () -> app.opening().open(List.of(path), Slicing.AUTO, false)))
                .toList();
    }
}
