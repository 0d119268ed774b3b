package hitsmith.ui.state;

import hitsmith.edit.Item;
import hitsmith.edit.Layer;
import hitsmith.edit.Track;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.ShapeType;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableSet;
import javafx.collections.SetChangeListener;
import org.jspecify.annotations.Nullable;

/** How the canvas shows the work. None of it is part of the project. */
public final class ViewOptions {
    /** What lies behind the art. */
    public enum Ground {
        /** Whichever of the others the art shows best on. */
        AUTOMATIC,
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
    /** Whether hitboxes are drawn on frames that are not active. */
    public final BooleanProperty switchedOff = watched(new SimpleBooleanProperty());

    /** The words that the list and the Overview are narrowed to. */
    public final StringProperty search = new SimpleStringProperty("");

    public final BooleanProperty uncheckedOnly = new SimpleBooleanProperty();

    /** The backdrop that the open art shows best on. */
    public final ObjectProperty<Ground> suitedGround = watched(new SimpleObjectProperty<>(Ground.DARK));

    public final ObservableSet<Track> hiddenTracks = FXCollections.observableSet();
    public final ObservableSet<Track> lockedTracks = FXCollections.observableSet();
    public final BooleanProperty idleGhost;
    public final BooleanProperty groundLine;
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
        idleGhost = watched(settings.flag("idleGhost", false));
        groundLine = watched(settings.flag("groundLine", true));
        Stream.of(hiddenTracks, lockedTracks)
                .forEach(tracks -> tracks.addListener((SetChangeListener<Track>) change -> changed.fire()));
        pixelGrid = watched(settings.flag("pixelGrid", false));
        snapping = settings.flag("snapping", true);
        hitTickLeads = watched(settings.flag("hitTickLeads", false));
        lightTheme = watched(settings.flag("lightTheme", false));
        ground = watched(new SimpleObjectProperty<>(settings.choice("ground", Ground.AUTOMATIC)));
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

    public boolean visible(Item item, Frame frame) {
        return shown(item.layer()).get()
                && (frame.active() || !item.dealsHits() || switchedOff.get())
                && !among(hiddenTracks, item, frame);
    }

    public boolean editable(Item item, Frame frame) {
        return visible(item, frame) && !locked(item.layer()).get() && !among(lockedTracks, item, frame);
    }

    private static boolean among(Set<Track> tracks, Item item, Frame frame) {
        return !tracks.isEmpty() && tracks.stream().anyMatch(track -> item.equals(track.itemOn(frame)));
    }

    /** Whether the search, and the switch beside it, let an animation through. */
    public boolean lists(Animation animation) {
        return animation
                        .name()
                        .toLowerCase(Locale.ROOT)
                        .contains(search.get().strip().toLowerCase(Locale.ROOT))
                && (!uncheckedOnly.get() || animation.uncheckedFrames() > 0);
    }

    /** What was hidden, locked or searched for belonged to another project. */
    public void startAfresh() {
        hiddenTracks.clear();
        lockedTracks.clear();
        search.set("");
        uncheckedOnly.set(false);
    }

    public Ground backdrop() {
        return ground.get() == Ground.AUTOMATIC ? suitedGround.get() : ground.get();
    }

    public boolean liningUp() {
        return tool.get() == Layer.Marker.DRAWING;
    }
}
