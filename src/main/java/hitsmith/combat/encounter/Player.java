package hitsmith.combat.encounter;

import hitsmith.combat.Body;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.model.geometry.Direction;
import hitsmith.model.trial.Press;

/** Decides what one fighter of an encounter does. It is asked once for each update. */
@FunctionalInterface
interface Player {
    Input input(FightState state, Press keyboard);

    /** Goes one of the eight ways on the screen, or stands for 0, 0. A fighter faces the way that it walks. */
    static Input going(Body body, int x, int y) {
        return body.moves().fromAbove()
                ? Input.walking(x == 0 && y == 0 ? 0 : 1).withHeading(Direction.of(x, y))
                : Input.walking(Math.abs(x))
                        .withWalkZ(-y)
                        .withTurn(x * body.facing().sign() < 0);
    }
}
