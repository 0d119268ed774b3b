package hitsmith.ui.shell;

import hitsmith.io.Build;
import hitsmith.io.FileContents;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.ActionFinder;
import hitsmith.ui.action.ShortcutSheet;
import hitsmith.ui.dialog.Choice;
import java.util.List;
import javafx.application.Application;
import javafx.stage.Stage;

/** The Help menu. */
final class HelpActions {
    private HelpActions() {}

    static void addTo(Services app, Runnable showLog) {
        app.actions()
                .add(
                        "Help",
                        () -> true,
                        new Action("guide", "The guide", "", () -> showGuide(app)),
                        new Action(
                                "keyboard-shortcuts",
                                "Keyboard shortcuts",
                                "F1",
                                () -> ShortcutSheet.show(app.stage(), app.actions())),
                        new Action(
                                "find-an-action",
                                "Find an action, or change its key…",
                                "Shortcut+K",
                                () -> ActionFinder.show(app.stage(), app.actions())),
                        new Action("show-the-error-log", "Show the error log", "", showLog),
                        new Action("about", "About Hitsmith", "", () -> about(app)));
    }

    private static void about(Services app) {

        String detail =
                "Drafts, edits, tests and exports 2D hitboxes. Hitsmith and its sample art are under the MIT licence.\n\nJava "
                        + Runtime.version() + ", JavaFX " + System.getProperty("javafx.version");
        app.dialogs()
                .<Runnable>ask(
                        "Hitsmith " + Build.version(),
                        detail,
                        List.of(
                                Choice.of("Open the guide", () -> showGuide(app)),
                                Choice.of(
                                        "Third-party licences",
                                        () -> app.dialogs()
                                                .showText(
                                                        "Third-party licences",
                                                        FileContents.resourceText("THIRD-PARTY.txt"))),
                                Choice.of("Close", () -> {})))
                .run();
    }

    /** Nothing says whether a browser came up, so the page's place is given too. */
    private static void showGuide(Services app) {
        app.jobs()
                .run(
                        "The guide could not be opened",
                        progress -> Guide.unpack(app.settings().folder().resolve("guide")),
                        page -> {
                            new Application() {
                                @Override
                                public void start(Stage unused) {}
                            }.getHostServices().showDocument(page.toUri().toString());
                            app.dialogs()
                                    .ask(
                                            "The guide opens in your browser",
                                            "If it has not, open this file:\n" + page,
                                            List.of(Choice.of("Close", page)));
                        });
    }
}
