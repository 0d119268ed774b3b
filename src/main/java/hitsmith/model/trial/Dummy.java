package hitsmith.model.trial;

import hitsmith.model.id.AnimationId;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * How a dummy behaves.
 *
 * @param opener the move that it starts on tick 1, if any
 * @param answer the move that it starts as soon as it leaves stun, if any
 */
@RecordBuilder
public record Dummy(Posture posture, Blocking blocking, AnimationId opener, AnimationId answer)
        implements DummyBuilder.With {
    public static final Dummy STANDS = new Dummy(Posture.STAND, Blocking.NEVER, AnimationId.NONE, AnimationId.NONE);
    public static final Dummy BLOCKS = STANDS.withBlocking(Blocking.ANY);

    static final RecordType<Dummy> TYPE = new RecordType<>(
            STANDS,
            List.of(
                    Property.of(
                            "posture",
                            "posture",
                            Types.choice(Posture.class),
                            Posture.STAND,
                            Dummy::posture,
                            Dummy::withPosture),
                    Property.of(
                            "blocks",
                            "guard",
                            Types.choice(Blocking.class),
                            Blocking.NEVER,
                            Dummy::blocking,
                            Dummy::withBlocking),
                    Property.of(
                            "opener", "opener", AnimationId.TYPE, AnimationId.NONE, Dummy::opener, Dummy::withOpener),
                    Property.of(
                            "answer", "answer", AnimationId.TYPE, AnimationId.NONE, Dummy::answer, Dummy::withAnswer)));

    /** What it does while it is free. */
    public enum Posture {
        STAND,
        CROUCH,
        JUMP,
        WALK
    }

    /** How it guards. */
    public enum Blocking {
        NEVER,
        /** Whichever way is right. */
        ANY,
        HIGH,
        LOW,
        AFTER_HIT
    }
}
