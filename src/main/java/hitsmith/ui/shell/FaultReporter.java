package hitsmith.ui.shell;

import hitsmith.io.ErrorLog;
import hitsmith.ui.dialog.Dialogs;

/** Deals with a fault in Hitsmith itself: keeps the work, logs the cause and says so. */
final class FaultReporter {
    private final ErrorLog log;
    private final Dialogs dialogs;
    private final Runnable autosave;
    private boolean reporting;

    FaultReporter(ErrorLog log, Dialogs dialogs, Runnable autosave) {
        this.log = log;
        this.dialogs = dialogs;
        this.autosave = autosave;
    }

    void report(Throwable fault) {
        autosave.run();
        // A fault in painting would come again for as long as this dialog is up.
        if (reporting) {
            return;
        }
        reporting = true;
        boolean logged = log.add(fault);
        String detail = "It is not a mistake of yours, and your work is still open. Save it before you go on.\n\n"
                + (logged ? "The details are in " + log.file() + "." : fault);
        if (!logged) {
            dialogs.error("Something went wrong in Hitsmith", detail);
        } else if (dialogs.confirm("Something went wrong in Hitsmith", detail, "Open the log", "Close")) {
            showLog();
        }
        reporting = false;
    }

    void showLog() {
        String text = log.text();
        dialogs.showText(log.file().toString(), text.isEmpty() ? "No error has been logged." : text);
    }
}
