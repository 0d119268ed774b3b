package hitsmith.ui.shell;

import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the first of the notices, until it is dismissed or withdrawn. */
final class NoticeBar extends HBox {
    NoticeBar(Editor editor) {
        getStyleClass().addAll("strip", "notice");
        setId("notice");

        editor.notices.changed.on(() -> show(editor));
        show(editor);
    }

    private void show(Editor editor) {
        Notice notice = editor.notices.showing().orElse(null);
        Controls.present(this, notice != null);
        if (notice == null) {
            return;
        }
        Controls.mark(this, "warning", notice.warning());
        Label text = Controls.explained(Controls.label(notice.text()), notice.text());
        text.setWrapText(true);
        // The bar cannot grow, so a text that is too long for one line takes two smaller ones.
        text.widthProperty().addListener((property, was, width) -> {
            if (text.prefWidth(-1) > width.doubleValue() + 1) {
                Controls.mark(text, "long", true);
            }
        });
        getChildren()
                .setAll(
                        new FontIcon(notice.warning() ? Feather.ALERT_TRIANGLE : Feather.INFO),
                        text,
                        Controls.spacer());
        if (editor.notices.waiting() > 0) {
            getChildren()
                    .add(Controls.unshrinkable(Controls.explained(
                            Controls.label(editor.notices.waiting() + " more", "muted", "small"),
                            "Dismiss this notice to read the next")));
        }
        notice.offers()
                .forEach(offer -> getChildren().add(Controls.button(offer.label(), offer.label(), () -> {
                    Controls.focusHome(this);
                    offer.action().run();
                })));
        getChildren()
                .add(Controls.iconic(Controls.button("", "Dismiss", editor.notices::dismiss), Feather.X, "Dismiss"));
    }
}
