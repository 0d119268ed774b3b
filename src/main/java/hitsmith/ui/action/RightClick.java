package hitsmith.ui.action;

import hitsmith.ui.state.Editor;
import java.util.List;

/** The actions of each right-click menu, in groups. */
public final class RightClick {
    public static final List<String> FRAMES = List.of(
            "active new-hit accept share-the-drawing",
            "copy paste copy-from-the-previous-frame tween-across-the-range",
            "type-the-hold type-all-holds repeat-frames drop-frames",
            "split-animation new-animation-from-the-selected-frames");

    public static final List<String> ANIMATIONS = List.of(
            "rename-animation type-all-holds accept-animations",
            "duplicate-animation add-a-mirror join-animations raise-animation lower-animation",
            "delete-animation");

    private static final List<String> BOXES = List.of(
            "fit-to-the-pixels follow hold-over-the-range mirror",
            "make-it-a-rectangle make-it-a-circle make-it-a-capsule",
            "pushbox-for-fighter pushbox-for-animation pushbox-for-frames",
            "cut copy delete");

    private static final List<String> EMPTY_SPACE = List.of(
            "add-a-hurtbox add-a-hitbox add-a-point",
            "active new-hit accept share-the-drawing",
            "copy paste copy-from-the-previous-frame");

    private RightClick() {}

    public static List<String> onArt(Editor editor) {
        return editor.selection().items().isEmpty() ? EMPTY_SPACE : BOXES;
    }
}
