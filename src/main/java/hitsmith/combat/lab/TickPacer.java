package hitsmith.combat.lab;

/** Turns the times at which a screen happens to draw into a steady count of updates. */
public final class TickPacer {
    private static final long SECOND = 1_000_000_000L;
    /** After a longer stall the fight falls behind the wall clock rather than race to catch up. */
    private static final long LONGEST_STALL = SECOND / 4;

    private long last = -1;
    private long owed;

    /** How many updates are due now. {@code slowdown} is 1 for full speed, 2 for half, and so on. */
    public int due(long nanos, int tickRate, int slowdown) {
        owed += last < 0 ? 0 : Math.min(LONGEST_STALL, nanos - last) * tickRate;
        last = nanos;
        int due = (int) (owed / (SECOND * slowdown));
        owed %= SECOND * slowdown;
        return due;
    }

    public void reset() {
        last = -1;
        owed = 0;
    }
}
