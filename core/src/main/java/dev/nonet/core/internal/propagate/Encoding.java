package dev.nonet.core.internal.propagate;

import dev.nonet.core.internal.learn.ClauseSearch;
import dev.nonet.core.internal.learn.Formula;
import dev.nonet.core.internal.propagate.Overlaps.Cut;
import dev.nonet.core.internal.variant.Constraints;
import java.util.Arrays;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** A position as a formula whose models are its solutions, one each. Only open candidates get variables. */
final class Encoding {
    final Formula formula = new Formula();

    private final int side;
    private final int[] masks;
    private final Overlaps overlaps;

    /** By part and digit, from 0: the digit is in the part. */
    private final int[][] inPart;

    private final IdentityHashMap<int[], int[]> inCage = new IdentityHashMap<>();
    private final @Nullable Bounds[] digits;
    private final int[] literals;

    /** Stops early if the formula grows too large. The masks are a fixed point of the network. */
    Encoding(Network network, Overlaps overlaps, int[] masks) {
        side = network.side;
        this.masks = masks;
        this.overlaps = overlaps;
        inPart = new int[overlaps.parts.size()][];
        digits = new Bounds[masks.length];
        literals = new int[side + 1];
        for (int part = 0; part < inPart.length; part++) {
            inPart[part] = part < masks.length ? candidates(masks[part]) : anyOf(overlaps.parts.get(part));
        }
        for (int part = masks.length; part < inPart.length; part++) {
            formula.atMost(overlaps.parts.get(part).length, inPart[part], side);
        }
        overlaps.cuts.forEach(this::encode);
        for (int at = 0; at < network.propagators.length && !formula.isTooLarge(); at++) {
            network.propagators[at].encode(this);
        }
    }

    int side() {
        return side;
    }

    /** The literal for a digit, from 1, in a cell. */
    int holds(int cell, int digit) {
        return inPart[cell][digit - 1];
    }

    /** For each digit, from 0, the literal for its being among these cells, which must all differ. */
    int[] digitsIn(int[] cells) {
        return inCage.computeIfAbsent(cells, cage -> {
            int part = overlaps.find(cage);
            return part < 0 ? anyOf(cage) : inPart[part];
        });
    }

    Bounds digitOf(int cell) {
        Bounds known = digits[cell];
        if (known == null) {
            int least = Integer.numberOfTrailingZeros(masks[cell]) + 1;
            int[] atLeast = new int[Integer.SIZE - Integer.numberOfLeadingZeros(masks[cell]) - least];
            int above = Formula.FALSE;
            for (int at = atLeast.length - 1; at >= 0; at--) {
                literals[0] = above;
                literals[1] = holds(cell, least + at + 1);
                above = formula.oneOf(literals, 2);
                atLeast[at] = above;
            }
            literals[0] = above;
            literals[1] = holds(cell, least);
            formula.exactlyOne(literals, 2);
            known = new Bounds(least, atLeast);
            digits[cell] = known;
        }
        return known;
    }

    byte[] solution(ClauseSearch search) {
        byte[] solution = new byte[masks.length];
        for (int cell = 0; cell < solution.length; cell++) {
            do {
                solution[cell]++;
            } while (!search.isTrue(holds(cell, solution[cell])));
        }
        return solution;
    }

    private int[] candidates(int mask) {
        int[] holds = new int[side];
        for (int digit = 0; digit < side; digit++) {
            holds[digit] =
                    (mask >> digit & 1) == 0 ? Formula.FALSE : mask == 1 << digit ? Formula.TRUE : formula.newLiteral();
        }
        formula.exactlyOne(holds, side);
        return holds;
    }

    private int[] anyOf(int[] cells) {
        int[] any = new int[side];
        Arrays.setAll(any, digit -> formula.oneOf(literals, gather(cells, digit)));
        return any;
    }

    private void encode(Cut cut) {
        int[] cells = cut.group().cells();
        boolean isCage = cut.group().sum() != Constraints.NO_SUM;
        if (isCage && cut.parts() == cells) {
            digitsIn(cells);
            return;
        }
        int[] has = isCage && cells.length < side ? digitsIn(cells) : null;
        for (int digit = 0; digit < side; digit++) {
            int count = gather(cut.parts(), digit);
            if (has != null) {
                literals[count] = Formula.not(has[digit]);
                formula.exactlyOne(literals, count + 1);
            } else if (cells.length == side) {
                formula.exactlyOne(literals, count);
            } else {
                formula.atMostOne(literals, count);
            }
        }
    }

    /** Puts the digit's literal in each part into {@link #literals}, and returns their number. */
    private int gather(int[] parts, int digit) {
        int count = 0;
        for (int part : parts) {
            literals[count] = inPart[part][digit];
            count += literals[count] == Formula.FALSE ? 0 : 1;
        }
        return count;
    }
}
