package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.image.Sprite;
import hitsmith.export.link.GodotLink;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtReload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sends boxes and holds back into Godot games that keep their own sprites, animations, areas and code. */
class GodotLinkTest extends GodotSuite {
    private static final int GAMES = Integer.getInteger("seeds", 25);
    private static final List<Sprite> DRAWINGS = Drawings.poses(0, 2, 5, 18, 14, 3);

    /** What one instance holds on one update. */
    private record Row(String animation, int frame, int picture, int calls, String hits, String hurts, String shift) {}

    @BeforeEach
    void game() throws IOException {
        harness("godot-link");
        Drawings.row(folder.resolve("hero.png"), DRAWINGS);
    }

    private void send(Project project) {
        new ExportFolder(folder.resolve("addons/hitsmith"))
                .export(project, folder, new GodotLink(), Replacing.all(false), warning -> {});
    }

    /** The one change to the game. */
    private void link(Path scene) throws IOException {
        String name = FileNames.stem(scene);
        String[] text = Files.readString(scene).split("(?=\\[connection)", 2);
        Files.writeString(
                scene,
                text[0].replaceFirst(
                                "\\[ext_resource",
                                "[ext_resource type=\"PackedScene\" path=\"res://addons/hitsmith/" + name + "/" + name
                                        + "_boxes.tscn\" id=\"9\"]\n$0")
                        + "\n[node name=\"Boxes\" parent=\".\" instance=ExtResource(\"9\")]\n\n"
                        + (text.length > 1 ? text[1] : ""));
    }

    private Project opened(LinkedGame game, Path scene) {
        if (!game.plainArt()) {
            return Drawings.open(scene, Slicing.AUTO);
        }
        Path art = folder.resolve("art").resolve(FileNames.stem(scene));
        Drawings.row(art.resolve("Attack_strip5.png"), DRAWINGS.subList(1, 6));
        Drawings.row(art.resolve("idle_strip1.png"), DRAWINGS.subList(0, 1));
        return Drawings.open(art, Slicing.AUTO);
    }

    /** Hitsmith is not to know the taunt. */
    private static Fighter edited(Fighter read, Random random) {
        Fighter fighter = read.indexOf("taunt") < 0 ? read : read.withoutAnimations(List.of(read.indexOf("taunt")));
        List<List<Integer>> orders = List.of(
                List.of(0, 1, 2, 3, 4),
                List.of(0, 1, 2, 3, 4),
                List.of(0, 2, 1, 3, 4),
                List.of(0, 1, 2, 2, 3, 3, 4),
                List.of(0, 2, 4),
                List.of(1, 2, 3));
        Supplier<Box> box = () -> Box.of(
                new Rect(random.nextInt(50), random.nextInt(50), 1 + random.nextInt(14), 1 + random.nextInt(14)));
        return fighter.withFramesArranged(0, orders.get(random.nextInt(orders.size())))
                .withAnimation(
                        0,
                        attack -> attack.withEachFrame(frame -> frame.withUnlinked(true)
                                .offsetTo(frame.drawing() % 2 == 0 ? Point.ZERO : new Point(frame.drawing(), -2))
                                .correctTicks(2 + random.nextInt(7))
                                .correctBoxes(
                                        BoxKind.HURT,
                                        Stream.generate(box)
                                                .limit(1 + random.nextInt(3))
                                                .toList())
                                .correctBoxes(
                                        BoxKind.HIT,
                                        Stream.generate(box)
                                                .limit(
                                                        frame.drawing() == 2
                                                                ? 1 + random.nextInt(2)
                                                                : frame.drawing() == 3 ? 1 : 0)
                                                .toList())));
    }

    @Test
    void generatedGamesHoldTheBoxesAndKeepTheHolds() throws IOException, InterruptedException {
        List<Project> projects = new ArrayList<>();
        for (int seed = 0; seed < GAMES; seed++) {
            Path scene = Files.writeString(
                    folder.resolve("hero" + seed + ".tscn"), LinkedGame.of(seed).scene());
            Project read = opened(LinkedGame.of(seed), scene);
            int attack = read.fighter().indexOf(LinkedGame.of(seed).plainArt() ? "Attack" : "attack");
            assertThat(attack).isZero();
            projects.add(read.with(edited(read.fighter(), new Random(seed * 31L + 5))));
            send(projects.get(seed));
            link(scene);
        }
        Files.writeString(
                folder.resolve("plan.json"),
                IntStream.range(0, GAMES)
                        .mapToObj(seed -> JsonObject.line()
                                .put("scene", "res://hero" + seed + ".tscn")
                                .put("timeScale", LinkedGame.of(seed).timeScale())
                                .put("hit", LinkedGame.of(seed).hit())
                                .put("hurt", LinkedGame.of(seed).hurt())
                                .text())
                        .collect(Collectors.joining(",", "[", "]")));
        imported();

        Map<String, List<Row>> rows = godot("--fixed-fps", "60", "-s", "generated.gd")
                .lines()
                .filter(line -> line.startsWith("ROW "))
                .map(line -> line.split("\\|", -1))
                .collect(Collectors.groupingBy(
                        row -> row[0].replaceAll("\\D", "") + " " + row[1],
                        Collectors.mapping(
                                row -> new Row(
                                        row[2],
                                        Integer.parseInt(row[3]),
                                        Integer.parseInt(row[4]),
                                        Integer.parseInt(row[5]),
                                        row[6],
                                        row[7],
                                        row[8]),
                                Collectors.toList())));
        SoftAssertions.assertSoftly(softly -> IntStream.range(0, GAMES * 6)
                .forEach(i -> softly.assertThatCode(() ->
                                judge(LinkedGame.of(i / 6), projects.get(i / 6), i % 6, rows.get(i / 6 + " " + i % 6)))
                        .as("seed %d, instance %d: %s", i / 6, i % 6, LinkedGame.of(i / 6))
                        .doesNotThrowAnyException()));
    }

