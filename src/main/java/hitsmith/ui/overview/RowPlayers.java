package hitsmith.ui.overview;

import static java.util.Objects.requireNonNull;

import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.ui.paint.Density;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.PanelColours;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Ticker;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.Arrays;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;

/** The rows that loop. Each has a small canvas of its own, which is painted only when its frame changes. */
public final class RowPlayers extends Group {
    private final Editor editor;
    private final ViewOptions view;
    private final Ticker ticker;
    private List<OverviewLayout.Row> playing = List.of();
    private int[] painted = {};

    private int ticks;

    RowPlayers(Editor editor, ViewOptions view) {
        this.editor = editor;
        this.view = view;
        ticker = new Ticker(() -> editor.fighter().tickRate(), () -> 1, this::advance);
        setId("players");
        setManaged(false);
        setAutoSizeChildren(false);
        setMouseTransparent(true);
        editor.mode.addListener((property, was, now) -> show(List.of(), 0));
        editor.on(() -> show(List.of(), 0), Changed.OPENED);
    }

    /** {@code rows} are those on screen. */
    void show(List<OverviewLayout.Row> rows, double scrolled) {
        boolean wasStill = playing.isEmpty();
        playing = rows.stream().filter(row -> row.player() != null).toList();
        while (getChildren().size() < playing.size()) {
            getChildren().add(new Surface(0, 0));
        }
        getChildren().remove(playing.size(), getChildren().size());
        for (int i = 0; i < playing.size(); i++) {
            Rectangle2D place = requireNonNull(playing.get(i).player());
            Surface surface = (Surface) getChildren().get(i);
            surface.setPrefSize(place.getWidth(), place.getHeight());
            surface.setTranslateX(place.getMinX());
            surface.setTranslateY(Density.snap(place.getMinY() - scrolled));
        }
        painted = new int[playing.size()];
        Arrays.fill(painted, -1);
        if (wasStill != playing.isEmpty()) {
            ticks = 0;
            ticker.runWhile(!playing.isEmpty());
        }
        advance(0);
    }

    public void advance(int by) {
        ticks += by;
        List<Animation> animations = editor.shown().fighter().animations();
        for (int i = 0; i < playing.size(); i++) {
            // An edit may have removed the animation since the page was painted.
            Animation animation = playing.get(i).animation() < animations.size()
                    ? animations.get(playing.get(i).animation())
                    : null;
            int frame = animation == null || animation.frames().isEmpty()
                    ? -1
                    : animation.frameAfter(ticks % animation.totalTicks());
            if (animation != null && frame >= 0 && frame != painted[i]) {
                painted[i] = frame;
                paint(
                        (Surface) getChildren().get(i),
                        playing.get(i),
                        animation,
                        animation.frames().get(frame));
            }
        }
    }

    private void paint(Surface surface, OverviewLayout.Row row, Animation animation, Frame frame) {
        Painter painter = new Painter(
                surface.begin(),
                Viewport.centred(
                                row.crops().whole(),
                                row.zoom(),
                                surface.getPrefWidth(),
                                surface.getPrefHeight() - OverviewLayout.TOP,
                                view.flipped.get())
                        .panned(0, OverviewLayout.TOP));
        painter.clear(Palette.of(view.backdrop()));
        painter.g().setFill(frame.active() ? Palette.HIT : PanelColours.of(view).chosen());
        painter.g().fillRect(0, 0, surface.getPrefWidth(), 3);
        OverviewPainter.picture(painter, editor.project().sprite(animation, frame), frame, view);
    }
}
