package hitsmith.ui.combos;

import hitsmith.combat.MoveSet;
import hitsmith.combat.combo.ComboSearch;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.util.List;
import java.util.stream.Stream;

/** The best routes from the chosen move, in the open and at a wall, kept up to date while they are on screen. */
final class CombosModel {
    /** The routes in one place. */
    record Place(String title, ComboSearch.Result result) {}

    final Signal changed = new Signal();
    private final Editor editor;
    private final LatestResult searching = new LatestResult();
    private List<Object> subject = List.of();
    private List<Place> places = List.of();
    private String note = "";
    private boolean busy;
    private boolean shown;

    CombosModel(Editor editor) {
        this.editor = editor;
        editor.on(this::search, Changed.FIGHTER, Changed.SELECTION, Changed.OPPONENT);
    }

    void setShown(boolean now) {
        shown = now;
        search();
    }

    List<Place> places() {
        return places;
    }

    boolean busy() {
        return busy;
    }

    /** Whether the last search was stopped, and can be run again. */
    boolean stopped() {
        return subject.isEmpty() && !busy;
    }

    String title() {
        return "Combos from " + editor.work().animation().name()
                + (editor.opponent() == null
                        ? ""
                        : ", against " + editor.defender().fighter().name());
    }

    String note() {
        return note;
    }

    void search() {
        MoveSet attacker = editor.moves();
        MoveSet defender = editor.defender();
        int starter = editor.selection().animation();
        if (!shown || subject.equals(List.of(attacker, defender, starter))) {
            return;
        }
        subject = List.of(attacker, defender, starter);
        if (!editor.work().animation().strikes()) {
            searching.cancel();
            show(List.of(), "Choose a move that has an active frame.");
            return;
        }
        busy = true;
        changed.fire();
        searching.compute(
                progress -> Stream.of(false, true)
                        .filter(atWall -> !atWall || !attacker.fromAbove())
                        .map(atWall -> new Place(
                                atWall ? "Only at a wall" : "In the open",
                                new ComboSearch(attacker, defender, atWall, () -> progress.report("", 0, 1))
                                        .from(starter)))
                        .toList(),
                found -> show(
                        found,
                        found.get(0).result().routes().isEmpty()
                                ? "This move does not hit a standing dummy."
                                : "Click a route to watch it. > is a cancel, and a comma is a link or a juggle."),
                failure -> show(List.of(), failure));
    }

    void cancel() {
        searching.cancel();
        subject = List.of();
        show(List.of(), "The search was stopped.");
    }

    private void show(List<Place> found, String words) {
        places = found.size() < 2
                ? found
                : List.of(
                        found.get(0),
                        new Place(
                                found.get(1).title(),
                                found.get(1).result().beyond(found.get(0).result())));
        note = words;
        busy = false;
        changed.fire();
    }
}
