package hitsmith.ui.sandbox;

import static java.util.Objects.requireNonNull;

import hitsmith.combat.MoveSet;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Signal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.input.KeyEvent;

/** The keys of the controller's buttons. Each is an action, so that it can be given another key as any can. */
public final class FightKeys {
    final Signal changed = new Signal();

    private final Editor editor;
    private final SandboxModel model;
    private final Map<PadButton, Action> actions = new LinkedHashMap<>();

    public FightKeys(Editor editor, SandboxModel model) {
        this.editor = editor;
        this.model = model;
        Stream.concat(
                        Stream.of(
                                PadButton.LEFT,
                                PadButton.RIGHT,
                                PadButton.UP,
                                PadButton.DOWN,
                                PadButton.BLOCK,
                                PadButton.TURN),
                        PadButton.ATTACKS.stream())
                .forEach(button -> actions.put(button, action(button)));
    }

    /** The stage handles these keys itself, since it must see them released. Run from the finder, one counts as a tap. */
    private Action action(PadButton button) {
        return new Action("fight-" + button.id(), button.name(), button.usualKey(), () -> {
                    editor.mode.set(Mode.SANDBOX);
                    press(button);
                    model.controller.release(button);
                })
                .when(() -> button.attack() < 0
                        || button.attack() < editor.moves().attacks().size())
                .keysWhen(() -> false)
                .onNewKeys(changed::fire);
    }

    void addTo(Actions all) {
        all.add(
                "Fighting in the sandbox",
                () -> editor.work().hasAnimation(),
                actions.values().toArray(Action[]::new));
    }

    private void press(PadButton button) {
        model.controller.press(button, editor.moves());
        model.paused.set(false);
    }

    void press(KeyEvent key) {
        actions.forEach((button, action) -> {
            if (action.heldBy(key) && action.enabled()) {
                press(button);
                key.consume();
            }
        });
    }

    void release(KeyEvent key) {
        actions.forEach((button, action) -> {
            if (action.letGoBy(key)) {
                model.controller.release(button);
            }
        });
    }

    /** What each key does for the fighter on screen. */
    String words() {
        MoveSet fighter = editor.moves();
        List<Integer> attacks = fighter.attacks();
        String moving = fighter.fromAbove()
                ? "%s, %s, %s and %s walk and aim, and %s blocks."
                        .formatted(
                                key(PadButton.UP),
                                key(PadButton.LEFT),
                                key(PadButton.DOWN),
                                key(PadButton.RIGHT),
                                key(PadButton.BLOCK))
                : "%s and %s walk, %s jumps and %s crouches. %s blocks, low with %4$s. %6$s turns."
                        .formatted(
                                key(PadButton.LEFT),
                                key(PadButton.RIGHT),
                                key(PadButton.UP),
                                key(PadButton.DOWN),
                                key(PadButton.BLOCK),
                                key(PadButton.TURN));
        return moving + "\n"
                + PadButton.ATTACKS.stream()
                        .limit(attacks.size())
                        .map(button -> key(button) + "\u00a0"
                                + fighter.move(attacks.get(button.attack())).name()
                                + (fighter.startsInTheAir(attacks.get(button.attack())) ? "\u00a0(air)" : ""))
                        .collect(Collectors.joining(", "));
    }

    private String key(PadButton button) {
        String words = requireNonNull(actions.get(button)).keyWords();
        return words.isEmpty() ? "(no key)" : words;
    }
}
