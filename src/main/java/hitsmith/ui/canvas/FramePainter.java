package hitsmith.ui.canvas;

import static java.util.Objects.requireNonNull;

import hitsmith.art.image.Sprite;
import hitsmith.combat.Flight;
import hitsmith.edit.EditState;
import hitsmith.edit.Item;
import hitsmith.edit.Layer;
import hitsmith.edit.PushboxScope;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.BoxSet;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Projectile;
import hitsmith.model.Provenance;
import hitsmith.model.Stance;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import hitsmith.ui.paint.Density;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.ViewOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws a frame for editing: backdrop, onion skin, art, boxes and handles. */
record FramePainter(Painter painter, Project project, EditState work, ViewOptions view) {
    private static final double LEAST_GRID_ZOOM = 6;

    private interface PixelTest {
        boolean test(int x, int y);
    }

    /** What is the same on every frame of the animation. */
    void paintBackdrop() {
        Animation animation = work.animation();
        painter.clear(Palette.around(view.backdrop()));
        paintGround(new Rect(0, 0, animation.width(), animation.height()));
        if (view.idleGhost.get() || view.liningUp()) {
            paintIdle();
        }
        if (view.groundLine.get()) {
            paintGroundLine(animation.origin());
        }
    }

    /** What lies between the backdrop and the boxes. */
    void paintArt() {
        Animation animation = work.animation();
        Rect cell = new Rect(0, 0, animation.width(), animation.height());
        if (view.onionSkin.get()) {
            ghost(work.selection().frame() - 1);
            ghost(work.selection().frame() + 1);
        }
        painter.sprite(project.sprite(animation, work.frame()), 1);
        if (view.pixelGrid.get() && painter.view().zoom() >= LEAST_GRID_ZOOM) {
            paintGrid(cell);
        }
        Optional.ofNullable(view.ghosts.get()).ifPresent(this::paintOldBoxes);
    }

    /** It stands where it would in the game. */
    private void paintIdle() {
        Animation idle =
                work.fighter().animations().get(Math.max(0, work.fighter().stance(Stance.IDLE)));
        Point feet = work.animation().origin();
        if (!idle.frames().isEmpty()) {
            painter.through(painter.view().placing(idle.origin(), feet.x(), feet.y(), false))
                    .sprite(project.sprite(idle, idle.frames().get(0)), 0.3);
        }
    }

    /** Lining up needs the line through the origin too. */
    private void paintGroundLine(Point feet) {
        GraphicsContext g = painter.g();
        g.setFill(Palette.faded(Palette.of(Layer.Marker.ORIGIN).darker(), 0.9));
        g.fillRect(0, Density.snap(painter.view().y(feet.y())), Surface.widthOf(g), 1);
        if (view.liningUp()) {
            g.fillRect(Density.snap(painter.view().x(feet.x())), 0, 1, Surface.heightOf(g));
        }
    }

    /** They are placed from the feet, as they fought. */
    private void paintOldBoxes(Fighter old) {
        // A hitboxes.json knows its animations by name alone.
        int index = old.ids().contains(work.animation().id())
                ? old.indexOf(work.animation().id())
                : old.indexOf(work.animation().name());
        Animation before = index < 0 ? null : old.animations().get(index);
        if (before == null || work.selection().frame() >= before.frames().size()) {
            return;
        }
        Frame frame = before.frames().get(work.selection().frame());
        Point origin = work.animation().origin();
        frame.boxSets().keySet().stream()
                .filter(kind -> view.shown(Layer.of(kind)).get())
                .flatMap(kind -> frame.live(kind).stream())
                .forEach(box -> painter.cased(
                        box.shape()
                                .moved(
                                        origin.x() - before.origin().x(),
                                        origin.y() - before.origin().y()),
                        Palette.faded(Palette.PAPER, 0.8),
                        1,
                        true));
    }

