package hitsmith.model.trial;

import hitsmith.model.id.AnimationId;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;

/**
 * What a player holds for some updates.
 *
 * @param x -1 for left, 1 for right
 * @param y -1 for up, 1 for down
 * @param move one that is pressed
 */
@RecordBuilder
public record Press(int updates, int x, int y, boolean jump, boolean block, AnimationId move)
        implements PressBuilder.With {
    public static final Press NOTHING = new Press(1, 0, 0, false, false, AnimationId.NONE);

    /** Five minutes, at the usual rate. */
    public static final int MOST_UPDATES = 18_000;

    static final RecordType<Press> TYPE = new RecordType<>(
            NOTHING,
            List.of(
                    Property.required(
                            "for", "updates", Types.whole(1, MOST_UPDATES), Press::updates, Press::withUpdates),
                    Property.of("x", "x", Types.whole(-1, 1), 0, Press::x, Press::withX),
                    Property.of("y", "y", Types.whole(-1, 1), 0, Press::y, Press::withY),
                    Property.of("jump", "jump", Types.FLAG, false, Press::jump, Press::withJump),
                    Property.of("block", "block", Types.FLAG, false, Press::block, Press::withBlock),
                    Property.of("move", "move", AnimationId.TYPE, AnimationId.NONE, Press::move, Press::withMove)));

    /** Presses of one update each, with the same ones in a row joined. */
    public static List<Press> joined(List<Press> each) {
        List<Press> runs = new ArrayList<>();
        for (Press press : each) {
            int last = runs.size() - 1;
            if (last >= 0 && runs.get(last).withUpdates(1).equals(press)) {
                runs.set(last, press.withUpdates(runs.get(last).updates + 1));
            } else {
                runs.add(press);
            }
        }
        return runs;
    }
}
