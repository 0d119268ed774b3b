package hitsmith.ui.export;

import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The head of the Export dialog. Each line has a button that leaves the dialog for what the line is about. */
final class ReadinessPanel extends VBox {
    private final ReadinessModel model;
    private Runnable leave = () -> {};

    ReadinessPanel(ReadinessModel model, Actions actions) {
        this.model = model;
        getStyleClass().add("readiness");
        add(
                "unchecked",
                model::unchecked,
                "Check them",
                "caution",
                () -> actions.get("show-unchecked").run());
        add(
                "errors",
                model::errors,
                "Show them",
                "problem",
                () -> actions.get("show-findings").run());
        add(
                "changes",
                model::changes,
                "List them",
                "",
                () -> actions.get("compare-with-the-export").run());
    }

    void open(Runnable close) {
        leave = close;
        model.compare();
    }

    private void add(String id, Supplier<ReadinessModel.Line> line, String doing, String style, Runnable go) {
        Label words = Controls.named("ready-" + id, Controls.label(""));
        FontIcon icon = new FontIcon(Feather.CHECK);
        Button button = Controls.named(
                "go-to-" + id,
                Controls.styled(
                        Controls.button(doing, "Closes this dialog, and exports nothing", () -> {
                            leave.run();
                            Platform.runLater(go);
                        }),
                        "small"));
        getChildren().add(Controls.styled(new HBox(icon, words, Controls.spacer(), button), "form-row"));
        model.changed.on(() -> {
            ReadinessModel.Line now = line.get();
            words.setText(now.words());
            words.getStyleClass().setAll("label", now.concerns() ? style : "muted");
            icon.setIconCode(
                    !now.concerns() ? Feather.CHECK : style.isEmpty() ? Feather.EDIT_2 : Feather.ALERT_TRIANGLE);
            button.setVisible(now.concerns());
        });
    }
}
