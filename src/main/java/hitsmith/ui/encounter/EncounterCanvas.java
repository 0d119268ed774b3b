package hitsmith.ui.encounter;

import hitsmith.combat.Body;
import hitsmith.combat.FightState;
import hitsmith.combat.encounter.Bout;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Rect;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import hitsmith.problem.Limits;
import hitsmith.ui.control.KeyTaker;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.sandbox.FightKeys;
import hitsmith.ui.sandbox.StagePainter;
import hitsmith.ui.state.ViewOptions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** An encounter's stage. Dragging a fighter sets where it starts, and the keyboard plays one. */
final class EncounterCanvas extends FluidCanvas implements KeyTaker {
    private static final List<Color> TEAMS = List.of(Palette.STARTUP, Palette.HIT, Palette.PUSH, Palette.HURT);

    private final ViewOptions view;
    private final EncounterModel model;
    private final FightKeys keys;
    private Viewport camera = new Viewport(1, 0, 0, false);
    private Point2D grabbed = Point2D.ZERO;
    /** The start as it is while a fighter is dragged. */
    private @Nullable Showing dragged;

    EncounterCanvas(ViewOptions view, EncounterModel model, FightKeys keys) {
        this.view = view;
        this.model = model;
        this.keys = keys;
        setId("encounter-stage");
        getStyleClass().add("keyboard-home");
        setAccessibleText("The encounter's stage. The Encounter tab lists the keys that play it");
        setFocusTraversable(true);
        model.moved.on(this::repaint);
        model.rebuilt.on(() -> dragged = null);
        view.changed.on(this::repaint);
        setOnMousePressed(this::grab);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(mouse -> Optional.ofNullable(dragged).ifPresent(moved -> {
            model.change(
                    "Move " + moved.name(model.chosen()),
                    old -> old.withEntrants(moved.encounter().entrants()));
            dragged = null;
        }));
        setOnKeyReleased(key -> keys.release(key, model.controller));
        focusedProperty().addListener((property, was, now) -> model.controller.releaseAll());
    }

    static Color colour(int team) {
        return TEAMS.get(team - 1);
    }

    @Override
    public void intercept(KeyEvent key) {
        model.showing().filter(showing -> showing.encounter().player() >= 0).ifPresent(showing -> {
            if (keys.press(
                    key,
                    model.controller,
                    showing.bout().state(0).body(showing.encounter().player()).moves())) {
                model.pressed();
            }
        });
    }

    private Point2D onStage(MouseEvent mouse) {
        return new Point2D(camera.artX(mouse.getX()), camera.artY(mouse.getY()));
    }

    private void grab(MouseEvent mouse) {
        requestFocus();
        model.showing().ifPresent(showing -> {
            List<Body> bodies = showing.bout().state(model.cursor()).bodies();
            IntStream.range(0, bodies.size())
                    .boxed()
                    .min(Comparator.comparingDouble(i -> onStage(mouse)
                            .distance(
                                    bodies.get(i).x(),
                                    bodies.get(i).y()
                                            - bodies.get(i).z()
                                            - bodies.get(i).moves().fighter().height() / 2.0)))
                    .ifPresent(nearest -> {
                        model.chooseEntrant(nearest);
                        grabbed = new Point2D(bodies.get(nearest).x(), StagePainter.onTheFloor(bodies.get(nearest)))
                                .subtract(onStage(mouse));
                    });
        });
    }

    private void drag(MouseEvent mouse) {
        model.showing().filter(any -> model.own() && !mouse.isStillSincePress()).ifPresent(showing -> {
            Point2D place = onStage(mouse).add(grabbed);
            Encounter encounter = showing.encounter();
            Entrant old = encounter.entrants().get(model.chosen());
            model.seek(0);
            dragged = showing.restarted(encounter.withEntrant(
                    model.chosen(),
                    old.withX(coordinate(place.getX()))
                            .withY(encounter.floor() == Perspective.SIDE ? old.y() : coordinate(place.getY()))));
        });
    }

    private static int coordinate(double value) {
        return Limits.clamp((int) Math.round(value), -Limits.COORDINATE, Limits.COORDINATE);
    }

    @Override
    protected void paint(GraphicsContext g) {
        Showing showing = dragged != null ? dragged : model.showing().orElse(null);
        if (showing == null) {
            new Painter(g, camera).clear(Palette.STAGE);
            Painter.text(
                    g,
                    model.entry().isEmpty()
                            ? "An encounter puts several fighters on one floor. Add one on the right."
                            : model.problem().isEmpty() ? "Reading the fighters…" : "This encounter cannot be run.",
                    getWidth() / 2,
                    getHeight() / 2,
                    Palette.PAPER,
                    TextAlignment.CENTER);
            return;
        }
        FightState state = showing.bout().state(dragged != null ? 0 : model.cursor());
        Perspective floor = showing.encounter().floor();
        int unit = Math.max(
                16,
                state.bodies().stream()
                        .mapToInt(body -> body.moves().fighter().height())
                        .max()
                        .orElse(0));
        if (dragged == null) {
            aim(showing.bout(), state, unit);
        }
        StagePainter stage = new StagePainter(new Painter(g, camera), view);
        stage.ground(state.stage(), unit, floor == Perspective.ABOVE);
        if (floor == Perspective.BELT) {
            stage.belt(showing.bout().floorDepth());
        }
        stage.fight(state, showing::project);
        for (int i = 0; i < state.bodies().size(); i++) {
            stage.health(
                    state.body(i),
                    i == model.chosen() ? showing.name(i) + ":" : "",
                    colour(state.body(i).team()));
        }
    }

    /** The starting places set the zoom. The camera moves only to keep the player, or the chosen fighter, in sight. */
    private void aim(Bout bout, FightState state, int unit) {
        Perspective floor = bout.encounter().floor();
        Rect start = bout.state(0).bodies().stream()
                .map(body -> new Rect(body.x(), StagePainter.onTheFloor(body), 1, 1))
                .reduce(Rect::union)
                .orElseThrow();
        int depth = floor == Perspective.BELT ? bout.floorDepth() : 0;
        Rect room = floor == Perspective.ABOVE
                ? start.grown(3 * unit / 2)
                : new Rect(start.x() - unit, -5 * unit / 2 - depth, start.w() + 2 * unit, 11 * unit / 4 + 2 * depth);
        camera = Viewport.fitting(room, getWidth(), getHeight(), false);
        Body followed =
                state.body(bout.encounter().player() >= 0 ? bout.encounter().player() : model.chosen());
        double margin = 0.75 * unit * camera.zoom();
        camera = camera.panned(
                within(camera.x(followed.x()), margin, getWidth()),
                floor == Perspective.ABOVE ? within(camera.y(followed.y() - unit / 2.0), margin, getHeight()) : 0);
    }

    /** The shift that brings a place on the screen inside its margins. */
    private static double within(double place, double margin, double size) {
        return Math.max(margin, Math.min(size - margin, place)) - place;
    }
}
