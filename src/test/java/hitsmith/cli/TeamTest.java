package hitsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Casts;
import hitsmith.Fighters;
import hitsmith.model.Dismissal;
import hitsmith.model.ExportSettings;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A cast of three, in a git repository. Each fighter's jab hits on tick 5, and its sweep is 5 ticks unsafe. */
class TeamTest {
    @TempDir
    Path folder;

    private Path cast;

    @BeforeEach
    void makeTheCast() {
        cast = Casts.ofThree(folder.resolve("cast"));
    }

    private Path file(String name) {
        return cast.resolve(name + ".hitsmith");
    }

    private Fighter read(String name) {
        return ProjectOpener.withoutArt(file(name), warning -> {});
    }

    private void edit(String name, UnaryOperator<Fighter> change) {
        Fighters.save(change.apply(read(name)), file(name));
    }

    private static UnaryOperator<Fighter> hold(int animation, int frame, int ticks) {
        return fighter ->
                fighter.withAnimation(animation, move -> move.withFrame(frame, one -> one.correctTicks(ticks)));
    }

    @Test
    void oneHoldLosesAPunishInTheDiffAndFailsTheCheck() {
        Path before = Casts.ofThree(folder.resolve("before"));
        assertThat(Run.of("check", "--roster", cast).exit()).isZero();
        assertThat(Run.of("diff", before, cast).out()).isEqualTo("No changes\n");

        edit("bo", hold(1, 0, 5));

        Run diff = Run.of("diff", before, cast);
        assertThat(diff.exit()).isZero();
        assertThat(diff.out())
                .contains("bo\n", "jab: startup 4 → 5", "no longer punishes ann's sweep, bo's sweep, cy's sweep");
        assertThat(Run.of("diff", before, cast, "--markdown").out())
                .startsWith("## bo")
                .contains("- **jab**: startup 4 → 5");
        assertThat(Run.of("diff", before, cast, "--json").out().replaceAll("\\s", ""))
                .contains("{\"fighter\":\"bo\",\"animation\":\"jab\",\"what\":\"startup\",\"from\":4,\"to\":5}");
        Run check = Run.of("check", "--roster", cast);
        assertThat(check.exit()).isEqualTo(1);
        assertThat(check.out()).contains("sweep is punished by bo's jab", "Expected: punished", "Actual: safe");
        assertThat(Run.of("check", file("ann")).exit()).isEqualTo(1);
    }

    @Test
    void theTableNamesWhoPunishes() {
        assertThat(Run.of("frames", "--roster", cast).out().lines().filter(line -> line.contains("sweep")))
                .hasSize(3)
                .allMatch(line -> line.endsWith("ann's jab, bo's jab, cy's jab"));
    }

    @Test
    void aMovedCastExportsAsItRemembersAndLeavesUnchangedFilesAlone() throws IOException {
        Casts.NAMES.forEach(name -> edit(
                name,
                fighter -> fighter.withExport(new ExportSettings(
                        "json", cast.resolve("game").resolve(name).toString(), false, false, false))));
        assertThat(file("ann")).content().contains("\"game/ann\"");
        Path theirs = Files.move(cast, folder.resolve("a teammate's"));

        assertThat(Run.of("export", "--roster", theirs).exit()).isZero();
        Path data = theirs.resolve("game/cy/hitboxes.json");
        Files.setLastModifiedTime(data, FileTime.fromMillis(1_000_000));
        assertThat(Run.of("export", theirs.resolve("cy.hitsmith")).exit()).isZero();

        assertThat(Files.getLastModifiedTime(data).toMillis()).isEqualTo(1_000_000);
        assertThat(Run.of("check", "--roster", theirs).exit()).isZero();
    }

    @Test
    void theSiteLinksEveryFighterAndKeepsNamesAsText() {
        edit("cy", fighter -> fighter.withName("<b>&cy"));
        assertThat(Run.of("export", "--roster", cast, "--to", "report", "-o", folder.resolve("site"))
                        .exit())
                .isZero();
        assertThat(folder.resolve("site/index.html"))
                .content()
                .contains("href=\"ann/", "&lt;b&gt;&amp;cy")
                .doesNotContain("<b>&cy");
    }

