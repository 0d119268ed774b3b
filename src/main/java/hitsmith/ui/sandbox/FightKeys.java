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
    public final Signal changed = new Signal();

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
                                PadButton.JUMP,
                                PadButton.BLOCK,
                                PadButton.TURN),
                        PadButton.ATTACKS.stream())
                .forEach(button -> actions.put(button, action(button)));
    }

    /** The stage handles these keys itself, since it must see them released. Run from the finder, one counts as a tap. */
    private Action action(PadButton button) {
        return new Action("fight-" + button.id(), button.name(), button.usualKey(), () -> {
                    editor.mode.set(Mode.SANDBOX);
                    model.controller.press(button, editor.moves());
                    model.paused.set(false);
                    model.controller.release(button);
                })
                // Preparing the moves after each edit of a box would slow a large fighter down.
                .when(() -> editor.mode.get().editsBoxes()
                        || button.attack() < editor.moves().playable().size())
                .keysWhen(() -> false)
                .onNewKeys(changed::fire);
    }

    void addTo(Actions all) {
        all.add(
                "Fighting in the sandbox",
                () -> editor.work().hasAnimation(),
                actions.values().toArray(Action[]::new));
    }

    /** Whether the key is one of the fighter's. */
    public boolean press(KeyEvent key, Controller controller, MoveSet fighter) {
        actions.forEach((button, action) -> {
            if (action.heldBy(key)
                    && !fighter.moves().isEmpty()
                    && button.attack() < fighter.playable().size()) {
                controller.press(button, fighter);
                key.consume();
            }
        });
        return key.isConsumed();
    }

    public void release(KeyEvent key, Controller controller) {
        actions.forEach((button, action) -> {
            if (action.letGoBy(key)) {
                controller.release(button);
            }
        });
    }

    /** What each key does for a fighter. {@code turns} is false where it faces the way that it walks. */
    public String words(MoveSet fighter, boolean turns) {
        List<Integer> attacks = fighter.playable();
        String moving = fighter.fromAbove()
                ? "%s, %s, %s and %s walk and aim, and %s blocks."
                        .formatted(
                                key(PadButton.UP),
                                key(PadButton.LEFT),
                                key(PadButton.DOWN),
                                key(PadButton.RIGHT),
                                key(PadButton.BLOCK))
                : fighter.fighter().onABelt()
                        ? "%s, %s, %s and %s walk, %s jumps and %s blocks."
                                .formatted(
                                        key(PadButton.UP),
                                        key(PadButton.LEFT),
                                        key(PadButton.DOWN),
                                        key(PadButton.RIGHT),
                                        key(PadButton.JUMP),
                                        key(PadButton.BLOCK))
                        : "%s and %s walk, %s jumps and %s crouches. %s blocks, low with %4$s."
                                .formatted(
                                        key(PadButton.LEFT),
                                        key(PadButton.RIGHT),
                                        key(PadButton.UP),
                                        key(PadButton.DOWN),
                                        key(PadButton.BLOCK));
        return moving + (turns && !fighter.fromAbove() ? " " + key(PadButton.TURN) + " turns." : "") + "\n"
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
