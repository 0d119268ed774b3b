package hitsmith.cli;

import hitsmith.problem.InputProblem;
import org.jspecify.annotations.Nullable;

/** Flags that parse, but make no sense. */
final class UsageProblem extends InputProblem {
    private static final long serialVersionUID = 1;

    UsageProblem(String message) {
        super(message);
    }

    /** Refuses a flag's value that is out of its range. Null is a flag that was not given. */
    static void unlessWithin(String flag, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw new UsageProblem(flag + " must be from " + least + " to " + most);
        }
    }
}
