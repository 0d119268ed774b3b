package hitsmith.ui.document;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Review;
import hitsmith.model.Words;
import hitsmith.model.geometry.Transform;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What the editor says when the art has changed, or is not all there. */
final class ArtNotices {
    private static final int MOST_NAMES = 3;

    private ArtNotices() {}

    static Notice changed(Editor editor, Fighter before) {
        List<String> names = editor.fighter().animations().stream()
                .filter(animation -> !before.animations().contains(animation))
                .map(Animation::name)
                .toList();
        String which = names.isEmpty()
                ? ""
                : " of "
                        + (names.size() > MOST_NAMES
                                ? Words.count(names.size(), "animation")
                                : String.join(", ", names));
        String text = "The art" + which
                + (editor.fighter().workSetAside() < before.workSetAside()
                        ? " is back, and so is your work on it."
                        : resized(before, editor.fighter())
                                ? " was drawn at another size. Boxes, distances and speeds were scaled with it."
                                : " changed. Boxes and holds followed their drawings.");
        if (!names.isEmpty() && Collections.disjoint(names, before.names())) {
            text = "New art was added and drafted:" + which.substring(" of".length()) + ".";
        }
        long marked = editor.fighter().framesToReview();
        return marked == 0
                ? Notice.of(Notice.Topic.ART_CHANGED, text)
                : Notice.of(
                        Notice.Topic.ART_CHANGED,
                        text + " To review: " + Words.count(marked, "frame") + ".",
                        new Notice.Offer("Review (R)", () -> FrameActions.nextToReview(editor)));
    }

    private static boolean resized(Fighter before, Fighter after) {
        return after.animations().stream()
                .anyMatch(now -> before.animations().stream()
                        .anyMatch(was -> was.id().equals(now.id())
                                && was.height() != now.height()
                                && Transform.scaling((double) now.height() / was.height())
                                        .of(was.origin())
                                        .equals(now.origin())
                                && now.frames().stream()
                                        .anyMatch(frame -> frame.review() == Review.ArtChange.REDRAWN)));
    }

    /** The first warning without its folder, and a way to read them all. */
    static Notice warning(Editor editor, Dialogs dialogs, List<String> warnings, List<Notice.Offer> others) {
        List<Notice.Offer> offers = new ArrayList<>(others);
        // The warning that shows may be about another animation, so the button says whose work it discards.
        List<String> waiting = editor.fighter().animations().stream()
                .filter(one -> one.workSetAside() > 0)
                .map(Animation::name)
                .toList();
        if (!waiting.isEmpty()) {
            String label = "Discard the work on "
                    + (waiting.size() == 1 ? "'" + waiting.get(0) + "'" : Words.count(waiting.size(), "animation"));
            offers.add(new Notice.Offer(label, () -> {
                if (waiting.size() == 1
                        || dialogs.confirm(
                                label + "?",
                                "These have frames that are set aside: " + String.join(", ", waiting) + ".",
                                "Discard",
                                "Keep")) {
                    discardSetAside(editor, label);
                }
            }));
        }
        offers.add(new Notice.Offer("Details", () -> dialogs.showText("Warnings", String.join("\n\n", warnings))));
        String first = warnings.get(0).replaceFirst("^.*?[/\\\\](?=[^/\\\\]*: )", "");
        return new Notice(
                Notice.Topic.ART_PROBLEM,
                first + (warnings.size() > 1 ? " (and " + (warnings.size() - 1) + " more)" : ""),
                true,
                offers);
    }

    private static void discardSetAside(Editor editor, String label) {
        editor.edit(label, work -> work.with(work.fighter().withEachAnimation(Animation::withoutWorkSetAside)));
        editor.notices.withdraw(Notice.Topic.ART_PROBLEM);
    }
}
