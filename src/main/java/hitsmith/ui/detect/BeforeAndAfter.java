package hitsmith.ui.detect;

import static java.util.Objects.requireNonNull;

import hitsmith.art.image.Sprite;
import hitsmith.edit.Layer;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Aspect;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.project.draft.Lessons;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Backdrops;
import hitsmith.ui.paint.Density;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Viewport;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Shows each move that a lesson would change, as it is and as it would be, and asks which changes are wanted. */
public final class BeforeAndAfter extends Dialog<ButtonType> {
    /** About the height that a usual frame is drawn at. */
    private static final double PICTURE = 90;

    private final Lessons lessons;
    private final Map<Integer, Set<Aspect>> wanted = new TreeMap<>();
    private final Map<Aspect, CheckBox> everywhere = new EnumMap<>(Aspect.class);
    private final ListView<Integer> moves;
    private final double zoom;

    private BeforeAndAfter(Window owner, Lessons lessons) {
        this.lessons = lessons;
        lessons.changes().forEach((index, aspects) -> wanted.put(index, EnumSet.copyOf(aspects)));
        double fits = PICTURE
                / wanted.keySet().stream()
                        .mapToInt(index -> area(index).h())
                        .sorted()
                        .toArray()[wanted.size() / 2];
        // Pixel art is not shrunk for the sake of a little room.
        zoom = fits * Density.get() < 0.5 ? fits : Viewport.stepBelow(Math.max(fits, 1 / Density.get()));
        initOwner(owner);
        setTitle("Follow your corrections");
        setResizable(true);
        moves = new ListView<>(FXCollections.observableArrayList(wanted.keySet()));
        moves.setCellFactory(any -> new Move());
        moves.setFocusTraversable(false);
        moves.setPrefSize(Math.min(1100, owner.getWidth() - 240), Math.min(760, owner.getHeight() - 250));
        VBox.setVgrow(moves, Priority.ALWAYS);
        HBox all = new HBox(14, Controls.label("In every move:"));
        all.setAlignment(Pos.CENTER_LEFT);
        Stream.of(Aspect.values())
                .filter(aspect -> !having(aspect).isEmpty())
                .forEach(aspect -> all.getChildren().add(everywhere(aspect)));
        Label help = Controls.paragraph(
                "Hitsmith has learned these changes from your corrections, and has checked them against your other finished moves. The upper row shows each draft as it is, and the lower row as it would be. A move that you untick keeps its draft, as if you had accepted it.",
                "muted");
        help.setPrefWidth(moves.getPrefWidth());
        getDialogPane().setContent(new VBox(8, help, all, moves));
        getDialogPane()
                .getButtonTypes()
                .addAll(
                        new ButtonType("Take the ticked ones", ButtonBar.ButtonData.OK_DONE),
                        new ButtonType("Not now", ButtonBar.ButtonData.CANCEL_CLOSE));
    }

    /** By animation's index, what is wanted of it. */
    public static Map<Integer, Set<Aspect>> ask(Window owner, Lessons lessons) {
        BeforeAndAfter dialog = new BeforeAndAfter(owner, lessons);
        return dialog.showAndWait()
                        .filter(button -> button.getButtonData().isDefaultButton())
                        .isPresent()
                ? dialog.wanted
                : Map.of();
    }

    private List<Integer> having(Aspect aspect) {
        return wanted.keySet().stream()
                .filter(index -> changes(index).contains(aspect))
                .toList();
    }

    private Set<Aspect> changes(int index) {
        return requireNonNull(lessons.changes().get(index));
    }

    private Set<Aspect> wanted(int index) {
        return requireNonNull(wanted.get(index));
    }

    private CheckBox everywhere(Aspect aspect) {
        CheckBox box = Controls.named(
                "all-" + JsonObject.word(aspect), tick(aspect, true, on -> want(having(aspect), aspect, on)));
        everywhere.put(aspect, box);
        return box;
    }

