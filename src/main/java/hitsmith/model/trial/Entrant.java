package hitsmith.model.trial;

import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import hitsmith.property.Described;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * One fighter of an encounter.
 *
 * @param file its project; empty for the fighter that stores the encounter
 * @param y down the screen, on a floor that has depth
 * @param move what it attacks with; none for each of its attacks in turn
 * @param rhythm the ticks from the start of one attack to the start of the next
 */
@RecordBuilder
public record Entrant(String file, int team, int x, int y, Habit habit, AnimationId move, int rhythm)
        implements EntrantBuilder.With {
    public static final int MOST_TEAMS = 4;
    public static final Entrant USUAL = new Entrant("", 1, 0, 0, Habit.STANDS, AnimationId.NONE, 90);

    private static final ValueType<Integer> PLACE = Types.whole(-Limits.COORDINATE, Limits.COORDINATE);

    public static final Property<Entrant, Integer> X = Property.of("x", "x", PLACE, 0, Entrant::x, Entrant::withX)
            .always()
            .explained("Where it starts, in pixels. You can also drag it on the stage");
    public static final Property<Entrant, Integer> Y = Property.of("y", "y", PLACE, 0, Entrant::y, Entrant::withY)
            .explained("Where it starts, in pixels down the screen");
    public static final Property<Entrant, Habit> HABIT = Property.of(
                    "habit", "does", Types.choice(Habit.class), USUAL.habit, Entrant::habit, Entrant::withHabit)
            .explained("Who decides what it does");
    public static final Property<Entrant, Integer> RHYTHM = Property.of(
                    "rhythm",
                    "every (ticks)",
                    Types.whole(1, Limits.FRAME_TICKS),
                    USUAL.rhythm,
                    Entrant::rhythm,
                    Entrant::withRhythm)
            .explained("Ticks from the start of one attack to the start of the next");

    static final RecordType<Entrant> TYPE = new RecordType<>(
            USUAL,
            List.of(
                    Property.of("fighter", "fighter", Types.PATH, "", Entrant::file, Entrant::withFile),
                    Property.required("team", "team", Types.whole(1, MOST_TEAMS), Entrant::team, Entrant::withTeam),
                    X,
                    Y,
                    HABIT,
                    Property.of("move", "move", AnimationId.TYPE, AnimationId.NONE, Entrant::move, Entrant::withMove),
                    RHYTHM));

    /** Who decides what it does. */
    public enum Habit implements Described {
        STANDS("Stands"),
        ATTACKS("Walks up and attacks"),
        KEYBOARD("Follows the keyboard");

        private final String description;

        Habit(String description) {
            this.description = description;
        }

        @Override
        public String description() {
            return description;
        }
    }
}