    private static void judge(LinkedGame game, Project project, int instance, List<Row> all) {
        Animation attack = project.fighter().animations().get(0);
        List<Row> rows = all.stream()
                .filter(row -> row.animation().equals(attack.name()))
                .toList();
        for (Row row : rows) {
            Frame frame = attack.frames().get(row.frame());
            assertThat(List.of(row.hits(), row.hurts()))
                    .isEqualTo(List.of(
                            onPicture(game, project, frame, BoxKind.HIT),
                            onPicture(game, project, frame, BoxKind.HURT)));
            assertThat(row.shift())
                    .isEqualTo(frame.offset().x() * (mirrored(game) ? -1 : 1) + ","
                            + frame.offset().y());
            assertThat(row.picture()).isEqualTo(game.hasFrames() ? row.frame() : frame.drawing() + 1);
        }
        assertThat(all)
                .filteredOn(row -> !row.animation().equals(attack.name()))
                .allMatch(row -> row.shift().equals("0,0"));
        assertThat(all.get(2).animation()).isEqualTo("idle");
        Row last = all.get(all.size() - 1);
        if (instance >= 4) {
            // The attack was interrupted while it was active, by an animation that Hitsmith knows or by one that it
            // does not.
            assertThat(rows.stream().filter(row -> !row.hits().isEmpty()).count())
                    .isBetween(1L, 2L);
            assertThat(List.of(last.animation(), last.hits())).containsExactly(instance == 4 ? "idle" : "", "");
            assertThat(last.hurts()).isNotEmpty();
            return;
        }
        List<Integer> shown = rows.stream().map(Row::frame).toList();
        int count = attack.frames().size();
        assertThat(shown).isSorted().contains(IntStream.range(0, count).boxed().toArray(Integer[]::new));
        // Godot itself may show an animation's first frame for one update more or fewer.
        assertThat(shown.indexOf(1)).isCloseTo((int) (attack.ticksBefore(1) / game.timeScale()), Offset.offset(1));
        assertThat(IntStream.range(1, count - 1)
                        .map(frame -> Collections.frequency(shown, frame))
                        .toArray())
                .containsExactly(IntStream.range(1, count - 1)
                        .map(frame -> (int) (attack.frames().get(frame).ticks() / game.timeScale()))
                        .toArray());
        if (game.driver() != LinkedGame.Driver.FRAMES) {
            int called = IntStream.range(0, count)
                    .filter(frame -> attack.frames().get(frame).drawing() >= LinkedGame.CALLED_ON)
                    .findFirst()
                    .orElseThrow();
            assertThat(rows.stream().map(Row::calls).toList().indexOf(1))
                    .isCloseTo(shown.indexOf(called), Offset.offset(1));
            assertThat(last.calls()).isOne();
        }
    }

    /** A scene that is saved mirrored is read as it looks, and the game's picture is the other way round. */
    private static boolean mirrored(LinkedGame game) {
        return !game.plainArt()
                && (game.place().contains("flip_h") || game.place().contains("(-0.5"));
    }

    private static String onPicture(LinkedGame game, Project project, Frame frame, BoxKind kind) {
        Animation attack = project.fighter().animations().get(0);

        assertThat(attack.width()).isEqualTo(64);
        return frame.offsetTo(Point.ZERO).live(kind).stream()
                .map(Box::bounds)
                .map(box ->
                        (mirrored(game) ? 64 - box.right() : box.x()) + "," + box.y() + "," + box.w() + "," + box.h())
                .sorted()
                .collect(Collectors.joining("+"));
    }

