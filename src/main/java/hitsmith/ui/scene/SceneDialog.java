package hitsmith.ui.scene;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.ScenePart;
import hitsmith.edit.Layer;
import hitsmith.io.FileNames;
import hitsmith.model.Animation;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Provenance;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.control.StanceRows;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Ticker;
import hitsmith.ui.paint.Viewport;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Shows what was understood of an engine's scene, beside a moving preview. */
public final class SceneDialog extends Dialog<Project> {
    private static final double SIDE = 470;
    private static final double NAME_WIDTH = 230;
    private static final Map<ScenePart.Sort, String> HEADINGS = Map.of(
            ScenePart.Sort.SPRITE,
            "Sprites, from back to front",
            ScenePart.Sort.AREA,
            "Areas and colliders",
            ScenePart.Sort.TRACK,
            "Other tracks");

    private final SceneModel model;
    private final Form form = new Form(refusal -> {});
    private final Surface player;
    private final Label place = Controls.named("scene-place", Controls.label("", "muted"));
    private int ticks;
    private Rect area = new Rect(0, 0, 1, 1);

    private SceneDialog(Window owner, Project project, int source, String accepting) {
        model = new SceneModel(project, source);
        initOwner(owner);
        setTitle("How " + FileNames.name(project.paths(source).get(0)) + " is read");
        double height = Math.min(720, owner.getHeight() - 190);
        player = new Surface(Math.min(720, owner.getWidth() - SIDE - 160), height - 70);
        Stream.of(ScenePart.Sort.values()).forEach(this::addParts);
        addFighter();
        ScrollPane side = Controls.scrolling(form);
        side.setPrefSize(SIDE, height);

        Form playing = new Form(refusal -> {});
        playing.section("");
        playing.row(
                playing.choice(
                        "scene-animation",
                        "Show",
                        "The animation that the preview plays",
                        () -> model.project().fighter().ids(),
                        id -> model.project().fighter().nameOf(id),
                        () -> model.animation().id(),
                        model::show),
                Controls.unshrinkable(place));
        Label status = Controls.named("scene-status", Controls.label("", "muted"));
        getDialogPane().setContent(new HBox(10, new VBox(4, player, playing, status), side));
        ButtonType accept = new ButtonType(accepting, ButtonBar.ButtonData.OK_DONE);
        getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        setResultConverter(button -> accept.equals(button) ? model.result() : null);

        Runnable refresh = () -> {
            form.refresh();
            playing.refresh();
            status.setText(model.status());
            area = model.area();
            getDialogPane().lookupButton(accept).setDisable(!model.ready());
            play();
        };
        model.changed.on(refresh);
        refresh.run();
        Ticker ticker = new Ticker(() -> model.project().fighter().tickRate(), () -> 2, due -> {
            ticks += due;
            play();
        });
        showingProperty().addListener((property, was, showing) -> ticker.runWhile(showing));
        setOnShown(event -> Platform.runLater(getDialogPane().lookupButton(accept)::requestFocus));
        setOnHidden(event -> model.stop());
    }

    /** Empty when cancelled. {@code accepting} is on the button that accepts. */
    public static Optional<Project> ask(Window owner, Project project, int source, String accepting) {
        return new SceneDialog(owner, project, source, accepting).showAndWait();
    }

    private void addParts(ScenePart.Sort sort) {
        List<ScenePart> parts =
                model.parts().stream().filter(part -> part.sort() == sort).toList();
        form.section(() -> requireNonNull(HEADINGS.get(sort)), () -> !parts.isEmpty());
        for (ScenePart first : parts) {
            Supplier<ScenePart> part = () -> model.parts().stream()
                    .filter(one -> one.path().equals(first.path()))
                    .findFirst()
                    .orElse(first);
            HBox field = form.choice(
                    "part-" + model.parts().indexOf(first),
                    shortened(first.path()),
                    first.path(),
                    () -> model.choices(part.get()),
                    SceneModel::words,
                    () -> model.role(part.get()),
                    role -> model.setRole(part.get(), role));
            Label name = (Label) field.getChildren().get(0);
            name.setMinWidth(NAME_WIDTH);
            name.setPrefWidth(NAME_WIDTH);
            name.setWrapText(true);
            name.setMinHeight(Region.USE_PREF_SIZE);
            form.row(field);
            form.note(() -> model.note(part.get()), "muted");
        }
    }

    /** A line may break after any step of a path, and never within a word. */
    private static String shortened(String path) {
        return path.equals(".") ? "(the root)" : path.replaceFirst("^\\.:", "").replaceAll("[/:]", " $0 ");
    }

    private Fighter fighter() {
        return model.project().fighter();
    }

    private void addFighter() {
        form.section("Fighter");
        form.row(
                form.choice(
                        "scene-facing",
                        "Faces",
                        "The way that the art is drawn",
                        () -> List.of(Facing.values()),
                        facing -> facing == Facing.RIGHT ? "Right" : "Left",
                        () -> fighter().artFacing(),
                        facing -> model.changeAndRead(old -> old.correctFacing(facing))),
                form.choice(
                        "scene-view",
                        "View",
                        "From above, there is no floor, and each animation has a direction",
                        () -> List.of(Perspective.values()),
                        Perspective::description,
                        () -> fighter().perspective(),
                        view -> model.changeAndRead(old -> old.withPerspective(view))));
        form.note(
                () -> "Stances: "
                        + Optional.of(Stream.of(Stance.values())
                                        .filter(stance -> fighter().stance(stance) >= 0)
                                        .map(this::inWords)
                                        .collect(Collectors.joining(", ")))
                                .filter(text -> !text.isEmpty())
                                .orElse("none were found")
                        + ".",
                "muted");
        form.fold(
                "scene-stances",
                "Change the stances",
                () -> false,
                () -> StanceRows.add(
                        form,
                        "scene-",
                        NAME_WIDTH,
                        this::fighter,
                        (stance, id) -> model.change(old -> old.withStance(stance, id))));
    }

    /** It plays at half speed, so that a box which is on for two ticks can be seen. */
    private void play() {
        Animation animation = model.animation();
        if (animation.frames().isEmpty()) {
            return;
        }
        int index = animation.frameAfter(ticks % animation.totalTicks());
        Frame frame = animation.frames().get(index);
        Rect pushbox = fighter().pushboxOn(animation, frame);

        place.setText("Frame " + (index + 1) + " of " + animation.frames().size()
                + ", at half speed. Dashed boxes are drafts.");
        Painter painter = new Painter(
                player.begin(), Viewport.fitting(area, player.getPrefWidth(), player.getPrefHeight(), false));
        painter.clear(Palette.STAGE);
        painter.sprite(model.project().sprite(animation, frame), 1);
        painter.cased(pushbox, Palette.PUSH, 1, fighter().pushboxProvenance() == Provenance.DRAFTED);
        frame.boxSets()
                .forEach((kind, set) -> frame.live(kind)
                        .forEach(box -> painter.box(
                                box.shape(), Palette.of(Layer.of(kind)), 2, set.provenance() == Provenance.DRAFTED)));
    }

    private String inWords(Stance stance) {
        String name = fighter().nameOf(fighter().stanceId(stance));
        return name.equalsIgnoreCase(stance.words()) ? name : name + " for " + stance.words();
    }
}
