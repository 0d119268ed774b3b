package hitsmith.model.source;

import hitsmith.io.json.JsonObject;
import hitsmith.problem.InputProblem;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import java.util.stream.Stream;

/**
 * What a node or a track of an engine's scene is to the fighter.
 *
 * @param name of the kind of box, the event, or the move that is cancelled into; empty for other roles, and for a cancel into the next move of a series
 */
public record NodeRole(Type type, String name) {
    public static final NodeRole NONE = of(Type.NONE);
    public static final NodeRole SPRITE = of(Type.SPRITE);
    public static final NodeRole HIT = of(Type.HIT);
    public static final NodeRole HURT = of(Type.HURT);
    public static final NodeRole PUSH = of(Type.PUSH);

    static final ValueType<NodeRole> TYPE = Types.converted(Types.TEXT, NodeRole::text, NodeRole::parse);

    /** The roles, as files and flags spell them in lower case. */
    public enum Type {
        NONE,
        SPRITE,
        HIT,
        HURT,
        PUSH,
        KIND,
        EVENT,
        CANCEL,
        INVULNERABLE,
        ARMOUR
    }

    public NodeRole {
        boolean named = type == Type.KIND || type == Type.EVENT;
        if (named ? name.isBlank() : type != Type.CANCEL && !name.isEmpty()) {
            throw new InputProblem(
                    named
                            ? "the role " + JsonObject.word(type) + " needs a name, as in " + JsonObject.word(type)
                                    + ":pickup"
                            : "the role " + JsonObject.word(type) + " takes no name");
        }
    }

    public static NodeRole of(Type type) {
        return new NodeRole(type, "");
    }

    /** From text such as {@code hurt} or {@code event:footstep}. */
    public static NodeRole parse(String text) {
        String[] parts = text.split(":", 2);
        return Stream.of(Type.values())
                .filter(type -> type.name().equalsIgnoreCase(parts[0].strip()))
                .findFirst()
                .map(type -> new NodeRole(type, parts.length > 1 ? parts[1].strip() : ""))
                .orElseThrow(
                        () -> new InputProblem(
                                "'" + text
                                        + "' is not a role. They are sprite, hit, hurt, push, kind:NAME, event:NAME, cancel, cancel:MOVE, invulnerable, armour and none"));
    }

    public String text() {
        return JsonObject.word(type) + (name.isEmpty() ? "" : ":" + name);
    }
}
