package dev.nonet.core.internal.learn;

/**
 * What a {@link ClauseSearch} is to satisfy. A literal is twice its variable, plus one if it is negated. Variable 0 is
 * always true, which gives the two constants. No list of literals may name another variable twice.
 */
public final class Formula {
    public static final int TRUE = 0;
    public static final int FALSE = 1;

    /** The most literals that can be counted together. */
    public static final int MAX_COUNTED = Long.SIZE - 2;

    /** How far before a cardinality's first literal each word of its head lies. */
    static final int EXCLUSIVE = 3;

    static final int LEAST = 2;
    static final int LENGTH = 1;

    /** The number of those words. */
    static final int HEAD = 3;

    /** In ints. An empty 25x25 grid takes a hundredth of it. */
    private static final int MAX_SIZE = 10_000_000;

    /** Each is {@code | length | literals |}, of which at least one is true. */
    final IntList clauses = new IntList();

    /**
     * Each is {@code | exclusive | least | length | literals |}: at least so many of the literals are true, and no more
     * than one if {@code exclusive} is 1.
     */
    final IntList cardinalities = new IntList();

    int cardinalityCount;

    private final int[] open = new int[MAX_COUNTED];
    private int variables = 1;

    public static int not(int literal) {
        return literal ^ 1;
    }

    /** The literal of a new variable. */
    public int newLiteral() {
        return 2 * variables++;
    }

    int variables() {
        return variables;
    }

    /** Whether the formula has outgrown its limit. Its maker should then stop, and not search it. */
    public boolean isTooLarge() {
        return clauses.size + cardinalities.size > MAX_SIZE;
    }

    /** One of the literals is true. */
    public void clause(int... literals) {
        int length = gatherOpen(literals, literals.length);
        if (countTrue(literals, literals.length) == 0) {
            append(clauses, length);
        }
    }

    /** Of the first {@code count} literals, as in the methods below. */
    public void atMostOne(int[] literals, int count) {
        oneAtMost(literals, count, 0);
    }

    public void exactlyOne(int[] literals, int count) {
        oneAtMost(literals, count, 1);
    }

    public void atMost(int most, int[] literals, int count) {
        int length = gatherOpen(literals, count);
        for (int at = 0; at < length; at++) {
            open[at] = not(open[at]);
        }
        atLeast(length - most + countTrue(literals, count), length);
    }

    /**
     * Says that at most one of the literals is true, and returns a literal that is true just when one is. The array
     * needs room for one more.
     */
    public int oneOf(int[] literals, int count) {
        if (countTrue(literals, count) > 0) {
            atMostOne(literals, count);
            return TRUE;
        }
        int length = gatherOpen(literals, count);
        if (length < 2) {
            return length == 0 ? FALSE : open[0];
        }
        int any = newLiteral();
        open[length] = not(any);
        addCardinality(true, 1, length + 1);
        return any;
    }

    private void oneAtMost(int[] literals, int count, int least) {
        int length = gatherOpen(literals, count);
        int known = countTrue(literals, count);
        if (known > 1) {
            clause();
        } else if (known == 1) {
            for (int at = 0; at < length; at++) {
                unit(not(open[at]));
            }
        } else if (length < 2) {
            atLeast(least, length);
        } else {
            addCardinality(true, least, length);
        }
    }

    private void atLeast(int needed, int length) {
        if (needed > length) {
            clauses.add(0);
        } else if (needed == length) {
            for (int at = 0; at < length; at++) {
                unit(open[at]);
            }
        } else if (needed > 0) {
            addCardinality(false, needed, length);
        }
    }

    private void unit(int literal) {
        clauses.add(1);
        clauses.add(literal);
    }

    private void addCardinality(boolean exclusive, int least, int length) {
        cardinalityCount++;
        cardinalities.add(exclusive ? 1 : 0);
        cardinalities.add(least);
        append(cardinalities, length);
    }

    private static int countTrue(int[] literals, int count) {
        int found = 0;
        for (int at = 0; at < count; at++) {
            found += literals[at] == TRUE ? 1 : 0;
        }
        return found;
    }

    /** Copies those that are not constants to {@link #open}, and returns their number. */
    private int gatherOpen(int[] literals, int count) {
        int length = 0;
        for (int at = 0; at < count; at++) {
            open[length] = literals[at];
            length += (FALSE - literals[at]) >>> 31;
        }
        return length;
    }

    private void append(IntList list, int length) {
        list.add(length);
        for (int at = 0; at < length; at++) {
            list.add(open[at]);
        }
    }
}
