package hitsmith.ui.paint;

import javafx.application.Platform;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills its room, and paints at most once for each pulse. */
public abstract class FluidCanvas extends Region {
    private final Surface surface = new Surface(0, 0);

    /** A request for layout would be lost whenever JavaFX has left one of its parents marked, so it paints after the layout. */
    private final Runnable afterLayout = this::paintIfStale;

    private boolean stale;

    protected FluidCanvas() {
        surface.setManaged(false);
        getChildren().add(surface);
        setMinSize(0, 0);
        sceneProperty().addListener((property, was, now) -> {
            if (was != null) {
                was.removePostLayoutPulseListener(afterLayout);
            }
            if (now != null) {
                now.addPostLayoutPulseListener(afterLayout);
            }
        });
    }

    protected abstract void paint(GraphicsContext g);

    public final void repaint() {
        stale = true;
        Platform.requestNextPulse();
    }

    @Override
    protected void layoutChildren() {
        surface.setPrefSize(getWidth(), getHeight());
        stale = true;
        paintIfStale();
    }

    private void paintIfStale() {
        if (stale && surface.getPrefWidth() > 0 && surface.getPrefHeight() > 0) {
            stale = false;
            paint(surface.begin());
        }
    }
}
