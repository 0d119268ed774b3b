package hitsmith.ui.shell;

import static java.util.Objects.requireNonNull;

import hitsmith.export.report.FramePicture;
import hitsmith.io.FileNames;
import hitsmith.model.source.Slicing;
import hitsmith.project.store.Samples;
import hitsmith.ui.action.Action;
import hitsmith.ui.control.Controls;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** What the window shows with nothing open. */
final class Welcome extends VBox {
    private static final double PICTURE = FramePicture.PORTRAIT;
    private static final int MOST_RECENT = 2;

    Welcome(Services app) {
        super(14);
        setAlignment(Pos.CENTER);
        setMaxWidth(1120);
        VBox drop = Controls.styled(
                new VBox(
                        Controls.label("Drop your art or your character here", "heading"),
                        Controls.label(
                                "A sheet, an Aseprite file, a folder of frames, a Godot scene, a Unity prefab, a MUGEN .def or a project",
                                "muted"),
                        centred(
                                8,
                                Stream.of("open", "open-a-folder")
                                        .map(id -> button(app.actions().get(id))))),
                "drop-zone");
        drop.setMaxWidth(760);
        List<Node> samples = Samples.NAMES.stream()
                .map(name -> card(
                        button(app.actions().get(name)),
                        requireNonNull(Welcome.class.getResource("/hitsmith/ui/samples/" + name + ".png"))
                                .toExternalForm()))
                .toList();
        Path unpacked = app.settings().folder().resolve("samples");
        List<Node> recent = app.settings().recent().stream()
                .filter(path -> Files.exists(path) && !path.startsWith(unpacked))
                .limit(MOST_RECENT)
                .map(path -> card(
                        Controls.button(
                                FileNames.name(path),
                                path.toString(),
                                () -> app.opening().open(List.of(path), Slicing.AUTO, false)),
                        app.portraits().of(path).toUri().toString()))
                .toList();
        ButtonBase tour = Controls.styled(button(app.actions().get("three-steps")), "accent");
        ButtonBase guide = button(app.actions().get("guide"));
        guide.setText("Read the guide");
        getChildren()
                .addAll(
                        Controls.label("Hitsmith", "title"),
                        Controls.label("Draft hitboxes from the pixels, tune the timing, try the hit.", "muted"),
                        drop,
                        centred(28, Stream.concat(shelf("Recent", recent), shelf("Try a sample", samples))),
                        centred(8, Stream.of(tour, guide)));
    }

    private static Stream<Node> shelf(String title, List<Node> cards) {
        return cards.isEmpty()
                ? Stream.empty()
                : Stream.of(new VBox(6, Controls.label(title, "heading"), centred(8, cards.stream())));
    }

    private static Node card(ButtonBase button, String picture) {
        StackPane frame = new StackPane(new ImageView(new Image(picture, true)));
        frame.setMinSize(PICTURE, PICTURE);
        button.setGraphic(frame);
        button.setMinWidth(PICTURE + 10);
        button.setMaxWidth(PICTURE + 10);
        return Controls.styled(button, "portrait");
    }

    private static ButtonBase button(Action action) {
        ButtonBase button = action.button(action.name());
        button.setFocusTraversable(true);
        return button;
    }

    private static HBox centred(double gap, Stream<? extends Node> nodes) {
        HBox row = new HBox(gap, nodes.toArray(Node[]::new));
        row.setAlignment(Pos.CENTER);
        return row;
    }
}
