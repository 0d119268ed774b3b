package hitsmith.combat.combo;

import hitsmith.combat.Scenario;
import hitsmith.model.Words;
import hitsmith.model.id.AnimationId;
import java.util.List;

/**
 * A combo.
 *
 * @param scenario replays it
 * @param words such as "jab > upper, (wait 4) kick", where ">" is a cancel and a comma is a link or a juggle
 * @param loop the moves at its end that repeat for ever; empty if it ends
 */
public record Route(Scenario scenario, String words, long damage, int hits, List<AnimationId> loop) {
    public boolean endless() {
        return !loop.isEmpty();
    }

    /** Such as "42 damage, 4 hits". */
    public String worth() {
        return endless() ? "Never ends" : damage + " damage, " + Words.count(hits, "hit");
    }
}
