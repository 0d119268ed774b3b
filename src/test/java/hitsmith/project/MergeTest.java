package hitsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hitsmith.edit.LaneEdits;
import hitsmith.model.Animation;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.Lane;
import hitsmith.model.id.AnimationId;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.merge.ProjectMerge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
    private static final Path FORMAT_2 = Path.of("src/test/resources/released/1.1.0/projects/monk/monk.hitsmith");

    @TempDir
    Path folder;

    private Path base;

    /** Git's copies lie away from the art, and nothing in them may be rewritten for that. */
    @BeforeEach
    void takeTheBase() throws IOException {
        base = Files.copy(FORMAT_2, folder.resolve("base"));
    }

    /** A branch whose owner has updated Hitsmith. */
    private Path migrated(String name, UnaryOperator<Fighter> change) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                ProjectJson.write(
                                change.apply(ProjectJson.read(base, null, warning -> {})
                                        .fighter()),
                                null)
                        .text());
    }

    /** A branch that is still in format 2. */
    private Path unmigrated(String name, Consumer<ObjectNode> change) throws IOException {
        ObjectNode project = (ObjectNode) new ObjectMapper().readTree(base.toFile());
        change.accept(project);
        return Files.writeString(folder.resolve(name), project.toString());
    }

    private static UnaryOperator<Fighter> on(String move, UnaryOperator<Animation> change) {
        return fighter -> fighter.withAnimation(fighter.indexOf(move), change);
    }

    private static Animation move(ProjectMerge.Result result, String name) {
        return result.fighter().animations().get(result.fighter().indexOf(name));
    }

    @Test
    void twoPeopleWhoMigrateGetTheSameIdsAndMergeCleanly() throws IOException {
        assertThat(migrated("one", same -> same)).hasSameTextualContentAs(migrated("other", same -> same));

        ProjectMerge.Result result = ProjectMerge.of(
                base,
                migrated("ours", on("jab", jab -> jab.withHit(jab.hit(1).withDamage(71)))),
                migrated("theirs", on("jab", jab -> jab.withHit(jab.hit(1).withChip(7)))));

        assertThat(result.conflicts()).isEmpty();
        assertThat(move(result, "jab").hit(1))
                .extracting(Hit::damage, Hit::chip)
                .containsExactly(71, 7);
        assertThat(result.content()).contains("\"paths\": [\".\"]");
    }

    @Test
    void aCancelFromABranchThatHasNotMigratedFollowsARename() throws IOException {
        ProjectMerge.Result result = ProjectMerge.of(
                base,
                migrated("ours", fighter -> fighter.withNames(Map.of(fighter.indexOf("kick"), "roundhouse"))),
                unmigrated(
                        "theirs",
                        project -> project.withArray("/animations/jab/frames/0/cancels")
                                .addObject()
                                .put("into", "kick")
                                .put("on", "always")));

        assertThat(result.conflicts()).isEmpty();
        assertThat(move(result, "jab").frames().get(0).lanes().cancels())
                .extracting(Cancel::into)
                .containsExactly(move(result, "roundhouse").id());
    }

    @Test
    void aRenameOnABranchThatHasNotMigratedKeepsTheId() throws IOException {
        ProjectMerge.Result result = ProjectMerge.of(
                base,
                migrated("ours", on("kick", kick -> kick.withFields(Map.of("note", "ours")))),
                unmigrated(
                        "theirs",
                        project -> project.withObject("/animations")
                                .set(
                                        "roundhouse",
                                        project.withObject("/animations").remove("kick"))));

        assertThat(result.conflicts()).isEmpty();
        assertThat(move(result, "roundhouse").id()).isEqualTo(new AnimationId("kick"));
        assertThat(move(result, "roundhouse").fields()).containsEntry("note", "ours");
    }

    @Test
    void workOnWhatTheOtherSideMadeAMirrorIsKeptAndReported() throws IOException {
        ProjectMerge.Result result = ProjectMerge.of(
                base,
                migrated("ours", on("block", block -> block.withMirrorOf(new AnimationId("hurt")))),
                migrated("theirs", on("block", block -> block.withFields(Map.of("note", "theirs")))));

        assertThat(result.conflicts()).singleElement().asString().contains("animations.block");
        assertThat(move(result, "block").fields()).containsEntry("note", "theirs");
    }

    @Test
    void timingThatWasSetAtAnotherTickRateIsAConflict() throws IOException {
        ProjectMerge.Result result = ProjectMerge.of(
                base,
                migrated("ours", fighter -> fighter.withTickRate(120)),
                migrated("theirs", on("jab", jab -> jab.withFrame(0, frame -> frame.correctTicks(11)))));

        assertThat(result.conflicts()).singleElement().asString().contains("animations.jab", "60 ticks a second");
    }

    @Test
    void keysThatAreNotHitsmithsSurvive() throws IOException {
        ProjectMerge.Result result = ProjectMerge.of(
                base,
                unmigrated("ours", project -> project.put("studio", "ours")),
                unmigrated(
                        "theirs",
                        project ->
                                project.withObject("/animations/jab/frames/1").put("camera", "shake")));

        assertThat(result.conflicts()).isEmpty();
        JsonNode merged = new ObjectMapper().readTree(result.content());
        assertThat(merged.path("studio").asText()).isEqualTo("ours");
        assertThat(merged.at("/animations/jab/frames/1/camera").asText()).isEqualTo("shake");
    }

    @Test
    void aMoveThatOneSideDeletedAndTheOtherCancelsIntoIsKept() throws IOException {
        Lane cancel = new Lane.Cancels(new Cancel(new AnimationId("kick"), Cancel.On.ALWAYS));
        ProjectMerge.Result result = ProjectMerge.of(
                base,
                migrated("ours", on("jab", jab -> LaneEdits.covering(jab, cancel, frame -> frame == 0))),
                migrated("theirs", fighter -> fighter.withoutAnimations(List.of(fighter.indexOf("kick")))));

        assertThat(result.conflicts()).singleElement().asString().contains("animations.kick");
        assertThat(move(result, "kick").strikes()).isTrue();
    }
}
