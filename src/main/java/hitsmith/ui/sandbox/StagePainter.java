package hitsmith.ui.sandbox;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Arena;
import hitsmith.combat.Body;
import hitsmith.combat.Contact;
import hitsmith.combat.FightState;
import hitsmith.combat.Shot;
import hitsmith.edit.Layer;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.model.Stance;
import hitsmith.model.Traits;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.project.Project;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.ViewOptions;
import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws a fight. It reads the state and never changes it. */
public record StagePainter(Painter painter, ViewOptions view) {
    private static final int SPARK_RAYS = 8;
    private static final int BLINK_TICKS = 4;
    private static final double BAR = 44;

    /** A view in which a span of the stage, and fighters of this height, fit with the floor near the bottom. */
    public static Viewport camera(double centre, double span, double tallest, double width, double height) {
        double zoom = Viewport.stepBelow(Math.min(width / span, (height - 36) / tallest));
        return new Viewport(
                zoom, width / 2 - centre * zoom, Math.min(height - 24, height / 2 + tallest * zoom * 0.6), false);
    }

    public void ground(Arena stage, int unit, boolean fromAbove) {
        GraphicsContext g = painter.g();
        Viewport at = painter.view();
        double width = Surface.widthOf(g);
        double height = Surface.heightOf(g);
        int spacing = Math.max(10, unit / 10 * 10);
        painter.clear(floor());
        if (fromAbove) {
            tiles(spacing, width, height);
            return;
        }
        g.setFill(Palette.OUTSIDE);
        g.fillRect(0, at.y(0), width, height);
        g.fillRect(0, 0, Math.max(0, at.x(stage.left())), height);
        g.fillRect(Math.min(width, at.x(stage.right())), 0, width, height);
        g.setFill(Palette.faded(Palette.PAPER, 0.25));
        for (long x = (long) Math.floor(at.artX(0) / spacing) * spacing; at.x((double) x) < width; x += spacing) {
            g.fillRect(Math.rint(at.x((double) x)), at.y(0), 1, 5);
        }
    }

    /** Dark art needs a lighter stage, but the words on it are white. */
    private Color floor() {
        return view.backdrop() == ViewOptions.Ground.DARK ? Palette.STAGE : Palette.LIGHT_STAGE;
    }

    private void tiles(int side, double width, double height) {
        Viewport at = painter.view();
        for (int row = (int) Math.floor(at.artY(0) / side); at.y((double) row * side) < height; row++) {
            for (int column = (int) Math.floor(at.artX(0) / side); at.x((double) column * side) < width; column++) {
                if ((row + column) % 2 == 0) {
                    painter.fill(
                            new Rect(column * side, row * side, side, side),
                            floor().darker().interpolate(floor(), 0.6));
                }
            }
        }
    }

    /** On a belt, the floor goes so far toward the camera and away from it. */
    public void belt(int depth) {
        GraphicsContext g = painter.g();
        g.setFill(floor().interpolate(Palette.PAPER, 0.07));
        g.fillRect(
                0, painter.view().y(-depth), Surface.widthOf(g), painter.view().zoom() * (2 * depth + 2));
    }

