package hitsmith.ui.export;

import hitsmith.export.Obstacle;
import hitsmith.io.FileNames;
import hitsmith.model.Words;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Asks about the files that stand in an export's way. */
final class ReplaceQuestion {
    private static final int MOST_LISTED = 8;

    private ReplaceQuestion() {}

    /** The names of those to replace; empty when the person calls the export off. */
    static Optional<Set<String>> ask(Dialogs dialogs, Path folder, List<Obstacle> obstacles) {
        List<Obstacle> needed = obstacles.stream().filter(Obstacle::needed).toList();
        List<Obstacle> scripts = obstacles.stream().filter(one -> !one.needed()).toList();
        boolean goesOn = needed.isEmpty()
                || dialogs.ask(
                        "Replace " + (needed.size() == 1 ? needed.get(0).name() : Words.count(needed.size(), "file"))
                                + " in " + FileNames.name(folder) + "?",
                        listed(needed)
                                + (needed.stream().allMatch(Obstacle::backedUp)
                                        ? ""
                                        : "\n\nWhat is in " + (needed.size() == 1 ? "it" : "them")
                                                + " would be lost. To keep it, cancel and export into another folder."),
                        List.of(Choice.destructive("Replace", true), Choice.of("Cancel", false)));
        if (!goesOn || scripts.isEmpty()) {
            return Optional.of(names(needed)).filter(any -> goesOn);
        }
        return dialogs.ask(
                "Keep " + (scripts.size() == 1 ? scripts.get(0).name() : Words.count(scripts.size(), "file")) + " as "
                        + (scripts.size() == 1 ? "it is" : "they are") + "?",
                listed(scripts) + "\n\nThe art and the data are exported either way.",
                List.of(
                        Choice.of("Keep", Optional.of(names(needed))),
                        Choice.destructive("Replace", Optional.of(names(obstacles))),
                        Choice.of("Cancel", Optional.empty())));
    }

    private static Set<String> names(List<Obstacle> obstacles) {
        return obstacles.stream().map(Obstacle::name).collect(Collectors.toSet());
    }

    static String listed(List<Obstacle> obstacles) {
        return obstacles.stream()
                        .limit(MOST_LISTED)
                        .map(one -> one.name() + ": " + one.reason() + ".")
                        .collect(Collectors.joining("\n"))
                + (obstacles.size() > MOST_LISTED ? "\nAnd " + (obstacles.size() - MOST_LISTED) + " more." : "");
    }
}
