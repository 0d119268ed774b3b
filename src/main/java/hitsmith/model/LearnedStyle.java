package hitsmith.model;

import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What a draft has learned from a game's finished fighters. It is kept, so that their files are not needed again.
 *
 * @param teachers their names
 * @param net names the detector that the numbers are for
 */
@RecordBuilder
public record LearnedStyle(List<String> teachers, String net, List<Double> numbers)
        implements LearnedStyleBuilder.With {
    static final ValueType<LearnedStyle> TYPE = Types.indivisible(
            new RecordType<>(
                    new LearnedStyle(List.of(), "", List.of()),
                    List.of(
                            Property.of(
                                    "fighters",
                                    "fighters",
                                    CollectionTypes.list(Types.TEXT),
                                    List.of(),
                                    LearnedStyle::teachers,
                                    LearnedStyle::withTeachers),
                            Property.required("net", "net", Types.TEXT, LearnedStyle::net, LearnedStyle::withNet),
                            Property.of(
                                    "numbers",
                                    "numbers",
                                    CollectionTypes.list(Types.NUMBER),
                                    List.of(),
                                    LearnedStyle::numbers,
                                    LearnedStyle::withNumbers))),
            any -> "");

    public LearnedStyle {
        teachers = List.copyOf(teachers);
        numbers = List.copyOf(numbers);
        numbers.forEach(number -> Limits.require("a learned number", Math.round(number), -1000, 1000));
    }
}
