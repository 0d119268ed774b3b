package hitsmith.combat;

import hitsmith.model.Hit;
import java.util.ArrayList;
import java.util.List;

/**
 * What one use of a move, one turn of a loop, or one shot has touched so far.
 *
 * @param number counts a fighter's swings, so that a shot can tell whether its own is still going
 */
public record Swing(int number, List<Struck> struck, boolean hit, boolean blocked) {
    /** One hit id, last dealt to one fighter on that tick of the swing. */
    public record Struck(int hit, int target, int tick) {}

    static Swing fresh(int number) {
        return new Swing(number, List.of(), false, false);
    }

    boolean mayStrike(Hit blow, int target, int tick) {
        for (Struck earlier : struck) {
            if (earlier.hit() == blow.number() && earlier.target() == target) {
                return blow.rehit() > 0 && tick - earlier.tick() >= blow.rehit();
            }
        }
        return true;
    }

    Swing having(Struck dealt) {
        List<Struck> all = new ArrayList<>(struck);
        all.removeIf(earlier -> earlier.hit() == dealt.hit() && earlier.target() == dealt.target());
        all.add(dealt);
        return new Swing(number, List.copyOf(all), hit, blocked);
    }

    Swing met(boolean guarded) {
        return new Swing(number, struck, hit || !guarded, blocked || guarded);
    }
}
