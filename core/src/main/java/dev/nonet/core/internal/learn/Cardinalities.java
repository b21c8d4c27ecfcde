package dev.nonet.core.internal.learn;

import static dev.nonet.core.internal.learn.ClauseStore.LITERALS;
import static dev.nonet.core.internal.learn.ClauseStore.NO_CONFLICT;

/**
 * Propagates the formula's cardinalities: "at least n of these literals are true", or "exactly one". Each has a mask, so
 * a false literal costs a few ANDs where watched clauses cost as many mispredicted branches.
 *
 * <pre>
 * masks[cardinality]   bit b: its literal b is not yet false
 * a mention            | cardinality | the literal's bit in it: 6 bits |
 * </pre>
 *
 * <p>Once an exclusive cardinality has its true literal, its mask is all ones and never runs low again.
 */
final class Cardinalities {
    private final Assignment assignment;
    private final ClauseStore store;

    /** The formula's list of cardinalities, and where the literals of each begin in it. */
    private final int[] members;

    private final int[] firstMember;

    /** By cardinality: how many literals must be true, and the place in the store where its reason is written. */
    private final int[] least;

    private final int[] reasons;
    private final long[] masks;

    /** The mentions of literal L lie from {@code starts[2L]} to {@code starts[2L + 2]}: exclusive ones from 2L + 1. */
    private final int[] starts;

    private final int[] mentions;

    /** Each change of a mask, to undo it, and the number of changes before each place of the trail. */
    private final int[] changed;

    private final long[] oldMasks;
    private final int[] changesBefore;
    private int changes;

    private int done;

    Cardinalities(Formula formula, Assignment assignment, ClauseStore store) {
        this.assignment = assignment;
        this.store = store;
        members = formula.cardinalities.items;
        firstMember = new int[formula.cardinalityCount];
        least = new int[firstMember.length];
        reasons = new int[firstMember.length];
        masks = new long[firstMember.length];
        starts = new int[2 * assignment.values.length + 1];
        for (int cardinality = 0, first = Formula.HEAD; cardinality < masks.length; cardinality++) {
            int length = members[first - Formula.LENGTH];
            firstMember[cardinality] = first;
            least[cardinality] = members[first - Formula.LEAST];
            masks[cardinality] = (1L << length) - 1;
            reasons[cardinality] = store.addUnwatched(members, first, length);
            for (int at = first; at < first + length; at++) {
                starts[2 * members[at] + members[first - Formula.EXCLUSIVE]]++;
            }
            first += length + Formula.HEAD;
        }
        for (int at = 1; at < starts.length; at++) {
            starts[at] += starts[at - 1];
        }
        mentions = new int[starts[starts.length - 1]];
        for (int cardinality = 0; cardinality < masks.length; cardinality++) {
            int first = firstMember[cardinality];
            for (int bit = 0; bit < members[first - Formula.LENGTH]; bit++) {
                mentions[--starts[2 * members[first + bit] + members[first - Formula.EXCLUSIVE]]] =
                        cardinality << 6 | bit;
            }
        }
        changed = new int[mentions.length];
        oldMasks = new long[mentions.length];
        changesBefore = new int[assignment.trail.length];
    }

    /** To be called after a backjump. */
    void rewind() {
        if (assignment.size < done) {
            done = assignment.size;
            for (int change = changes - 1; change >= changesBefore[done]; change--) {
                masks[changed[change]] = oldMasks[change];
            }
            changes = changesBefore[done];
        }
    }

    /** How much of the trail has been dealt with. */
    int done() {
        return done;
    }

    /** Deals with up to so many more literals. Returns a clause that is false, or {@link ClauseStore#NO_CONFLICT}. */
    int propagate(int literals) {
        for (int last = done + literals; done < Math.min(last, assignment.size); ) {
            changesBefore[done] = changes;
            int literal = assignment.trail[done++];
            for (int at = starts[2 * literal + 1], end = starts[2 * literal + 2]; at < end; at++) {
                int conflict = excludeOthers(mentions[at], literal);
                if (conflict != NO_CONFLICT) {
                    return conflict;
                }
            }
            for (int at = starts[2 * (literal ^ 1)], end = starts[2 * (literal ^ 1) + 2]; at < end; at++) {
                int cardinality = mentions[at] >> 6;
                long mask = masks[cardinality] & ~(1L << mentions[at]);
                change(cardinality, mask);
                if (Long.bitCount(mask) <= least[cardinality] && !setAll(cardinality, mask)) {
                    return reasons[cardinality];
                }
            }
        }
        return NO_CONFLICT;
    }

    private int excludeOthers(int mention, int literal) {
        int cardinality = mention >> 6;
        int first = firstMember[cardinality];
        for (long left = masks[cardinality] & ~(1L << mention); left != 0; left &= left - 1) {
            int other = members[first + Long.numberOfTrailingZeros(left)];
            if (assignment.values[other] == 0) {
                assignment.set(other ^ 1, ~(literal ^ 1));
            } else if (assignment.values[other] > 0) {
                return store.conflictOf(literal ^ 1, other ^ 1);
            }
        }
        change(cardinality, -1);
        return NO_CONFLICT;
    }

    /** Makes the literals that are left true. Returns false if one is false; the cardinality's reason is then the conflict. */
    private boolean setAll(int cardinality, long mask) {
        int first = firstMember[cardinality];
        long open = 0;
        long wrong = 0;
        for (long left = mask; left != 0; left &= left - 1) {
            long value = assignment.values[members[first + Long.numberOfTrailingZeros(left)]];
            open |= left & -left & ((value & 1) - 1);
            wrong |= left & -left & (value >> 1);
        }
        if (least[cardinality] > 1 && (open | wrong) != 0) {
            writeReason(cardinality, (((1L << members[first - Formula.LENGTH]) - 1) & ~mask) | (wrong & -wrong));
        }
        for (; wrong == 0 && open != 0; open &= open - 1) {
            assignment.set(members[first + Long.numberOfTrailingZeros(open)], reasons[cardinality]);
        }
        return wrong == 0;
    }

    /** A cardinality that needs one literal is its own reason. One that needs more has only its false literals. */
    private void writeReason(int cardinality, long falseOnes) {
        int at = reasons[cardinality] + LITERALS;
        store.words[reasons[cardinality]] = Long.bitCount(falseOnes);
        for (long left = falseOnes; left != 0; left &= left - 1) {
            store.words[at++] = members[firstMember[cardinality] + Long.numberOfTrailingZeros(left)];
        }
    }

    private void change(int cardinality, long mask) {
        changed[changes] = cardinality;
        oldMasks[changes++] = masks[cardinality];
        masks[cardinality] = mask;
    }
}
