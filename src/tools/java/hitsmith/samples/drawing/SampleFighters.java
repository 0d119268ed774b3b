package hitsmith.samples.drawing;

import java.util.List;

/** Draws the sample fighters. Every run gives the same pixels. */
public final class SampleFighters {
    private SampleFighters() {}

    public static List<DrawnFighter> all() {
        return List.of(
                new DrawnFighter("knight", Cell.ORIGIN, new Area(46, 40, 20, 48), KnightMoves.all()),
                new DrawnFighter("monk", Cell.ORIGIN, new Area(47, 40, 18, 48), MonkMoves.all()),
                new DrawnFighter(
                        "scout",
                        ScoutMoves.ORIGIN,
                        new Area(ScoutMoves.ORIGIN.x() - 7, ScoutMoves.ORIGIN.y() - 10, 14, 10),
                        ScoutMoves.all()));
    }

    /** The hero and the enemy of the action game. */
    public static List<DrawnFighter> ambush() {
        return List.of(
                new DrawnFighter("hero", Cell.ORIGIN, new Area(46, 40, 20, 48), KnightMoves.asAHero()),
                new DrawnFighter("slime", Cell.ORIGIN, new Area(45, 68, 22, 20), SlimeMoves.all()));
    }
}
