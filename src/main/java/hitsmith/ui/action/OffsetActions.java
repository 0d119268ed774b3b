package hitsmith.ui.action;

import hitsmith.model.Animation;
import hitsmith.model.Words;
import hitsmith.model.geometry.Point;
import hitsmith.project.Project;
import hitsmith.project.draft.LiningUp;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.stream.IntStream;

/** Lines frames up, or puts them back where the art has them. */
public record OffsetActions(Editor editor, Jobs jobs) {
    public void addTo(Actions actions) {
        actions.add(
                "Animation",
                () -> editor.work().hasFrame(),
                new Action("line-up-the-feet", "Line up the feet", "Shift+Z", this::lineUp)
                        .when(() -> editor.project().hasArt()),
                new Action(
                                "clear-offsets",
                                "Clear the offsets",
                                "",
                                () -> editor.editAnimations(
                                        "Clear the offsets",
                                        animation -> animation.withEachFrame(frame -> frame.offsetTo(Point.ZERO))))
                        .when(() -> editor.animations().stream()
                                .map(editor.fighter().animations()::get)
                                .anyMatch(Animation::hasOffsets)));
    }

    private void lineUp() {
        Project before = editor.project();
        List<Integer> animations = editor.animations();
        if (!editor.refusesMirror() && !editor.refusesWhileReading()) {
            jobs.run("Nothing was lined up", progress -> LiningUp.feet(before, animations, progress), lined -> {
                long moved = animations.stream()
                        .mapToLong(index -> moved(
                                before.fighter().animations().get(index),
                                lined.fighter().animations().get(index)))
                        .sum();
                editor.replace("Line up the feet of " + editor.animationWords(), lined);
                editor.status.set(
                        moved == 0
                                ? "The feet are lined up already"
                                : "Moved " + Words.count(moved, "frame")
                                        + ". Play it to check, and drag any that is still off");
            });
        }
    }

    private static long moved(Animation was, Animation now) {
        return IntStream.range(0, was.frames().size())
                .filter(i ->
                        !was.frames().get(i).offset().equals(now.frames().get(i).offset()))
                .count();
    }
}
