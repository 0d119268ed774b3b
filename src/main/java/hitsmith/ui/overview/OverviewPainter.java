package hitsmith.ui.overview;

import hitsmith.check.Finding;
import hitsmith.edit.Item;
import hitsmith.edit.Layer;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Projectile;
import hitsmith.model.Provenance;
import hitsmith.model.Words;
import hitsmith.ui.canvas.ClickModel;
import hitsmith.ui.control.UiFont;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws the part of the Overview that is on screen. */
record OverviewPainter(
        GraphicsContext g, Editor editor, ViewOptions view, OverviewModel model, ClickModel clicks, double scrolled) {
    private static final Color FAINT = Color.web("#aab3c0");
    private static final Color STRIP = Color.web("#232832");
    private static final Font NAME = UiFont.of(FontWeight.BOLD, 13);

    void paint() {
        double bottom = scrolled + Surface.heightOf(g);
        g.setFill(Palette.OUTSIDE);
        g.fillRect(0, 0, Surface.widthOf(g), Surface.heightOf(g));
        List<Animation> animations = editor.shown().fighter().animations();
        if (model.layout().rows().isEmpty()) {
            Painter.text(g, "No animation passes the filter.", Surface.widthOf(g) / 2, 60, FAINT, TextAlignment.CENTER);
        }
        for (OverviewLayout.Row row : model.layout().rows()) {
            if (row.bottom() > scrolled && row.top() < bottom) {
                Animation animation = animations.get(row.animation());
                if (row.top() + OverviewLayout.HEADING > scrolled) {
                    heading(row, animation);
                }
                boolean severalHits = animation.dealtHits().size() > 1;
                row.between(scrolled, bottom).forEach(frame -> cell(row, animation, frame, severalHits));
            }
        }
    }

    private static boolean accepted(Frame frame) {
        return frame.accepted().equals(frame);
    }

    private void heading(OverviewLayout.Row row, Animation animation) {
        double y = row.top() - scrolled + 20;
        Text name = new Text(animation.name());
        name.setFont(NAME);
        g.setFont(NAME);
        g.setTextAlign(TextAlignment.LEFT);
        g.setFill(Palette.PAPER);
        g.fillText(animation.name(), OverviewLayout.MARGIN, Math.rint(y));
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
                OverviewLayout.MARGIN + name.getLayoutBounds().getWidth() + 12,
                y,
                FAINT,
                TextAlignment.LEFT);
        double right = Surface.widthOf(g) - OverviewLayout.MARGIN;
        boolean done = animation.frames().stream().allMatch(OverviewPainter::accepted);
        g.setFill(done ? Palette.OUTSIDE : Palette.STAGE);
        g.fillRect(right - OverviewModel.ACCEPT_ROW, Math.rint(y) - 14, OverviewModel.ACCEPT_ROW, 20);
        Painter.text(
                g,
                done ? "accepted" : "Accept row",
                right - OverviewModel.ACCEPT_ROW / 2,
                y,
                done ? Palette.STARTUP : Palette.PAPER,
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
            g.setFill(index == selection.frame() ? Palette.PAPER : Palette.IDLE);
            g.fillRect(left - 2, top - 2, cell.getWidth() + 4, cell.getHeight() + 4);
        }
        g.setFill(STRIP);
        g.fillRect(left, top, cell.getWidth(), cell.getHeight());
        g.setFill(Palette.of(view.ground.get()));
        g.fillRect(
                left,
                top + OverviewLayout.TOP,
                cell.getWidth(),
                cell.getHeight() - OverviewLayout.TOP - OverviewLayout.FOOT);
        Painter painter = new Painter(g, row.viewport(index, scrolled, view.flipped.get()));
        painter.sprite(editor.project().sprite(animation, frame), 1);
        boxes(painter, frame, chosen ? selection.items() : List.of());
        Layer tool = view.tool.get();
        if (tool != null) {
            painter.preview(clicks.previewOn(row.animation(), index), Palette.of(tool));
        }
        marks(painter, row, frame, index, top);
        switches(frame, severalHits, left, top + cell.getHeight() - OverviewLayout.FOOT, cell.getWidth());
    }

    private void boxes(Painter painter, Frame frame, List<Item> selected) {
        frame.boxSets().forEach((kind, set) -> {
            for (Box box : view.shown(Layer.of(kind)).get() ? frame.live(kind) : List.<Box>of()) {
                painter.box(box.shape(), Palette.of(Layer.of(kind)), 2, set.provenance() == Provenance.DRAFTED);
            }
        });
        Stream.concat(
                        frame.points().values().stream()
                                .filter(point -> view.shown(Layer.Marker.POINT).get()),
                        frame.projectiles().stream().map(Projectile::from))
                .forEach(point -> painter.cross(
                        point.x(), point.y(), frame.points().containsValue(point) ? Palette.POINT : Palette.SHOT, 4));
        selected.stream()
                .flatMap(item -> Stream.ofNullable(item.boxOn(frame)))
                .forEach(box -> painter.handles(box.shape()));
    }

    private void marks(Painter painter, OverviewLayout.Row row, Frame frame, int index, double top) {
        Rectangle2D cell = row.cell(index);
        int uses = editor.sharing().uses(row.animation(), index);
        List<Finding> found = model.findingsOf(row.animation()).stream()
                .filter(finding -> finding.frame() == index)
                .toList();
        double right = cell.getMaxX();
        if (!found.isEmpty()) {
            right -= Painter.width("!") + 6;
            painter.tag(right, top + 1, "!", found.stream().anyMatch(Finding::error) ? Palette.HIT : Palette.SHOT);
        }
        if (frame.needsReview()) {
            right -= Painter.width("review") + 6;
            painter.tag(right, top + 1, "review", Palette.PUSH);
        }
        String number = String.valueOf(index + 1);
        String used = number + "  used " + uses + " times";
        boolean shares = uses > 1 && !editor.sharing().apart(row.animation(), index);
        Painter.text(
                g,
                !shares ? number : cell.getMinX() + Painter.width(used) + 6 < right ? used : number + "  ×" + uses,
                cell.getMinX() + 4,
                top + 12,
                FAINT,
                TextAlignment.LEFT);
    }

    private void switches(Frame frame, boolean severalHits, double left, double top, double width) {
        g.setFill(frame.active() ? Palette.HIT : Palette.IDLE);
        g.fillRect(left + 4, top + 5, 12, 12);
        g.setFill(frame.active() ? Palette.PAPER : STRIP);
        g.fillRect(
                left + (frame.active() ? 8 : 5),
                top + (frame.active() ? 9 : 6),
                frame.active() ? 4 : 10,
                frame.active() ? 4 : 10);
        boolean numbered = frame.hitNumbers().size() == 1 && severalHits;
        Painter.text(
                g,
                numbered ? "hit " + frame.hitNumbers().iterator().next() : "active",
                left + 20,
                top + 15,
                frame.active() ? Palette.PAPER : FAINT,
                TextAlignment.LEFT);
        Painter.text(
                g,
                accepted(frame) ? "accepted" : "Accept",
                left + width - 5,
                top + 15,
                accepted(frame) ? Palette.STARTUP : Palette.PAPER,
                TextAlignment.RIGHT);
    }
}
