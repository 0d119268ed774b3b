package hitsmith.ui.shell;

import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Editor;
import javafx.animation.PauseTransition;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.util.Duration;
import org.controlsfx.control.StatusBar;

/** What was last done, where the pointer is, and any notice. A notice shares the line, so that the canvas never shifts under the pointer. */
final class StatusLine extends HBox {
    StatusLine(Editor editor, ObservableValue<String> pointerPlace, Runnable close) {
        StatusBar messages = new StatusBar();
        messages.textProperty().bind(editor.status);
        PauseTransition stale = new PauseTransition(Duration.seconds(12));
        stale.setOnFinished(event -> editor.status.set(""));
        editor.status.addListener((property, was, now) -> {
            if (!now.isEmpty()) {
                stale.playFromStart();
            }
        });
        Label pointer = Controls.label("");
        pointer.textProperty().bind(pointerPlace);
        pointer.setMinWidth(90);
        messages.getRightItems().addAll(pointer, Controls.unshrinkable(Controls.label("F1 lists the keys")));
        NoticeBar notice = new NoticeBar(editor);
        notice.visibleProperty()
                .addListener((property, was, shown) ->
                        messages.getRightItems().forEach(label -> Controls.present(label, !shown)));
        HBox.setHgrow(messages, Priority.ALWAYS);
        messages.setPrefWidth(260);
        messages.setMinWidth(160);
        getChildren().addAll(messages, notice, reading(editor, close));
        setMinHeight(30);
        setPrefHeight(30);
    }

    private static HBox reading(Editor editor, Runnable close) {
        Label step = Controls.label("");
        step.textProperty().bind(editor.readingStep);
        step.setPrefWidth(130);
        ProgressBar bar = new ProgressBar();
        bar.progressProperty().bind(editor.shareRead);
        bar.setAccessibleText("How much of the art has been read");
        HBox line = Controls.named(
                "reading",
                Controls.styled(
                        new HBox(
                                step,
                                bar,
                                Controls.styled(
                                        Controls.button("Cancel", "Stops reading, and closes the project", close),
                                        "small")),
                        "form-row",
                        "reading"));
        Controls.present(line, editor.reading.get());
        editor.reading.addListener((property, was, now) -> Controls.present(line, now));
        return Controls.unshrinkable(line);
    }
}
