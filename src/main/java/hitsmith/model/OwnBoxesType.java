package hitsmith.model;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.property.Encoding;
import hitsmith.property.ListMerge;
import hitsmith.property.Merge;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A frame's boxes of the user's own kinds. Files hold them as one list, in which each names its kind. */
final class OwnBoxesType implements ValueType<Map<BoxKind, BoxSet>> {
    private static final String KIND = "kind";

    @Override
    public Object write(Map<BoxKind, BoxSet> sets, Encoding encoding) {
        return sets.entrySet().stream()
                .flatMap(set -> set.getValue().boxes().stream()
                        .map(box -> Box.TYPE
                                .write(box, encoding)
                                .put(KIND, set.getKey().key())))
                .toList();
    }

    @Override
    public Map<BoxKind, BoxSet> read(JsonValue json, Encoding encoding) {
        return json
                .list(box ->
                        Map.entry(box.get(KIND).as(name -> BoxKind.named(name.text())), Box.TYPE.read(box, encoding)))
                .stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey,
                        Collectors.mapping(
                                Map.Entry::getValue,
                                Collectors.collectingAndThen(
                                        Collectors.toList(), boxes -> new BoxSet(boxes, Provenance.CORRECTED)))));
    }

    @Override
    public JsonObject schema() {
        JsonObject box = Box.TYPE.schema().put("required", List.of(KIND));
        box.child("properties").put(KIND, Types.TEXT.schema());
        return JsonObject.block().put("type", "array").put("items", box);
    }

    /** Each kind is merged by itself. */
    @Override
    public Map<BoxKind, BoxSet> merged(Merge<Map<BoxKind, BoxSet>> merge) {
        return ListMerge.<Map.Entry<BoxKind, BoxSet>, BoxKind>of(
                        merge.part("", sets -> List.copyOf(sets.entrySet())),
                        false,
                        Map.Entry::getKey,
                        set -> set.getKey().key(),
                        both -> both.conflict("", ""))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
