package hitsmith.model.trial;

import hitsmith.io.json.JsonObject;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Several fighters on one floor, in teams.
 *
 * @param keys what was pressed for the fighter that follows the keyboard
 */
@RecordBuilder
public record Encounter(String name, Perspective floor, List<Entrant> entrants, List<Press> keys)
        implements EncounterBuilder.With {
    public static final RecordType<Encounter> TYPE = new RecordType<>(
            new Encounter("", Perspective.SIDE, List.of(Entrant.USUAL), List.of()),
            List.of(
                    Property.required("name", "name", Types.TEXT, Encounter::name, Encounter::withName),
                    Property.of(
                            "floor",
                            "floor",
                            Types.choice(Perspective.class),
                            Perspective.SIDE,
                            Encounter::floor,
                            Encounter::withFloor),
                    Property.required(
                            "fighters",
                            "fighters",
                            CollectionTypes.list(Entrant.TYPE),
                            Encounter::entrants,
                            Encounter::withEntrants),
                    Property.of(
                            "keys",
                            "keys",
                            CollectionTypes.list(Press.TYPE),
                            List.of(),
                            Encounter::keys,
                            Encounter::withKeys)),
            JsonObject::block);

    public Encounter {
        entrants = List.copyOf(entrants);
        keys = List.copyOf(keys);
        Limits.require("the number of an encounter's fighters", entrants.size(), 1, Limits.FIGHTERS);
        Limits.require(
                "the length of an encounter's keys",
                keys.stream().mapToLong(Press::updates).sum(),
                0,
                Press.MOST_UPDATES);
    }

    /** The index of the fighter that follows the keyboard, or -1. */
    public int player() {
        return entrants.stream().map(Entrant::habit).toList().indexOf(Entrant.Habit.KEYBOARD);
    }

    /** Only one fighter can follow the keyboard, so any other that did then stands. */
    public Encounter withEntrant(int index, Entrant changed) {
        List<Entrant> all = new ArrayList<>(entrants);
        all.replaceAll(one -> one.habit() == Entrant.Habit.KEYBOARD && changed.habit() == one.habit()
                ? one.withHabit(Entrant.Habit.STANDS)
                : one);
        all.set(index, changed);
        return withEntrants(all);
    }

    /** Changes which of its own fighter's moves it uses. */
    public Encounter withOwnMoves(UnaryOperator<AnimationId> change) {
        boolean ownKeys = player() >= 0 && entrants.get(player()).file().isEmpty();
        return withEntrants(entrants.stream()
                        .map(one -> one.file().isEmpty() ? one.withMove(change.apply(one.move())) : one)
                        .toList())
                .withKeys(
                        ownKeys
                                ? keys.stream()
                                        .map(press -> press.withMove(change.apply(press.move())))
                                        .toList()
                                : keys);
    }
}