    @Test
    void aPlatformerTakesNewExportsWhileItRunsAndIsAsItWasWithoutTheNode() throws IOException, InterruptedException {
        Path scene = folder.resolve("player.tscn");
        Project read = Drawings.open(scene, Slicing.AUTO);
        Fighter edited = read.fighter()
                .withAnimation(
                        0,
                        attack -> attack.withHit(Hit.standard(1).withDamage(7).withFields(Map.of("sound", "clang")))
                                .withFrame(0, frame -> frame.correctTicks(5))
                                .withFrames(
                                        List.of(1, 2),
                                        frame -> frame.correctBoxes(
                                                BoxKind.HIT,
                                                List.of(Box.of(frame.hitboxes()
                                                        .get(0)
                                                        .shape()
                                                        .moved(10, frame.drawing())))))
                                // The touch passes from the second box of one frame to the only box of the next.
                                .withFrame(
                                        1,
                                        frame -> frame.correctBoxes(
                                                BoxKind.HIT,
                                                List.of(
                                                        Box.of(new Rect(40, -30, 4, 4)),
                                                        Box.of(frame.hitboxes()
                                                                .get(0)
                                                                .shape()))))
                                .withFrame(
                                        1,
                                        frame -> frame.withPoints(Map.of("tip", new Point(57, 32)))
                                                .withLanes(lanes -> lanes.withEvents(List.of("spark")))));
        send(read.with(edited));
        Files.copy(folder.resolve("addons/hitsmith/player/boxes.json"), folder.resolve("next.json"));
        send(read);
        link(scene);
        Files.writeString(folder.resolve("example.gd"), FileContents.resourceText("export/link/godot/example.gd"));
        imported();
        godot("--check-only", "-s", "example.gd");
        godot("--editor", "--quit-after", "30", "res://player.tscn");

        String printed = warning("--fixed-fps", "60", "-s", "platformer.gd");
        assertThat(printed)
                .containsSubsequence(
                        "unedited at 19: blade on 13, free on 32, 1 swish, 3 damage",
                        "unedited at 20: blade on 13, free on 32, 1 swish, 0 damage",
                        "half written at 19: blade on 13, free on 32, 1 swish, 3 damage",
                        "edited at 29: blade on 6, free on 25, 1 swish, 3 damage",
                        "edited at 30: blade on 6, free on 25, 1 swish, 0 damage",
                        "event spark",
                        "\"damage\": 7",
                        "clang",
                        "(30.0, -24.0) [[P: (13.0, -86.0), S: (4.0, 4.0)], [P: (20.0, -25.0), S: (10.0, 4.0)]]",
                        "touched false true",
                        "parried: ''",
                        "crouched: '20,33,14,10'",
                        "invulnerable: ''",
                        "vulnerable: '20,20,14,36'",
                        "without a hurt area: '40,-30,4,4+47,31,10,4'",
                        "without its blade: ''",
                        "newer at 19: blade on 13, free on 32, 1 swish, 3 damage",
                        "removed: 3 tracks, 0.500 s, [], '20,20,14,36'",
                        "removed at 19: blade on 13, free on 32, 1 swish, 3 damage");
        assertThat(printed.lines().filter(line -> line.contains("WARNING")))
                .singleElement()
                .asString()
                .contains("format 99", "Export it again");
    }

    @Test
    void anAnimationThatChangedInGodotIsLeftAloneWithOneWarningUntilItIsExportedAgain()
            throws IOException, InterruptedException {
        Path scene = folder.resolve("player.tscn");
        Project read = Drawings.open(scene, Slicing.AUTO);
        Project edited = read.with(read.fighter()
                .withAnimation(0, attack -> attack.withFrame(0, frame -> frame.correctTicks(5))));
        send(edited);
        link(scene);
        Files.writeString(
                scene,
                Files.readString(scene)
                        .replace(
                                "(0, 0.2, 0.3, 0.4), \"transitions\": PackedFloat32Array(1,",
                                "(0, 0.1, 0.2, 0.3, 0.4), \"transitions\": PackedFloat32Array(1, 1,")
                        .replace("[1, 3, 4, 5]", "[1, 2, 3, 4, 5]")
                        .replace("length = 0.5", "length = 0.6"));
        Files.copy(folder.resolve("addons/hitsmith/player/boxes.json"), folder.resolve("stale.json"));
        send(ArtReload.reload(edited, 0, List.of(scene), Progress.NONE));
        Files.move(folder.resolve("addons/hitsmith/player/boxes.json"), folder.resolve("next.json"));
        Files.move(folder.resolve("stale.json"), folder.resolve("addons/hitsmith/player/boxes.json"));
        imported();

        String printed = warning("--fixed-fps", "60", "-s", "platformer.gd");
        assertThat(printed.lines().filter(line -> line.contains("other frames or timing")))
                .singleElement()
                .asString()
                .contains("'attack'");
        assertThat(printed).containsSubsequence("unedited at 19: blade on 1", "3 damage", "edited at 29: blade on 12,");
    }

    @Test
    void aReadyMadeFighterTurnsWithAMirroredParentAndKeepsToTheTimeScale() throws IOException, InterruptedException {
        new ExportFolder(folder.resolve("addons/hitsmith"))
                .export(Drawings.sample("knight"), folder, target("godot"), Replacing.all(false), warning -> {});
        Files.delete(folder.resolve("platformer.gd"));
        imported();

        List<String> lines = godot("--fixed-fps", "60", "-s", "fighter.gd")
                .lines()
                .filter(line -> line.startsWith("ahead"))
                .toList();
        assertThat(lines)
                .hasSize(2)
                .containsOnly(lines.get(0))
                .allMatch(line -> line.matches("ahead (\\d.*), area \\1, .*"));
    }
}
