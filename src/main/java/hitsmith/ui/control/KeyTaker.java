package hitsmith.ui.control;

import javafx.scene.input.KeyEvent;

/** A canvas that has first use of the keys while it has the focus. */
public interface KeyTaker {
    /** It consumes the keys that it uses, and the rest go on to the actions. */
    void intercept(KeyEvent key);
}
