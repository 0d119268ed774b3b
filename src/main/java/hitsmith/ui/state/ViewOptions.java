package hitsmith.ui.state;

import hitsmith.edit.Item;
import hitsmith.edit.Layer;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.ShapeType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** How the canvas shows the work. None of it is part of the project. */
public final class ViewOptions {
    /** What lies behind the art. */
    public enum Ground {
        DARK,
        GREY,
        LIGHT,
        CHECKERED,
        GREEN
    }

    public final Signal changed = new Signal();
    /** The layer that a drag draws on; null selects. */
    public final ObjectProperty<@Nullable Layer> tool = watched(new SimpleObjectProperty<>());

    /** The shape that a tool draws. */
    public final ObjectProperty<ShapeType> shape = watched(new SimpleObjectProperty<>(ShapeType.RECTANGLE));

    /** While set, the next click on the art gives it that pixel's colour. */
    public final ObjectProperty<@Nullable IntConsumer> eyedropper = watched(new SimpleObjectProperty<>());

    /** Another version of the fighter, whose boxes are drawn under today's. */
    public final ObjectProperty<@Nullable Fighter> ghosts = watched(new SimpleObjectProperty<>());

    public final BooleanProperty flipped = watched(new SimpleBooleanProperty());
    public final BooleanProperty playing = new SimpleBooleanProperty();
    public final BooleanProperty tint = watched(new SimpleBooleanProperty());
    public final BooleanProperty onionSkin;
    public final BooleanProperty pixelGrid;
    public final BooleanProperty snapping;
    public final BooleanProperty lightTheme;
    /** Whether the tick that a move hits on is quoted before its startup, as wikis do. */
    public final BooleanProperty hitTickLeads;

    public final ObjectProperty<Ground> ground;

    private final Map<Layer, BooleanProperty> shown = new HashMap<>();
    private final Map<Layer, BooleanProperty> locked = new HashMap<>();

    public ViewOptions(Settings settings) {
        onionSkin = watched(settings.flag("onionSkin", false));
        pixelGrid = watched(settings.flag("pixelGrid", false));
        snapping = settings.flag("snapping", true);
        hitTickLeads = watched(settings.flag("hitTickLeads", false));
        lightTheme = settings.flag("lightTheme", false);
        ground = watched(new SimpleObjectProperty<>(settings.choice("ground", Ground.DARK)));
        ground.addListener((property, was, now) -> settings.put("ground", now));
    }

    private <T extends ObservableValue<?>> T watched(T property) {
        property.addListener((source, was, now) -> changed.fire());
        return property;
    }

    public BooleanProperty shown(Layer layer) {
        return shown.computeIfAbsent(layer, first -> watched(new SimpleBooleanProperty(true)));
    }

    public BooleanProperty locked(Layer layer) {
        return locked.computeIfAbsent(layer, first -> watched(new SimpleBooleanProperty()));
    }

    public boolean editable(Item item) {
        return shown(item.layer()).get() && !locked(item.layer()).get();
    }

    public boolean liningUp() {
        return tool.get() == Layer.Marker.DRAWING;
    }
}
