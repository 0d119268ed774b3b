package hitsmith.model.id;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.property.Encoding;
import hitsmith.property.ValueType;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Tells an animation from the fighter's others, whatever it is called. It starts from the animation's first name, so that files read well.
 */
public record AnimationId(String key) implements Comparable<AnimationId> {
    /** Stands where no animation is meant. */
    public static final AnimationId NONE = new AnimationId("");

    /** A reference. Project files hold the id, and games get the animation's name. */
    public static final ValueType<AnimationId> TYPE = new ValueType<>() {
        @Override
        public @Nullable String write(AnimationId id, Encoding encoding) {
            return id.isNone() ? null : encoding.references().apply(id.key);
        }

        @Override
        public AnimationId read(JsonValue json, Encoding encoding) {
            return new AnimationId(json.text(""));
        }

        @Override
        public JsonObject schema() {
            return JsonObject.line().put("type", List.of("string", "null"));
        }

        @Override
        public String words(AnimationId id) {
            return id.isNone() ? "none" : id.key;
        }
    };

    /** For an animation that a person makes. Two people who each add a "kick" must not get the same id. */
    public static AnimationId fresh(String name) {
        return new AnimationId(name + "-"
                + HexFormat.of()
                        .toHexDigits(ThreadLocalRandom.current().nextInt())
                        .substring(2));
    }

    public boolean isNone() {
        return key.isEmpty();
    }

    @Override
    public int compareTo(AnimationId other) {
        return key.compareTo(other.key);
    }
}