    private static CheckBox tick(Aspect aspect, boolean on, Consumer<Boolean> change) {
        CheckBox box = new CheckBox(Words.capitalised(JsonObject.word(aspect)));
        box.setSelected(on);
        box.setOnAction(event -> change.accept(box.isSelected()));
        return box;
    }

    private void want(List<Integer> indexes, Aspect aspect, boolean on) {
        for (int index : indexes) {
            if (on) {
                wanted(index).add(aspect);
            } else {
                wanted(index).remove(aspect);
            }
        }
        long count = having(aspect).stream()
                .filter(index -> wanted(index).contains(aspect))
                .count();
        CheckBox all = requireNonNull(everywhere.get(aspect));
        all.setSelected(count == having(aspect).size());
        all.setIndeterminate(count > 0 && !all.isSelected());
        moves.refresh();
    }

    private Rect area(int index) {
        Animation old = lessons.before().fighter().animations().get(index);
        return Stream.of(old, lessons.after().animations().get(index))
                .flatMap(one -> one.frames().stream())
                .flatMap(frame -> Stream.concat(
                        Stream.ofNullable(lessons.before().sprite(old, frame).bounds()),
                        BoxKind.FIGHTING.stream()
                                .flatMap(kind -> frame.live(kind).stream())
                                .map(Box::bounds)))
                .reduce(Rect::union)
                .orElse(new Rect(0, 0, 1, 1))
                .grown(1);
    }

    private final class Move extends ListCell<Integer> {
        Move() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Integer index, boolean empty) {
            super.updateItem(index, empty);
            setGraphic(index == null || empty ? null : content(index));
        }

        private VBox content(int index) {
            Animation old = lessons.before().fighter().animations().get(index);
            Animation next = lessons.animation(index, wanted(index));
            List<Frame> offered = lessons.after().animations().get(index).frames();
            Rect area = area(index);
            List<Integer> changed = IntStream.range(0, offered.size())
                    .filter(i -> changes(index).stream()
                            .anyMatch(aspect ->
                                    Lessons.differs(aspect, old.frames().get(i), offered.get(i))))
                    .boxed()
                    .toList();
            int room = Math.max(1, (int) ((moves.getPrefWidth() - 40) / (area.w() * zoom + 4)));
            HBox heading = new HBox(14, Controls.label(old.name(), "heading"));
            heading.setAlignment(Pos.CENTER_LEFT);
            changes(index)
                    .forEach(aspect -> heading.getChildren()
                            .add(tick(aspect, wanted(index).contains(aspect), on -> want(List.of(index), aspect, on))));
            heading.getChildren()
                    .add(Controls.label(
                            changed.size() > room ? room + " of the " + changed.size() + " frames that change" : "",
                            "muted"));
            HBox pictures = new HBox(4);
            // Changes of timing matter most, so they are never the ones left out.
            changed.stream()
                    .sorted(Comparator.comparing(
                            i -> !Lessons.differs(Aspect.TIMING, old.frames().get(i), offered.get(i))))
                    .limit(room)
                    .sorted()
                    .forEach(i -> pictures.getChildren()
                            .add(new VBox(
                                    2,
                                    Controls.label("frame " + (i + 1), "small"),
                                    picture(old, old.frames().get(i), area),
                                    picture(old, next.frames().get(i), area))));
            return new VBox(4, heading, pictures);
        }

        private Surface picture(Animation animation, Frame frame, Rect area) {
            Surface surface = new Surface(Math.ceil(area.w() * zoom), Math.ceil(area.h() * zoom));
            Sprite sprite = lessons.before().sprite(animation, frame);
            Painter painter = Painter.thumbnail(surface, area, sprite, Palette.of(Backdrops.suiting(List.of(sprite))));
            frame.boxSets()
                    .keySet()
                    .forEach(kind -> frame.live(kind)
                            .forEach(box -> painter.outline(box.shape(), Palette.of(Layer.of(kind)), 1, false)));
            return surface;
        }
    }
}
