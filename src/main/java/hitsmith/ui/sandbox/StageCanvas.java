package hitsmith.ui.sandbox;

import hitsmith.combat.Body;
import hitsmith.combat.Contact;
import hitsmith.combat.FightState;
import hitsmith.combat.Scenario;
import hitsmith.combat.lab.Recording;
import hitsmith.model.Animation;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.control.KeyTaker;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;

/** The stage. Dragging on it sets the distance, and the keyboard plays the fighter. */
public final class StageCanvas extends FluidCanvas implements KeyTaker {
    /** Updates for which a contact stays marked. */
    private static final int CONTACT_SHOWN = 12;

    private final Editor editor;
    private final ViewOptions view;
    private final SandboxModel model;
    private final FightKeys keys;
    private Viewport camera = new Viewport(1, 0, 0, false);
    private boolean dragging;
    private double grabOffset;
    private Point2D grabbed = Point2D.ZERO;
    private int tallest = 1;

    StageCanvas(Editor editor, ViewOptions view, SandboxModel model, FightKeys keys) {
        this.keys = keys;
        this.editor = editor;
        this.view = view;
        this.model = model;
        setId("stage");
        getStyleClass().add("keyboard-home");
        setAccessibleText("The stage. The Setup tab lists the keys that play the fighter");
        setFocusTraversable(true);
        model.rebuilt.on(() -> setCursor(editor.fighter().fromAbove() ? Cursor.MOVE : Cursor.H_RESIZE));
        model.moved.on(this::repaint);
        model.rebuilt.on(() -> tallest = dragging ? tallest : tallest());
        view.changed.on(this::repaint);
        setOnMousePressed(mouse -> {
            requestFocus();
            grabOffset = model.distance() - ahead(mouse);
            Recording recording = model.recording();
            Body dummy = recording == null ? null : recording.state(0).body(1);
            grabbed = dummy == null ? Point2D.ZERO : new Point2D(dummy.x(), dummy.y()).subtract(onStage(mouse));
        });
        setOnMouseDragged(mouse -> {
            dragging = true;
            Point2D place = onStage(mouse).add(grabbed);
            if (editor.fighter().fromAbove()) {
                model.placeDummy(new Point((int) Math.round(place.getX()), (int) Math.round(place.getY())));
            } else {
                model.placeDummy((int) Math.round(ahead(mouse) + grabOffset));
            }
        });
        setOnMouseReleased(mouse -> {
            dragging = false;
            repaint();
        });
        setOnKeyReleased(key -> keys.release(key, model.controller));
        focusedProperty().addListener((property, was, now) -> model.controller.releaseAll());
    }

    private double ahead(MouseEvent mouse) {
        return camera.artX(mouse.getX()) * model.setup().facing().sign();
    }

    private Point2D onStage(MouseEvent mouse) {
        return new Point2D(camera.artX(mouse.getX()), camera.artY(mouse.getY()));
    }

    private int beltDepth() {
        return editor.fighter().onABelt()
                ? Math.max(model.unit() / 4, Math.abs(model.setup().depth()))
                : 0;
    }

    private int tallest() {
        Animation move = editor.work().animation();
        return Math.max(
                model.unit() * 5 / 4,
                move.origin().y() - editor.project().usedArea(move).y());
    }

    /** Takes the controller's keys before they can reach a shortcut. */
    @Override
    public void intercept(KeyEvent key) {
        if (keys.press(key, model.controller, editor.moves())) {
            model.paused.set(false);
        }
    }

