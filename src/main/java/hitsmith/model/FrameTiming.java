package hitsmith.model;

import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.stream.Stream;

/**
 * The part of a frame that its move owns, so that all of the move's directions have it.
 *
 * @param active when false, the hitboxes are kept but do nothing
 */
@RecordBuilder
public record FrameTiming(
        int ticks, Provenance ticksProvenance, boolean active, Provenance activeProvenance, Lanes lanes)
        implements FrameTimingBuilder.With {
    private static final ValueType<Integer> HOLD = Types.whole(1, Limits.FRAME_TICKS);

    public static final Property<FrameTiming, Sourced<Integer>> TICKS = Sourced.<FrameTiming, Integer>property(
                    "ticks",
                    "hold",
                    HOLD,
                    new Sourced<>(1, Provenance.FROM_ART),
                    timing -> new Sourced<>(timing.ticks, timing.ticksProvenance),
                    (timing, hold) -> timing.withTicks(hold.value()).withTicksProvenance(hold.provenance()))
            .always();

    /** Games are given only the hitboxes that are switched on. */
    static final Property<FrameTiming, Sourced<Boolean>> ACTIVE = Sourced.<FrameTiming, Boolean>property(
                    "active",
                    "active switch",
                    Types.FLAG,
                    new Sourced<>(false, Provenance.DRAFTED),
                    timing -> new Sourced<>(timing.active, timing.activeProvenance),
                    (timing, on) -> timing.withActive(on.value()).withActiveProvenance(on.provenance()))
            .usedFor(Use.PROJECT);

    public static final RecordType<FrameTiming> TYPE = new RecordType<>(
            new FrameTiming(1, Provenance.FROM_ART, false, Provenance.DRAFTED, Lanes.NONE),
            Stream.concat(
                            Stream.of(TICKS, ACTIVE),
                            Lanes.TYPE.within(FrameTiming::lanes, FrameTiming::withLanes).stream())
                    .toList());

    public FrameTiming {
        HOLD.require("a frame's hold in ticks", ticks);
    }
}
