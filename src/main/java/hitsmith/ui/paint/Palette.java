package hitsmith.ui.paint;

import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.model.Lane;
import hitsmith.model.Phase;
import hitsmith.ui.state.ViewOptions;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** The colours drawn on canvases. Those of controls are in the style sheet. */
public final class Palette {
    public static final Color HIT = of(Layer.of(BoxKind.HIT));
    public static final Color HURT = of(Layer.of(BoxKind.HURT));
    public static final Color PUSH = of(Layer.of(BoxKind.PUSH));
    public static final Color SHOT = of(Layer.Marker.PROJECTILE);
    public static final Color POINT = of(Layer.Marker.POINT);
    public static final Color STARTUP = Color.web("#3cc47c");
    public static final Color IDLE = Color.web("#7d8794");

    public static final Color STAGE = Color.web("#2b303b");
    public static final Color LIGHT_STAGE = Color.web("#69717e");
    public static final Color OUTSIDE = Color.web("#1a1e25");
    public static final Color INK = Color.web("#10131a");
    public static final Color PAPER = Color.web("#f3f5f8");

    private Palette() {}

    public static Color of(Layer layer) {
        return Color.rgb(layer.colour() >> 16, (layer.colour() >> 8) & 255, layer.colour() & 255);
    }

    public static Color of(ViewOptions.Ground ground) {
        return switch (ground) {
            case AUTOMATIC, DARK -> STAGE;
            case GREY, CHECKERED -> Color.gray(0.5);
            case LIGHT -> Color.gray(0.92);
            case GREEN -> Color.web("#3f9b5a");
        };
    }

    /** What lies round a frame. An offset can move art onto it. */
    public static Color around(ViewOptions.Ground ground) {
        return ground == ViewOptions.Ground.DARK ? OUTSIDE : of(ground).deriveColor(0, 1, 0.88, 1);
    }

    /** As {@code 0xrrggbb}. */
    public static int rgb(Color colour) {
        return (int) (Math.round(colour.getRed() * 255) << 16
                | Math.round(colour.getGreen() * 255) << 8
                | Math.round(colour.getBlue() * 255));
    }

    public static Color of(Phase phase) {
        return switch (phase) {
            case STARTUP -> STARTUP;
            case ACTIVE -> HIT;
            case RECOVERY -> HURT;
            case GAP, NONE -> IDLE;
        };
    }

    public static Color of(Lane.Sort sort) {
        return Color.web(
                switch (sort) {
                    case CANCEL -> "#c79bff";
                    case IMMUNITY -> "#e6ecf2";
                    case ARMOUR -> "#ffa64d";
                    case MOVEMENT -> "#5fd4c4";
                    case EVENT -> "#ff9ecf";
                });
    }

    /** For an advantage. */
    public static Color ofSign(@Nullable Integer advantage) {
        return advantage == null || advantage == 0 ? IDLE.brighter() : advantage > 0 ? STARTUP : SHOT;
    }

    public static Color faded(Color colour, double opacity) {
        return colour.deriveColor(0, 1, 1, opacity);
    }
}
