package hitsmith.combat;

import hitsmith.model.trial.Cue;
import java.util.List;

/** Gives a fighter its cues in turn. One that it can never obey, such as an air move on the ground, is passed over. */
public final class CuePlayer {
    private final List<Cue> cues;
    private int next;
    /** The ticks since the next cue was first possible; -1 until then. */
    private int waited = -1;

    public CuePlayer(List<Cue> cues) {
        this.cues = cues;
    }

    public static Input input(Cue cue, MoveSet moves) {
        return cue.jumps() ? Input.jumping(cue.walk()) : Input.start(moves.indexOf(cue.move()));
    }

    /** To be asked once for each update. */
    public Input input(Body body) {
        next = body.defeated() ? cues.size() : next;
        for (; next < cues.size(); next++, waited = -1) {
            Input wanted = input(cues.get(next), body.moves());
            boolean may = body.obeys(wanted);
            waited = may ? Math.max(0, waited) : waited;
            if (may && waited >= cues.get(next).delay()) {
                next++;
                waited = -1;
                return wanted;
            }
            if (may || !body.canAct() || body.airborne()) {
                waited += waited >= 0 && body.motion().frozen() == 0 ? 1 : 0;
                break;
            }
        }
        return Input.NONE;
    }

    public boolean done() {
        return next == cues.size();
    }
}