    private void paintGround(Rect cell) {
        painter.fill(cell, Palette.of(view.backdrop()));
        int side = Math.max(8, Math.max(cell.w(), cell.h()) / 32);
        for (int y = 0; view.ground.get() == ViewOptions.Ground.CHECKERED && y < cell.h(); y += side) {
            for (int x = y / side % 2 * side; x < cell.w(); x += 2 * side) {
                painter.fill(requireNonNull(new Rect(x, y, side, side).intersection(cell)), Color.gray(0.62));
            }
        }
    }

    private void ghost(int index) {
        List<Frame> frames = work.animation().frames();
        if (frames.size() < 2 || (!work.animation().loop() && (index < 0 || index >= frames.size()))) {
            return;
        }
        Frame frame = frames.get(Math.floorMod(index, frames.size()));
        double opacity = index < work.selection().frame() ? 0.3 : 0.18;
        painter.sprite(project.sprite(work.animation(), frame), opacity);
        for (BoxKind kind : frame.boxSets().keySet()) {
            if (view.shown(Layer.of(kind)).get()) {
                frame.live(kind)
                        .forEach(box -> painter.outline(
                                box.shape(), Palette.faded(Palette.of(Layer.of(kind)), 1.8 * opacity), 1, false));
            }
        }
    }

    private void paintGrid(Rect cell) {
        GraphicsContext g = painter.g();
        Rectangle2D at = painter.view().of(cell);
        double zoom = painter.view().zoom();
        g.setFill(Color.gray(0.5, 0.25));
        for (double x = at.getMinX() + Math.max(0, Math.floor(-at.getMinX() / zoom)) * zoom;
                x < Math.min(at.getMaxX(), Surface.widthOf(g));
                x += zoom) {
            g.fillRect(x, at.getMinY(), 1, at.getHeight());
        }
        for (double y = at.getMinY() + Math.max(0, Math.floor(-at.getMinY() / zoom)) * zoom;
                y < Math.min(at.getMaxY(), Surface.heightOf(g));
                y += zoom) {
            g.fillRect(at.getMinX(), y, at.getWidth(), 1);
        }
    }

    /** The items that pass the test, with the handles of those that are selected. */
    void paintItems(Predicate<Item> wanted) {
        List<Item> items = new ArrayList<>(Item.on(work.frame()));
        items.removeIf(item -> !view.visible(item, work.frame()) || !wanted.test(item));
        items.sort(Comparator.comparing(item -> !item.equals(Item.PUSHBOX)));
        items.forEach(this::paint);
        work.selection().items().stream().filter(items::contains).forEach(this::paintHandles);
        Point strike = work.frame().strike();
        if (strike != null && view.shown(Layer.of(BoxKind.HIT)).get()) {
            painter.cross(strike.x() + 0.5, strike.y() + 0.5, Palette.HIT, 4);
        }
    }

    /** A word for each item that passes the test, so that colour is never its only sign. */
    void paintTags(Predicate<Item> wanted) {
        Tags tags = new Tags(painter, project.sprite(work.animation(), work.frame()));
        Set<String> said = new HashSet<>();
        for (Item item : Item.on(work.frame())) {
            if (view.visible(item, work.frame()) && wanted.test(item) && said.add(words(item))) {
                tags.put(
                        requireNonNull(work.shape(item)),
                        !item.sized(),
                        words(item),
                        live(item) ? Palette.of(item.layer()) : Palette.IDLE.brighter());
            }
        }
    }

    private boolean live(Item item) {
        return !(item.layer() instanceof Layer.Boxes boxes) || work.frame().switchedOn(boxes.kind());
    }

    private String words(Item item) {
        Box box = item.boxOn(work.frame());
        String name = box != null && !box.name().isEmpty()
                ? box.name()
                : item.layer() == Layer.Marker.POINT
                        ? item.name()
                        : item.layer() instanceof Layer.Boxes boxes
                                        && boxes.kind().role() == BoxKind.Role.OWN
                                ? boxes.label()
                                : item.layer().label().toLowerCase(Locale.ROOT);
        return name + (box != null && item.dealsHits() ? " " + box.hit() : "") + (live(item) ? "" : " (off)");
    }

