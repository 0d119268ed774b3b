package hitsmith.cli;

import hitsmith.export.report.FrameDataTable;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.DraftSettings;
import hitsmith.model.source.Grid;
import hitsmith.project.Project;
import hitsmith.property.Encoding;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Shows how the art is read.")
final class InspectCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final Console console;

    InspectCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        // No box is shown, so the quickest draft will do.
        Project project = inputs.open(
                        inputs.paths(), DraftSettings.STANDARD.withMethod(DraftSettings.Method.CLASSIC), console)
                .project();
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
    }
}
