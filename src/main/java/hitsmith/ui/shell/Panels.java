package hitsmith.ui.shell;

import hitsmith.problem.Limits;
import hitsmith.ui.animations.AnimationList;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Settings;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;

/** Lays out the list and the view over the timeline, with the side panel down the whole right edge. It remembers their widths. */
final class Panels extends SplitPane {
    private static final String LEFT = "panel.left";
    private static final String RIGHT = "panel.right";

    private final Settings settings;
    private final SplitPane upper;
    private final AnimationList list;
    private boolean dragging;

    Panels(Editor editor, Settings settings, AnimationList list, Region middle, Region timeline, Region side) {
        this.settings = settings;
        this.list = list;
        editor.on(() -> Platform.runLater(this::placeDividers), Changed.OPENED);
        upper = new SplitPane(list, middle);
        upper.setMinHeight(0);
        BorderPane left = new BorderPane(upper, null, null, timeline, null);
        left.setMinSize(700, 0);
        getItems().addAll(left, side);
        setMinHeight(0);
        Stream.of(list, side).forEach(panel -> setResizableWithParent(panel, false));
        // A divider is placed as a share of the width, so it is placed again whenever that changes.
        Stream.of(this, upper)
                .forEach(split -> split.widthProperty()
                        .addListener((property, was, now) -> Platform.runLater(this::placeDividers)));
        editor.mode.addListener((property, was, now) -> {
            if (now.listsMoves()) {
                upper.getItems().remove(list);
            } else if (was.listsMoves()) {
                upper.getItems().add(0, list);
            }
            placeDividers();
        });
        // Only a drag is remembered. Layout gives a panel a little less than it is asked for, which would add up from
        // run to run.
        addEventFilter(MouseEvent.MOUSE_DRAGGED, mouse -> dragging = onADivider(mouse));
        addEventFilter(MouseEvent.MOUSE_RELEASED, mouse -> {
            if (dragging) {
                settings.put(LEFT, (int) list.getWidth());
                settings.put(RIGHT, (int) side.getWidth());
            }
            dragging = false;
        });
    }

    private static boolean onADivider(MouseEvent mouse) {
        return mouse.getTarget() instanceof Node target
                && Stream.of(target, target.getParent())
                        .anyMatch(node -> node != null && node.getStyleClass().contains("split-pane-divider"));
    }

    private void placeDividers() {
        if (!dragging && getWidth() > 0) {
            boolean wide = getWidth() > 1500;
            setDividerPositions(1 - settings.number(RIGHT, wide ? 340 : 320) / getWidth());
            upper.setDividerPositions(
                    settings.number(LEFT, Limits.clamp((int) list.neededWidth(), wide ? 210 : 180, wide ? 320 : 240))
                            / Math.max(1, upper.getWidth()));
        }
    }
}
