package hitsmith.model;

import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a move owns as a whole, so that all of its directions have it.
 *
 * @param stunFollows whether hits that are not listed have stun that suits the move's length, as in a fresh draft
 * @param knockback above 0, those hits are an action game's, and push so many pixels
 * @param hits those that were tuned. A number that is not listed has the standard values
 * @param hitIds by hit number, for the hits whose id is not simply their number
 */
@RecordBuilder
public record Tuning(boolean loop, boolean stunFollows, int knockback, List<Hit> hits, Map<Integer, String> hitIds)
        implements TuningBuilder.With {
    public static final Property<Tuning, Boolean> LOOP = Property.of(
                    "loop", "loop", Types.FLAG, false, Tuning::loop, Tuning::withLoop)
            .always()
            .explained("Whether the game repeats it");
    public static final Property<Tuning, List<Hit>> HITS = Property.of(
            "hits", "hits", CollectionTypes.keyed(Hit.TYPE, Hit::number), List.of(), Tuning::hits, Tuning::withHits);

    public static final RecordType<Tuning> TYPE = new RecordType<>(
            new Tuning(false, false, 0, List.of(), Map.of()),
            List.of(
                    LOOP,
                    Property.of(
                                    "stunFollows",
                                    "drafted stun",
                                    Types.FLAG,
                                    false,
                                    Tuning::stunFollows,
                                    Tuning::withStunFollows)
                            .usedFor(Use.PROJECT),
                    Property.of(
                                    "knockback",
                                    "drafted knockback",
                                    Types.whole(0, Limits.SPEED),
                                    0,
                                    Tuning::knockback,
                                    Tuning::withKnockback)
                            .usedFor(Use.PROJECT),
                    HITS,
                    Property.of(
                                    "hitIds",
                                    "hit ids",
                                    CollectionTypes.map(Types.TEXT, String::valueOf, Tuning::number),
                                    Map.<Integer, String>of(),
                                    Tuning::hitIds,
                                    Tuning::withHitIds)
                            .usedFor(Use.PROJECT)));

    public Tuning {
        Set<Integer> numbers = new HashSet<>();
        for (Hit hit : hits) {
            if (!numbers.add(hit.number())) {
                throw new InputProblem("two hits have the id " + hit.number());
            }
            Hit.TYPE.require("", hit);
        }
        hits = hits.stream().sorted(Comparator.comparingInt(Hit::number)).toList();
        hitIds = Sorted.copy(hitIds);
    }

    private static int number(String key) {
        if (!key.matches("\\d{1,3}")) {
            throw new InputProblem("'" + key + "' is not a hit's number");
        }
        return Integer.parseInt(key);
    }

    /** It stays with the hit when blows are added or joined and the numbers change. */
    public String hitId(int number) {
        String given = hitIds.get(number);
        return given != null ? given : Names.unique(String.valueOf(number), hitIds.values());
    }

    public Tuning withHit(Hit hit) {
        return withHits(Stream.concat(hits.stream().filter(old -> old.number() != hit.number()), Stream.of(hit))
                .toList());
    }

    public Tuning withHitId(int number, String id) {
        Map<Integer, String> ids = new HashMap<>(hitIds);
        ids.put(number, id);
        ids.remove(number, String.valueOf(number));
        return withHitIds(ids);
    }
}
