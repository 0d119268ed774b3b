package hitsmith.ui.overview;

import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.canvas.ClickModel;
import hitsmith.ui.control.Controls;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.function.BooleanSupplier;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.Slider;
import javafx.scene.layout.BorderPane;

/** The Overview, with its filters. */
public final class OverviewView extends BorderPane {
    public OverviewView(Editor editor, ViewOptions view, Actions actions, ClickModel clicks, FindingsModel findings) {
        OverviewModel model = new OverviewModel(editor, view, findings);
        OverviewCanvas canvas = new OverviewCanvas(editor, view, model, clicks);
        actions.offerOn(canvas, canvas::menu);
        BooleanSupplier showing = () -> editor.mode.get() == Mode.OVERVIEW;

        actions.add(
                "View/Overview",
                showing,
                new Action("loop-the-row", "Loop this row", "Shift+Enter", () -> model.use(OverviewModel.Part.LOOP)),
                Action.toggle("attacks-only", "Show only attacks", "", model.attacksOnly),
                Action.toggle("review-only", "Show only what needs review, or has an error", "", model.reviewOnly));
        actions.add(
                "Animation",
                showing,
                new Action("accept-shown", "Accept all that the Overview shows", "", model::acceptShown));
        model.changed.on(actions::refresh);

        Slider size = Controls.explained(new Slider(40, 360, 0), "The size of the pictures");
        size.setAccessibleText("Size");
        size.setPrefWidth(140);
        size.setMinWidth(40);
        size.setBlockIncrement(30);
        size.setOnMouseReleased(mouse -> canvas.requestFocus());
        size.valueProperty().bindBidirectional(model.size);

        setTop(Controls.bar(
                actions.get("attacks-only").button("Attacks"),
                actions.get("review-only").button("Needs review"),
                Controls.spacer(),
                Controls.unshrinkable(Controls.label("Size", "muted")),
                size,
                actions.get("accept-shown").button("Accept all shown")));
        setCenter(canvas);
        setRight(scrollBar(model, canvas));
    }

    private static ScrollBar scrollBar(OverviewModel model, OverviewCanvas canvas) {
        ScrollBar bar = new ScrollBar();
        bar.setOrientation(Orientation.VERTICAL);
        bar.setUnitIncrement(60);
        bar.blockIncrementProperty().bind(canvas.heightProperty());
        bar.valueProperty().bindBidirectional(canvas.scrolled);
        Runnable size = () -> {
            bar.setMax(canvas.furthest());
            bar.setVisibleAmount(canvas.furthest()
                    * canvas.getHeight()
                    / Math.max(1, model.layout().height()));
        };
        model.changed.on(size);
        canvas.heightProperty().addListener((property, was, now) -> size.run());
        return bar;
    }
}
