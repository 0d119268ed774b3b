package hitsmith.ui.sandbox;

import hitsmith.combat.Scenario;
import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.Spacing;
import hitsmith.model.geometry.Point;
import hitsmith.model.trial.Cue;
import hitsmith.problem.Limits;
import hitsmith.ui.state.Editor;
import java.util.ArrayList;
import java.util.List;

/** Turns the sandbox's settings, and the chosen move, into a scenario. */
record Staging(Editor editor, Setup setup) {
    /** How far off the dummy can stand, in fighter heights. */
    private static final int ROOM = 8;

    /** The taller fighter's height, which sets the size of everything on the stage. */
    int unit() {
        return Limits.clamp(
                Math.max(editor.fighter().height(), editor.defender().fighter().height()),
                16,
                Limits.COORDINATE / (2 * ROOM));
    }

    int furthest() {
        return Math.max(
                ROOM * unit(),
                editor.work().hasAnimation()
                        ? Math.max(setup.distance(), Spacing.furthest(editor.moves(), move(), editor.defender()))
                        : 0);
    }

    private int move() {
        return editor.selection().animation();
    }

    int distance() {
        if (setup.distance() > 0 || !editor.work().hasAnimation()) {
            return Math.max(1, setup.distance());
        }
        int closest = Scenario.pointBlank(editor.moves(), move(), editor.defender());
        Integer reach = MoveStats.reach(editor.moves().move(move()));
        return Math.min(
                furthest(), reach == null ? 2 * closest : Math.max(closest, Math.min(3 * unit(), reach * 4 / 5)));
    }

    Scenario scenario() {
        List<Cue> cues =
                new ArrayList<>(setup.held().isEmpty() ? Scenario.opening(editor.moves(), move()) : setup.held());
        if (setup.held().isEmpty() && editor.moves().indexOf(setup.followUp()) >= 0) {
            cues.add(Cue.of(setup.followUp()));
        }
        Scenario open = Scenario.of(editor.moves(), cues, editor.defender(), setup.dummy(), distance())
                .withAside(editor.fighter().fromAbove() ? setup.aside() : Point.ZERO)
                .withFacing(setup.facing())
                .withDummies(setup.dummies())
                .withDepth(editor.fighter().onABelt() ? setup.depth() : 0)
                .withGuards(!setup.dummy().answer().isNone())
                .withMortal(true);
        return setup.wall() == null ? open : open.withWall(setup.wall());
    }
}
