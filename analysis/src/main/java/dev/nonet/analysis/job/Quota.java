package dev.nonet.analysis.job;

/** Which attempts' puzzles are kept, and when to stop. It must hear of the attempts in their order. */
public final class Quota {
    private final long count;
    private final long maxAttempts;
    private long made;
    private long lastSuccess;

    /** {@code lastSuccess} is the attempt that made the last of the puzzles so far, or -1. */
    Quota(long count, long maxAttempts, long made, long lastSuccess) {
        this.count = count;
        this.maxAttempts = maxAttempts;
        this.made = made;
        this.lastSuccess = lastSuccess;
    }

    /** Says whether the puzzle of this attempt is kept, and if so counts it. */
    public boolean take(long attempt) {
        if (endsBefore(attempt)) {
            return false;
        }
        made++;
        lastSuccess = attempt;
        return true;
    }

    /** Whether there are enough puzzles, or too many attempts in a row before this one have made none. */
    public boolean endsBefore(long attempt) {
        return made == count || attempt - lastSuccess > maxAttempts;
    }

    public long made() {
        return made;
    }

    public long stillWanted() {
        return count - made;
    }

    long lastSuccess() {
        return lastSuccess;
    }
}
