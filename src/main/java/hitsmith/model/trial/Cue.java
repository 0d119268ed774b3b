package hitsmith.model.trial;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import hitsmith.property.Encoding;
import hitsmith.property.ValueType;
import java.util.List;
import java.util.function.Function;

/**
 * One thing that the attacker does, on the first tick that it may.
 *
 * @param move none for a jump
 * @param walk a jump's direction: 1 forward, -1 backward, or 0
 * @param delay ticks to let pass first, from that tick
 */
public record Cue(AnimationId move, int walk, int delay) {
    /** A move with no delay is written as its id alone. */
    static final ValueType<Cue> TYPE = new ValueType<>() {
        @Override
        public Object write(Cue cue, Encoding encoding) {
            return cue.equals(of(cue.move)) && !cue.jumps()
                    ? cue.move.key()
                    : JsonObject.line()
                            .putUnlessEmpty("move", cue.move.key())
                            .putUnlessEmpty("jump", cue.jumps() || cue.walk != 0 ? cue.walk : null)
                            .putUnlessEmpty("wait", cue.delay == 0 ? null : cue.delay);
        }

        @Override
        public Cue read(JsonValue json, Encoding encoding) {
            return json.isObject()
                    ? new Cue(
                            new AnimationId(json.get("move").text("")),
                            json.get("jump").whole(0),
                            json.get("wait").whole(0))
                    : of(new AnimationId(json.text()));
        }

        @Override
        public JsonObject schema() {
            return JsonObject.line().put("type", List.of("string", "object"));
        }
    };

    public Cue {
        Limits.require("a jump's direction", walk, -1, 1);
        Limits.require("a delay", delay, 0, Limits.FRAME_TICKS);
    }

    public static Cue of(AnimationId move) {
        return new Cue(move, 0, 0);
    }

    public static Cue jump(int walk) {
        return new Cue(AnimationId.NONE, walk, 0);
    }

    public boolean jumps() {
        return move.isNone();
    }

    public Cue after(int ticks) {
        return new Cue(move, walk, ticks);
    }

    /** {@code names} gives the name of a move. */
    public String words(Function<AnimationId, String> names) {
        return (delay > 0 ? "(wait " + delay + ") " : "")
                + (!jumps() ? names.apply(move) : walk == 0 ? "jump" : walk > 0 ? "jump in" : "jump back");
    }
}
