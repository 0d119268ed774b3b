package hitsmith.export.report;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.FrameData;
import hitsmith.model.Phase;
import hitsmith.model.Words;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One self-contained web page: the table, and each move animated with its boxes. It has no script. */
public final class FrameDataPage {
    private FrameDataPage() {}

    /** {@code inACast} adds a link back to the cast's page, in the folder above. */
    public static String html(Project project, boolean inACast, Progress progress) {
        Fighter fighter = project.fighter();
        MoveSet set = new MoveSet(fighter);
        List<MoveStats> moves = MoveStats.all(set, set);
        List<List<String>> rows = moves.stream()
                .map(move -> Stream.concat(Stream.of(move.name()), FrameDataTable.figures(move).stream())
                        .toList())
                .toList();
        List<Map<String, Object>> cards = new ArrayList<>();
        for (MoveStats move : moves) {
            progress.report("Drawing " + move.name(), move.index(), moves.size());
            Animation animation = fighter.animations().get(move.index());
            if (!animation.frames().isEmpty()) {
                cards.add(card(project, animation, move));
            }
        }
        return Html.page(
                "frame-data",
                Map.of(
                        "name", fighter.name(),
                        "rate", fighter.tickRate(),
                        "inACast", inACast,
                        "traits",
                                Stream.of(
                                                FighterProperties.HEALTH,
                                                FighterProperties.INVULNERABLE,
                                                FighterProperties.SOLID,
                                                FighterProperties.FLINCHES)
                                        .filter(trait -> fighter.forAction() || !trait.isUsualIn(fighter))
                                        .map(trait -> Words.capitalised(trait.label()) + ": " + trait.words(fighter))
                                        .collect(Collectors.joining(" · ")),
                        "moves",
                                Html.table(
                                        FrameDataTable.HEADINGS,
                                        fighter.forAction() ? FrameDataTable.OF_DUELS : Set.of(),
                                        rows,
                                        0,
                                        row -> "#move" + row),
                        "cards", cards));
    }

    private static Map<String, Object> card(Project project, Animation animation, MoveStats move) {
        List<Phase> phases = Phase.of(animation);
        FrameData data = move.data();
        return Map.of(
                "index", move.index(),
                "name", move.name(),
                "gif", Base64.getEncoder().encodeToString(MoveGif.of(project, animation)),
                "frames",
                        IntStream.range(0, phases.size())
                                .mapToObj(i -> Map.of(
                                        "phase",
                                        JsonObject.word(phases.get(i)),
                                        "ticks",
                                        animation.frames().get(i).ticks()))
                                .toList(),
                "timing",
                        !data.strikes()
                                ? Words.count(data.total(), "tick")
                                : "Startup " + data.startup() + ", hits on " + data.firstActive() + " · Active "
                                        + data.activeRuns() + " · Recovery " + data.recovery(),
                "more",
                        !data.strikes()
                                ? ""
                                : project.fighter().forAction()
                                        ? "Telegraph "
                                                + Words.time(
                                                        data.startup(),
                                                        project.fighter().tickRate())
                                        : MoveStats.signed(move.onHit()) + " on hit, "
                                                + MoveStats.signed(move.onBlock()) + " on block");
    }
}