    @Override
    protected void paint(GraphicsContext g) {
        Recording recording = model.recording();
        if (recording == null) {
            new Painter(g, camera).clear(Palette.STAGE);
            return;
        }
        FightState state = recording.state(model.cursor());
        if (!dragging) {
            aim(
                    recording.scripted()
                            ? IntStream.rangeClosed(0, recording.last())
                                    .mapToObj(recording::state)
                                    .toList()
                            : List.of(state));
        }
        StagePainter stage = new StagePainter(new Painter(g, camera), view);
        boolean above = editor.fighter().fromAbove();
        stage.ground(state.stage(), model.unit(), above);
        if (beltDepth() > 0) {
            stage.belt(beltDepth());
        }
        stage.fight(state, model::projectOf);
        state.bodies().forEach(body -> stage.health(body, "", Palette.STARTUP));
        markLatestContact(stage, recording);
        Painter.text(g, tally("Attacker", recording, 0), 10, 18, Palette.PAPER, TextAlignment.LEFT);
        for (int i = 1; i < state.bodies().size(); i++) {
            Painter.text(
                    g,
                    tally("Dummy" + (state.bodies().size() > 2 ? " " + i : ""), recording, i),
                    getWidth() - 10,
                    3 + 15 * i,
                    Palette.PAPER,
                    TextAlignment.RIGHT);
        }
        Painter.text(
                g,
                Math.round(Math.hypot(
                                state.body(1).x() - state.body(0).x(),
                                above ? state.body(1).y() - state.body(0).y() : 0))
                        - Scenario.axisLead(state.body(0).moves(), state.body(1).moves())
                        + " px apart now",
                getWidth() / 2,
                18,
                Palette.PAPER,
                TextAlignment.CENTER);
    }

    /** A whole exchange is in view at once, so the camera holds still while it plays. */
    private void aim(List<FightState> states) {
        if (editor.fighter().fromAbove()) {
            Rect room = editor.project().usualArea();
            Rect all = states.get(0).bodies().stream()
                    .map(body -> room.moved(body.x(), body.y()))
                    .reduce(Rect::union)
                    .orElseThrow();
            camera = Viewport.fitting(all.grown(model.unit() / 8), getWidth(), getHeight(), false);
            return;
        }
        IntSummaryStatistics xs = states.stream()
                .flatMap(state -> state.bodies().stream())
                .mapToInt(Body::x)
                .summaryStatistics();
        int rise = -states.stream()
                .flatMap(state -> state.bodies().stream())
                .mapToInt(Body::y)
                .min()
                .orElse(0);
        int belt = beltDepth();
        // Play by keyboard leaves room for a jump, so that the zoom does not change with each.
        int headroom =
                Math.max(rise, states.size() > 1 ? 0 : editor.moves().jump().height());
        camera = StagePainter.camera(
                (xs.getMin() + xs.getMax()) / 2.0,
                Math.max(2.0 * model.unit(), xs.getMax() - xs.getMin()) + 1.6 * model.unit(),
                Math.max(tallest, model.unit() + headroom) + 2 * belt,
                getWidth(),
                getHeight());
        camera = camera.panned(0, -belt * camera.zoom());
    }

    private void markLatestContact(StagePainter stage, Recording recording) {
        for (int age = 0; age <= Math.min(CONTACT_SHOWN, model.cursor()); age++) {
            List<Contact> contacts = recording.state(model.cursor() - age).contacts();
            for (Contact contact : contacts) {
                stage.atDepth(recording
                                .state(model.cursor() - age)
                                .body(contact.target())
                                .z())
                        .contact(
                                contact,
                                contact.tick()
                                        - recording.state(model.exchangeStart()).tick(),
                                age,
                                editor.fighter().fromAbove());
            }
            if (!contacts.isEmpty()) {
                return;
            }
        }
    }

    /** The count of the latest combo stays up after it ends. */
    private String tally(String who, Recording recording, int fighter) {
        long damage = recording.state(model.cursor()).body(fighter).condition().damage();
        int start = model.exchangeStart();
        int combo = IntStream.iterate(model.cursor(), update -> update >= start, update -> update - 1)
                .map(update -> recording.state(update).body(fighter).condition().combo())
                .filter(hits -> hits > 0)
                .findFirst()
                .orElse(0);
        return recording.state(model.cursor()).body(fighter).defeated()
                ? who + ": defeated"
                : damage == 0
                        ? who
                        : who + ": " + damage + " damage taken" + (combo > 1 ? ", " + combo + "-hit combo" : "");
    }
}
