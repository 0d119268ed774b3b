package hitsmith.ui.overview;

import hitsmith.art.image.Sprite;
import hitsmith.check.Finding;
import hitsmith.edit.Item;
import hitsmith.edit.Layer;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Provenance;
import hitsmith.model.Words;
import hitsmith.ui.canvas.ClickModel;
import hitsmith.ui.control.UiFont;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.PanelColours;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws the part of the Overview that is on screen. */
record OverviewPainter(
        GraphicsContext g, Editor editor, ViewOptions view, OverviewModel model, ClickModel clicks, double scrolled) {
    private static final Font NAME = UiFont.of(FontWeight.BOLD, 13);

    private PanelColours colours() {
        return PanelColours.of(view);
    }

    void paint() {
        double bottom = scrolled + Surface.heightOf(g);
        g.setFill(colours().back());
        g.fillRect(0, 0, Surface.widthOf(g), Surface.heightOf(g));
        if (model.layout().rows().isEmpty()) {
            Painter.text(
                    g,
                    "No animation passes the search and the filters.",
                    Surface.widthOf(g) / 2,
                    60,
                    colours().faint(),
                    TextAlignment.CENTER);
        }
        model.layout().between(scrolled, bottom).forEach(row -> {
            Animation animation = editor.shown().fighter().animations().get(row.animation());
            if (row.top() + OverviewLayout.HEADING > scrolled) {
                heading(row, animation);
            }
            boolean severalHits = animation.dealtHits().size() > 1;
            row.between(scrolled, bottom).forEach(frame -> cell(row, animation, frame, severalHits));
        });
    }

    private void heading(OverviewLayout.Row row, Animation animation) {
        double y = Math.rint(row.top() - scrolled + 19);
        double left = OverviewLayout.MARGIN;
        g.setFill(row.player() != null ? colours().chosen() : colours().faint());
        if (row.player() != null) {
            g.fillRect(left + 2, y - 10, 10, 10);
        } else {
            g.fillPolygon(new double[] {left + 2, left + 13, left + 2}, new double[] {y - 11, y - 5, y + 1}, 3);
        }
        Text name = new Text(animation.name());
        name.setFont(NAME);
        g.setFont(NAME);
        g.setTextAlign(TextAlignment.LEFT);
        g.setFill(colours().text());
        g.fillText(animation.name(), left + OverviewModel.SWITCH, y);
        FrameData data = FrameData.of(animation);
        int found = model.findingsOf(row.animation()).size();
        String detail = Stream.of(
                        animation.mirrorOf() == null
                                ? ""
                                : "mirror of " + editor.fighter().nameOf(animation.mirrorOf()),
                        data.strikes()
                                ? "startup " + data.startup() + ", active " + data.activeRuns() + ", recovery "
                                        + data.recovery()
                                : Words.count(data.total(), "tick"),
                        animation.framesToReview() == 0 ? "" : animation.framesToReview() + " to review",
                        found == 0 ? "" : Words.count(found, "finding"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("  ·  "));
        Painter.text(
                g,
                detail,
                left + OverviewModel.SWITCH + name.getLayoutBounds().getWidth() + 12,
                y,
                colours().faint(),
                TextAlignment.LEFT);
        double right = Surface.widthOf(g) - OverviewLayout.MARGIN;
        boolean done = animation.uncheckedFrames() == 0;
        g.setFill(done ? colours().back() : colours().line());
        g.fillRect(right - OverviewModel.ACCEPT_ROW, y - 14, OverviewModel.ACCEPT_ROW, 20);
        Painter.text(
                g,
                done ? "✓ checked" : "Accept row",
                right - OverviewModel.ACCEPT_ROW / 2,
                y,
                done ? colours().faint() : colours().text(),
                TextAlignment.CENTER);
    }

    private void cell(OverviewLayout.Row row, Animation animation, int index, boolean severalHits) {
        Rectangle2D cell = row.cell(index);
        double left = cell.getMinX();
        double top = Math.rint(cell.getMinY() - scrolled);
        Frame frame = animation.frames().get(index);
        Selection selection = editor.shown().selection();
        boolean chosen =
                selection.animation() == row.animation() && selection.frames().contains(index);
        if (chosen) {
            g.setFill(
                    index == selection.frame() ? colours().chosen() : colours().faint());
            g.fillRect(left - 2, top - 2, cell.getWidth() + 4, cell.getHeight() + 4);
        }
        g.setFill(
                frame.active()
                        ? colours().card().interpolate(Palette.HIT, 0.4)
                        : colours().card());
        g.fillRect(left, top, cell.getWidth(), OverviewLayout.TOP);
        g.setFill(Palette.of(view.backdrop()));
        g.fillRect(left, top + OverviewLayout.TOP, cell.getWidth(), cell.getHeight() - OverviewLayout.TOP);
        Painter painter = new Painter(g, row.viewport(index, scrolled, view.flipped.get()));
        picture(painter, editor.project().sprite(animation, frame), frame, view);
        if (chosen) {
            selection.items().stream()
                    .flatMap(item -> Stream.ofNullable(item.boxOn(frame)))
                    .forEach(box -> painter.handles(box.shape()));
        }
        Layer tool = view.tool.get();
        if (tool != null) {
            painter.preview(clicks.previewOn(row.animation(), index), Palette.of(tool));
        }
        activeSwitch(frame, left, top);
        marks(painter, row, frame, index, top, severalHits);
    }

    /** A frame's art, with its live boxes and its points. */
    static void picture(Painter painter, Sprite sprite, Frame frame, ViewOptions view) {
        painter.sprite(sprite, 1);
        frame.boxSets()
                .forEach((kind, set) -> frame.live(kind).stream()
                        .filter(box -> view.visible(Item.box(kind, box.id()), frame))
                        .forEach(box -> painter.box(
                                box.shape(), Palette.of(Layer.of(kind)), 2, set.provenance() == Provenance.DRAFTED)));
        frame.points().forEach((name, point) -> {
            if (view.visible(Item.point(name), frame)) {
                painter.cross(point.x(), point.y(), Palette.POINT, 4);
            }
        });
        frame.projectiles()
                .forEach(shot -> painter.cross(shot.from().x(), shot.from().y(), Palette.SHOT, 4));
    }

    private void activeSwitch(Frame frame, double left, double top) {
        g.setFill(frame.active() ? Palette.HIT : colours().faint());
        g.fillRect(left + 3, top + 3, 11, 11);
        if (frame.active()) {
            Painter.text(g, "✓", left + 4, top + 13, Palette.PAPER, TextAlignment.LEFT);
        } else {
            g.setFill(colours().card());
            g.fillRect(left + 4, top + 4, 9, 9);
        }
    }

    /** The words after the frame's number are left out where they do not fit. */
    private void marks(
            Painter painter, OverviewLayout.Row row, Frame frame, int index, double top, boolean severalHits) {
        Rectangle2D cell = row.cell(index);
        List<Finding> found = model.findingsOf(row.animation()).stream()
                .filter(finding -> finding.frame() == index)
                .toList();
        double right = cell.getMaxX();
        if (!found.isEmpty()) {
            right -= Painter.width("!") + 6;
            painter.tag(right, top + 2, "!", found.stream().anyMatch(Finding::error) ? Palette.HIT : Palette.SHOT);
        }
        if (frame.needsReview()) {
            String mark = cell.getWidth() > 100 ? "review" : "?";
            right -= Painter.width(mark) + 6;
            painter.tag(right, top + 2, mark, Palette.PUSH);
        }
        int uses = editor.sharing().apart(row.animation(), index)
                ? 1
                : editor.sharing().uses(row.animation(), index);
        double left = cell.getMinX() + OverviewModel.SWITCH - 2;
        String words = String.valueOf(index + 1);
        for (String more : List.of(
                !frame.active()
                        ? ""
                        : severalHits && frame.hitNumbers().size() == 1
                                ? " hit " + frame.hitNumbers().iterator().next()
                                : " active",
                uses > 1 ? "  used " + uses + "×" : "")) {
            words += left + Painter.width(words + more) < right ? more : "";
        }
        Painter.text(
                g,
                words,
                left,
                top + 13,
                frame.active() ? colours().text() : colours().faint(),
                TextAlignment.LEFT);
    }
}
