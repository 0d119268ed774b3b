package hitsmith.ui.sandbox;

import java.util.List;
import java.util.stream.IntStream;

/** A button of the controller that plays the fighter. {@code attack} counts the fighter's playable moves from 0, and is otherwise -1. */
record PadButton(String id, String name, String usualKey, int attack) {
    static final PadButton LEFT = new PadButton("walk-left", "Walk left", "Left", -1);
    static final PadButton RIGHT = new PadButton("walk-right", "Walk right", "Right", -1);
    static final PadButton UP = new PadButton("jump", "Jump, or walk up", "Up", -1);
    static final PadButton DOWN = new PadButton("crouch", "Crouch, or walk down", "Down", -1);
    static final PadButton JUMP = new PadButton("jump-on-a-belt", "Jump, on a belt", "J", -1);
    static final PadButton BLOCK = new PadButton("block", "Block", "B", -1);
    static final PadButton TURN = new PadButton("turn", "Turn round", "T", -1);
    static final List<PadButton> ATTACKS = IntStream.rangeClosed(1, 9)
            .mapToObj(n -> new PadButton("attack-" + n, "Attack " + n, String.valueOf(n), n - 1))
            .toList();
}
