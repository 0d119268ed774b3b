package hitsmith.ui.shell;

import hitsmith.ui.action.Actions;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.Document;
import hitsmith.ui.document.Opening;
import hitsmith.ui.export.Exporting;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Settings;
import hitsmith.ui.state.ViewOptions;
import javafx.stage.Stage;

/** What the window's panels are built from. */
record Services(
        Stage stage,
        Editor editor,
        ViewOptions view,
        Actions actions,
        Settings settings,
        Dialogs dialogs,
        Jobs jobs,
        Document document,
        Cast cast,
        Opening opening,
        Portraits portraits,
        FindingsModel findings,
        Exporting exporting) {}