    /** Every fighter and shot, with their boxes. Whoever is further down the screen is in front, and otherwise whoever comes first. */
    public void fight(FightState state, IntFunction<Project> art) {
        IntStream.range(0, state.bodies().size())
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> onTheFloor(state.body(i)))
                        .thenComparing(Comparator.reverseOrder()))
                .forEach(i -> {
                    Body body = state.body(i);
                    boolean blinks = !body.defeated() && body.condition().invulnerable() / BLINK_TICKS % 2 == 1;
                    boolean standsDefeated =
                            body.defeated() && body.moves().fighter().stance(Stance.DEATH) < 0;
                    atDepth(body.z()).sprite(art.apply(i), body, body.x(), standsDefeated ? 0.2 : blinks ? 0.35 : 1);
                });
        state.bodies().stream()
                .filter(body -> !body.defeated())
                .forEach(body -> atDepth(body.z()).boxes(body));
        Stream.concat(state.shots().stream(), state.spent().stream())
                .forEach(shot -> atDepth(shot.z()).shot(art.apply(shot.owner()), shot));
    }

    /** How far down the screen a fighter's place on the floor is. */
    public static int onTheFloor(Body body) {
        return body.moves().fromAbove() ? body.y() : -body.z();
    }

    public StagePainter atDepth(int z) {
        return z == 0
                ? this
                : new StagePainter(
                        painter.through(
                                painter.view().panned(0, -z * painter.view().zoom())),
                        view);
    }

    /** Over its head, a bar of what health is left, and under that one of its invulnerability. {@code name} may be empty. */
    public void health(Body body, String name, Color colour) {
        Traits traits = body.moves().fighter().traits();
        Integer left = body.condition().health();
        Integer whole = traits.health();
        GraphicsContext g = painter.g();
        Rect standing = requireNonNullElse(
                Shape.around(body.moves().stance(Stance.IDLE).at(1).hurtboxes()),
                body.moves().pushbox());
        double x = Math.rint(painter.view().x(body.x()) - BAR / 2);
        double y = Math.rint(painter.view().y((double) body.y() - body.z() + standing.y()) - 16);
        if (body.defeated()) {
            return;
        }
        if (left != null && whole != null) {
            g.setFill(Palette.INK);
            g.fillRect(x - 1, y - 1, BAR + 2, 7);
            g.setFill(colour);
            g.fillRect(x, y, Math.ceil(BAR * left / whole), 5);
        }
        if (body.condition().invulnerable() > 0) {
            g.setFill(Palette.of(Lane.Sort.IMMUNITY));
            g.fillRect(
                    x,
                    y + 7,
                    Math.ceil(BAR * body.condition().invulnerable() / (traits.invulnerableAfterHit() + 1)),
                    2);
        }
        String words = (name + (left == null ? "" : " " + left)).strip();
        g.setFill(Palette.faded(Palette.INK, words.isEmpty() ? 0 : 0.8));
        g.fillRect(Math.rint(x + (BAR - Painter.width(words)) / 2) - 2, y - 15, Painter.width(words) + 4, 14);
        Painter.text(g, words, x + BAR / 2, y - 4, Palette.PAPER, TextAlignment.CENTER);
    }

    public void sprite(Project project, Body body, double x, double opacity) {
        Animation animation = body.pose().move().animation();
        if (!animation.frames().isEmpty()) {
            draw(
                    project,
                    animation,
                    animation.frames().get(body.pose().frame()),
                    x,
                    body.y(),
                    body.facing() != body.pose().move().artFacing(),
                    opacity);
        }
    }

    private void draw(
            Project project, Animation animation, Frame frame, double x, double y, boolean mirrored, double opacity) {
        painter.through(painter.view().placing(animation.origin(), x, y, mirrored))
                .sprite(project.sprite(animation, frame), opacity);
    }

    public void boxes(Body body) {
        if (view.shown(Layer.of(BoxKind.PUSH)).get()) {
            painter.outline(body.pushbox(), Palette.faded(Palette.PUSH, 0.8), 1, true);
        }
        if (view.shown(Layer.of(BoxKind.HURT)).get()) {
            // An outline that is not blue says that the frame has immunity or armour. The meter names which.
            Color colour = body.armoured()
                    ? Palette.of(Lane.Sort.ARMOUR)
                    : body.pose().immune().isEmpty() && body.condition().invulnerable() == 0
                            ? Palette.HURT
                            : Palette.of(Lane.Sort.IMMUNITY);
            body.hurtboxes().forEach(box -> painter.cased(box, colour, 1, false));
        }
        if (view.shown(Layer.of(BoxKind.HIT)).get()) {
            body.hitboxes().forEach(this::hitbox);
        }
    }

    private void hitbox(Shape box) {
        painter.box(box, Palette.HIT, 2, false);
    }

    public void shot(Project project, Shot shot) {
        FinePoint at = shot.position();
        int index = project.fighter().indexOf(shot.flight().projectile().animation());
        if (index >= 0 && !project.fighter().animations().get(index).frames().isEmpty()) {
            Animation art = project.fighter().animations().get(index);
            draw(
                    project,
                    art,
                    art.frames().get(art.frameAfter(art.loop() ? shot.age() % art.totalTicks() : shot.age())),
                    at.pixelX(),
                    at.pixelY(),
                    shot.facing() != project.fighter().artFacing(),
                    1);
        }
        if (view.shown(Layer.Marker.PROJECTILE).get()) {
            painter.circle(at.pixelX(), at.pixelY(), shot.radius(), Palette.SHOT);
        }
    }

    /** The shared pixels, a spark that opens as it ages, and the tick. */
    void contact(Contact contact, int tick, int age, boolean fromAbove) {
        Rectangle2D at = painter.view().of(contact.overlap());
        double x = at.getMinX() + at.getWidth() / 2;
        double y = at.getMinY() + at.getHeight() / 2;
        GraphicsContext g = painter.g();
        Color colour = contact.blocked() ? Color.web("#9fd8ff") : Color.web("#ffe680");
        painter.fill(contact.overlap(), Palette.faded(Palette.PAPER, 0.7));
        g.setStroke(colour);
        g.setLineWidth(2);
        for (int ray = 0; ray < SPARK_RAYS; ray++) {
            double angle = (ray + 0.5) * 2 * Math.PI / SPARK_RAYS;
            double inner = 14 + 1.5 * age;
            g.strokeLine(
                    x + inner * Math.cos(angle),
                    y + inner * Math.sin(angle),
                    x + (inner + 9) * Math.cos(angle),
                    y + (inner + 9) * Math.sin(angle));
        }
        String overlap = contact.shot() == 0
                ? ", overlap " + contact.overlap().w() + "x" + contact.overlap().h() + " px"
                : "";
        painter.tag(
                x - 70,
                fromAbove ? Surface.heightOf(g) - 20 : painter.view().y(0) + 7,
                OutcomeLine.outcomeWord(contact) + " on tick " + tick + overlap,
                colour);
    }
}