    static Stream<Arguments> separateWork() {
        UnaryOperator<Fighter> kick = fighter -> fighter.withAnimations(Stream.concat(
                        fighter.animations().stream(), Stream.of(Fighters.jab().withName("kick")))
                .toList());
        UnaryOperator<Fighter> knee = fighter -> fighter.withAnimations(Stream.concat(
                        fighter.animations().stream(), Stream.of(Fighters.jab().withName("knee")))
                .toList());
        return Stream.of(
                Arguments.of("different moves", hold(1, 0, 7), hold(2, 0, 9)),
                Arguments.of("different frames of one move", hold(1, 0, 7), hold(1, 1, 9)),
                Arguments.of("added moves", kick, knee),
                Arguments.of("dismissed findings", dismissing("jab"), dismissing("sweep")));
    }

    private static UnaryOperator<Fighter> dismissing(String move) {
        return fighter -> fighter.withDismissed(Stream.concat(
                        fighter.dismissed().stream(),
                        Stream.of(new Dismissal("swing-gap", new AnimationId(move), "all")))
                .collect(Collectors.toSet()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("separateWork")
    void gitMergesSeparateWork(String what, UnaryOperator<Fighter> ours, UnaryOperator<Fighter> theirs)
            throws IOException, InterruptedException {
        Fighter both = ours.apply(theirs.apply(read("bo")));

        assertThat(merge(ours, theirs).exit()).as(what).isZero();

        assertThat(read("bo").animations()).containsExactlyInAnyOrderElementsOf(both.animations());
        assertThat(read("bo").dismissed()).isEqualTo(both.dismissed());
    }

    @Test
    void aRealConflictIsNamedAndLeavesAProjectThatOpens() throws IOException, InterruptedException {
        Run merge = merge(
                hold(1, 0, 7), fighter -> hold(2, 0, 12).apply(hold(1, 0, 9).apply(fighter)));

        assertThat(merge.exit()).isEqualTo(1);
        assertThat(merge.out()).contains("both changed animations.jab.frames[0]");
        assertThat(read("bo").animations().stream()
                        .skip(1)
                        .map(move -> move.frames().get(0).ticks()))
                .containsExactly(7, 12);
    }

    @Test
    void gitDiffSpeaksOfMoves() throws IOException, InterruptedException {
        begin();
        edit("bo", hold(1, 0, 5));
        assertThat(git("diff").out()).contains("jab: startup 4");
    }

    private Run merge(UnaryOperator<Fighter> ours, UnaryOperator<Fighter> theirs)
            throws IOException, InterruptedException {
        begin();
        git("checkout", "-b", "theirs");
        edit("bo", theirs);
        git("commit", "-am", "theirs");
        git("checkout", "-");
        edit("bo", ours);
        git("commit", "-am", "ours");
        return git("merge", "theirs", "--no-edit");
    }

    /** The set-up that the docs give. */
    private void begin() throws IOException, InterruptedException {
        Path options = Files.writeString(
                folder.resolve("java-options"),
                "-cp \"" + System.getProperty("java.class.path").replace('\\', '/') + "\" hitsmith.Main");
        String hitsmith = ("'" + Path.of(System.getProperty("java.home"), "bin", "java") + "' '@" + options + "'")
                .replace('\\', '/');
        Files.writeString(cast.resolve(".gitattributes"), "*.hitsmith diff=hitsmith merge=hitsmith\n");
        git("init");
        git("config", "diff.hitsmith.command", hitsmith + " diff --git");
        git("config", "merge.hitsmith.driver", hitsmith + " merge %O %A %B");
        git("add", ".");
        git("commit", "-m", "start");
    }

    private Run git(String... args) throws IOException, InterruptedException {
        ProcessBuilder git = new ProcessBuilder(Stream.concat(
                        Stream.of(
                                "git",
                                "-c",
                                "user.name=Test",
                                "-c",
                                "user.email=test@example.com",
                                "-c",
                                "commit.gpgsign=false",
                                "-c",
                                "gc.auto=0"),
                        Stream.of(args))
                .toList());
        Process process = git.directory(cast.toFile()).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), said, "");
    }

    @Test
    void fightersThatRememberNoExportGoWithOneThatDoes() {
        edit(
                "bo",
                fighter -> fighter.withExport(
                        new ExportSettings("json", folder.resolve("game/bo").toString(), false, false, false)));
        assertThat(Run.of("export", "--roster", cast).exit()).isZero();
        assertThat(Casts.NAMES)
                .allSatisfy(
                        name -> assertThat(folder.resolve("game").resolve(name).resolve("hitboxes.json"))
                                .content()
                                .contains("\"" + name + "\""));
    }
}