    private void paint(Item item) {
        Rect rect = requireNonNull(work.rect(item));
        Color colour = Palette.of(item.layer());
        Box box = item.boxOn(work.frame());
        if (box != null && item.layer() instanceof Layer.Boxes boxes) {
            paintBox(boxes.kind(), box);
        } else if (item.equals(Item.PUSHBOX)) {
            painter.cased(
                    rect,
                    colour,
                    1,
                    PushboxScope.of(work) == PushboxScope.FIGHTER
                            && work.fighter().pushboxProvenance() == Provenance.DRAFTED);
        } else {
            if (item.layer() == Layer.Marker.PROJECTILE) {
                paintShot(work.frame().projectiles().get(item.id()));
            }
            painter.cross(rect.x(), rect.y(), colour, item.layer() == Layer.Marker.ORIGIN ? 9 : 5);
        }
    }

    private void paintBox(BoxKind kind, Box box) {
        Color colour = Palette.of(Layer.of(kind));
        BoxSet set = work.frame().boxSet(kind);
        boolean live = work.frame().switchedOn(kind);
        // A hitbox on a frame that is not active is drawn faintly.
        Color ink = live ? colour : Palette.faded(colour, 0.45);
        if (view.tint.get()) {
            tint(
                    box.bounds(),
                    (x, y) -> box.shape().contains(x + 0.5, y + 0.5),
                    Palette.faded(colour, live ? 0.55 : 0.2));
        }
        if (live) {
            // A body in parts would be lost under thick lines.
            painter.box(box.shape(), ink, box.name().isEmpty() ? 2 : 1, set.provenance() == Provenance.DRAFTED);
        } else {
            painter.cased(box.shape(), ink, 1, set.provenance() == Provenance.DRAFTED);
        }
    }

    /** Shows which pixels would be marked as not body by a click on this one. */
    void paintAlike(Point pixel) {
        Sprite sprite = project.sprite(work.animation(), work.frame());
        int picked = sprite.get(pixel.x(), pixel.y());
        if (picked != 0) {
            tint(
                    new Rect(0, 0, sprite.width(), sprite.height()),
                    (x, y) -> DraftSettings.takesIn(picked, sprite.get(x, y)),
                    ((picked >> 8) & 255) > 127 ? Color.MAGENTA : Color.LIME);
        }
    }

    /** Colours the chosen solid pixels, run by run. */
    private void tint(Rect within, PixelTest chosen, Color colour) {
        Sprite sprite = project.sprite(work.animation(), work.frame());
        Rect part = sprite.solidWithin(within);
        for (int y = part == null ? 0 : part.y(); part != null && y < part.bottom(); y++) {
            for (int x = part.x(), start = x; x <= part.right(); x++) {
                if (x == part.right() || !sprite.solid(x, y) || !chosen.test(x, y)) {
                    if (x > start) {
                        painter.fill(new Rect(start, y, x - start, 1), colour);
                    }
                    start = x + 1;
                }
            }
        }
    }

    /** The circle, and a dot where it will be on each tick. */
    private void paintShot(Projectile shot) {
        Flight flight = Flight.of(shot, work.animation(), Facing.RIGHT);
        Point origin = work.animation().origin();
        for (int age = 1; age <= flight.life(); age++) {
            painter.dot(
                    origin.x() + flight.after(age).pixelX(),
                    origin.y() + flight.after(age).pixelY(),
                    Palette.SHOT);
        }
        FinePoint end = flight.after(flight.life());
        painter.circle(shot.from().x(), shot.from().y(), shot.radius(), Palette.SHOT);
        painter.circle(
                origin.x() + end.pixelX(), origin.y() + end.pixelY(), shot.radius(), Palette.faded(Palette.SHOT, 0.5));
    }

    private void paintHandles(Item item) {
        Rect rect = requireNonNull(work.rect(item));
        Viewport at = painter.view();
        if (!item.sized()) {
            painter.circle(rect.x(), rect.y(), 10 / at.zoom(), Palette.PAPER);
            return;
        }
        painter.handles(requireNonNull(work.shape(item)));
    }
}
