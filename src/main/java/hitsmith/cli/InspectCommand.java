package hitsmith.cli;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.ScenePart;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.Stance;
import hitsmith.model.source.Grid;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.store.ProjectOpener;
import hitsmith.property.Encoding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Shows how the art is read.")
final class InspectCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private FighterOptions corrections = new FighterOptions();

    private final Console console;

    InspectCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        // No box is shown, so the quickest draft will do, unless the facing is printed.
        Project read = inputs.open(
                        inputs.paths(), DraftSettings.STANDARD.withMethod(DraftSettings.Method.CLASSIC), console)
                .project();
        Project corrected =
                read.with(corrections.applyTo(read.fighter(), inputs.paths().get(0)));
        Project project = ProjectOpener.isArt(inputs.paths().get(0))
                        && (json
                                || read.art().stream()
                                        .anyMatch(art -> !art.parts().isEmpty()))
                ? Drafting.redraft(
                        corrected.with(corrected.fighter().withDraft(inputs.over(DraftSettings.STANDARD))), console)
                : corrected;
        Grid grid = project.art().size() == 1 ? project.art().get(0).grid() : null;
        List<Animation> animations = project.fighter().animations();
        if (json) {
            console.print(JsonObject.block()
                    .put("grid", grid == null ? null : Grid.TYPE.write(grid, Encoding.FIGHT))
                    .put(
                            "animations",
                            animations.stream()
                                    .map(animation -> JsonObject.line()
                                            .put("name", animation.name())
                                            .put("frames", animation.frames().size())
                                            .put("frameWidth", animation.width())
                                            .put("frameHeight", animation.height())
                                            .put("ticks", animation.totalTicks()))
                                    .toList())
                    .putUnlessEmpty(
                            "nodes",
                            project.art().stream()
                                    .flatMap(art -> art.parts().stream())
                                    .map(InspectCommand::json)
                                    .toList())
                    .put(
                            "stances",
                            FighterProperties.STANCES.json(
                                    project.fighter().withStancesKept(), HitboxesJson.encoding(project.fighter())))
                    .put("artFacing", project.fighter().artFacing())
                    .put("view", project.fighter().perspective())
                    .text());
            return;
        }
        if (grid != null) {
            console.line("Grid: " + grid.describe());
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Animation", "Frames", "Size", "Ticks")));
        animations.forEach(one -> rows.add(List.of(
                one.name(),
                String.valueOf(one.frames().size()),
                one.width() + "x" + one.height(),
                String.valueOf(one.totalTicks()))));
        console.print(FrameDataTable.aligned(rows));
        project.art().stream().filter(art -> !art.parts().isEmpty()).forEach(art -> scene(art, project.fighter()));
    }

    private static JsonObject json(ScenePart part) {
        return JsonObject.line()
                .put("path", part.path())
                .put("is", part.sort())
                .put("role", part.role().text())
                .put("reason", part.reason())
                .put(
                        "frames",
                        JsonObject.line(
                                part.frames(),
                                frames ->
                                        frames.stream().map(frame -> frame + 1).toList()));
    }

    private void scene(Art art, Fighter fighter) {
        console.line("");
        int width = art.parts().stream()
                .mapToInt(part -> part.path().length() + part.role().text().length())
                .max()
                .orElse(0);
        for (ScenePart part : art.parts()) {
            String frames = part.framesInWords(art.clips());
            console.line(part.path() + "=" + part.role().text()
                    + " "
                            .repeat(width
                                    + 2
                                    - part.path().length()
                                    - part.role().text().length()) + "(" + part.reason() + ")"
                    + (frames.isEmpty() ? "" : " " + frames));
        }
        console.line("Change one with --node PATH=ROLE, and what follows with --stance, --art-facing and --view.");
        console.line("Stances: "
                + Stream.of(Stance.values())
                        .filter(stance -> fighter.stance(stance) >= 0)
                        .map(stance -> stance.key() + "=" + fighter.nameOf(fighter.stanceId(stance)))
                        .collect(Collectors.joining(", ")));
        console.line("Faces " + JsonObject.word(fighter.artFacing()) + ", seen from "
                + (fighter.fromAbove() ? "above" : "the side") + ".");
    }
}
