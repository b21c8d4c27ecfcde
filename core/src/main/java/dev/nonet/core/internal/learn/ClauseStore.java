package dev.nonet.core.internal.learn;

import java.util.Arrays;

/**
 * The clauses, in one array, and unit propagation over them. A clause is known by its place:
 *
 * <pre>
 *   | length | glue | uses | literal 0 | literal 1 | the other literals |
 * </pre>
 *
 * Its first two literals are watched: it is looked at only when one of them becomes false. A watch is the clause's place
 * and another of its literals, whose truth spares the look. The glue is the number of levels that a learned clause
 * spanned; it is 0 for a clause that must stay.
 */
final class ClauseStore {
    static final int NO_CONFLICT = -1;
    static final int GLUE = 1;
    static final int USES = 2;
    static final int LITERALS = 3;

    /** The clause at place 0 is rewritten to stand for two literals that exclude each other. */
    private static final int FIRST = LITERALS + 2;

    /** A clause of no more glue than this is never forgotten. */
    static final int LASTING_GLUE = 2;

    private static final int FORGOTTEN_PERCENT = 90;
    private static final int[] NO_WATCHES = {};

    int[] words = new int[1 << 12];

    /** Literals set and watches visited: a measure of time that is the same on every machine. */
    long work;

    private final Assignment assignment;
    private final int[][] watches;
    private final int[] watchSizes;
    private int size = FIRST;

    /** The clauses before this place are reasons of {@link Cardinalities}. They are not watched, and never move. */
    private int firstWatched = FIRST;

    /** How much of the trail has been through the watches. */
    private int watched;

    ClauseStore(Assignment assignment) {
        this.assignment = assignment;
        watches = new int[assignment.values.length][];
        Arrays.fill(watches, NO_WATCHES);
        watchSizes = new int[watches.length];
        words[0] = 2;
    }

    /** Only before any other clause is added. Returns its place. */
    int addUnwatched(int[] literals, int from, int length) {
        int clause = append(literals, from, length, 0);
        firstWatched = size;
        return clause;
    }

    /** Adds a clause of two literals or more, and returns its place. */
    int add(int[] literals, int from, int length, int glue) {
        int clause = append(literals, from, length, glue);
        watch(words[clause + LITERALS], clause, words[clause + LITERALS + 1]);
        watch(words[clause + LITERALS + 1], clause, words[clause + LITERALS]);
        return clause;
    }

    private int append(int[] literals, int from, int length, int glue) {
        int clause = size;
        size += LITERALS + length;
        if (size > words.length) {
            words = Arrays.copyOf(words, 2 * size);
        }
        words[clause] = length;
        words[clause + GLUE] = glue;
        words[clause + USES] = 1;
        System.arraycopy(literals, from, words, clause + LITERALS, length);
        return clause;
    }

    /** The place of a clause of two false literals, until the next call. */
    int conflictOf(int one, int other) {
        words[LITERALS] = one;
        words[LITERALS + 1] = other;
        return 0;
    }

    /** To be called after a backjump. */
    void rewind() {
        watched = Math.min(watched, assignment.size);
    }

    boolean isAtFixedPoint() {
        return watched == assignment.size;
    }

    /** Deals with the trail up to this place. Returns a clause that is false, or {@link #NO_CONFLICT}. */
    int propagate(int end) {
        int conflict = NO_CONFLICT;
        while (watched < end && conflict == NO_CONFLICT) {
            conflict = visitWatches(assignment.trail[watched++] ^ 1);
        }
        return conflict;
    }

    private int visitWatches(int falsified) {
        byte[] values = assignment.values;
        int[] clauses = words;
        int[] list = watches[falsified];
        int end = watchSizes[falsified];
        work += 1 + (end >> 1);
        int kept = 0;
        int conflict = NO_CONFLICT;
        int next = 0;
        while (next < end) {
            int clause = list[next];
            int blocker = list[next + 1];
            next += 2;
            list[kept] = clause;
            list[kept + 1] = blocker;
            kept += 2;
            if (values[blocker] > 0) {
                continue;
            }
            int first = clause + LITERALS;
            int other = clauses[first] ^ clauses[first + 1] ^ falsified;
            list[kept - 1] = other;
            if (values[other] > 0) {
                continue;
            }
            int at = first + 2;
            int last = first + clauses[clause];
            while (at < last && values[clauses[at]] < 0) {
                at++;
            }
            if (at < last) {
                int replacement = clauses[at];
                if (values[replacement] > 0) {
                    list[kept - 1] = replacement;
                    continue;
                }
                clauses[first] = other;
                clauses[first + 1] = replacement;
                clauses[at] = falsified;
                watch(replacement, clause, other);
                kept -= 2;
            } else if (values[other] == 0) {
                assignment.set(other, clause);
            } else {
                conflict = clause;
                System.arraycopy(list, next, list, kept, end - next);
                kept += end - next;
                break;
            }
        }
        watchSizes[falsified] = kept;
        return conflict;
    }

    private void watch(int literal, int clause, int blocker) {
        int at = watchSizes[literal];
        if (at == watches[literal].length) {
            watches[literal] = Arrays.copyOf(watches[literal], 2 * at + 8);
        }
        watches[literal][at] = clause;
        watches[literal][at + 1] = blocker;
        watchSizes[literal] = at + 2;
    }

    /**
     * Forgets most of the learned clauses that were not used lately, those of most glue first, and strikes from the rest
     * what is known. Only at level 0, after propagation.
     */
    void forget() {
        long[] ranked = new long[size / FIRST];
        int idle = 0;
        for (int clause = firstWatched; clause < size; clause += LITERALS + words[clause]) {
            if (words[clause + GLUE] > LASTING_GLUE && --words[clause + USES] < 0) {
                long rank =
                        (long) Math.min(words[clause + GLUE], Short.MAX_VALUE) << 16 | Math.min(words[clause], 0xFFFF);
                ranked[idle++] = rank << 32 | clause;
            }
        }
        Arrays.sort(ranked, 0, idle);
        for (int at = idle - (int) ((long) idle * FORGOTTEN_PERCENT / 100); at < idle; at++) {
            words[(int) ranked[at] + GLUE] = -1;
        }
        compact();
    }

    private void compact() {
        Arrays.fill(watchSizes, 0);
        int end = size;
        size = firstWatched;
        for (int clause = firstWatched, next; clause < end; clause = next) {
            next = clause + LITERALS + words[clause];
            int first = clause + LITERALS;
            int length = 0;
            boolean stays = words[clause + GLUE] >= 0;
            for (int at = first; at < next && stays; at++) {
                int value = assignment.values[words[at]];
                words[first + length] = words[at];
                length += value == 0 ? 1 : 0;
                stays = value <= 0;
            }
            if (stays) {
                int uses = words[clause + USES];
                int moved = add(words, first, length, words[clause + GLUE]);
                words[moved + USES] = uses;
            }
        }
    }
}
