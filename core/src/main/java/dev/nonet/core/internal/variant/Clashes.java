package dev.nonet.core.internal.variant;

import dev.nonet.core.internal.variant.Constraints.Group;
import dev.nonet.core.internal.variant.Constraints.NeighbourPair;
import dev.nonet.core.internal.variant.Constraints.Restriction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Names the givens that break a rule by themselves, such as {@code 6 at r1c1 and r5c5 (diagonal)}. */
final class Clashes {
    /** A 25x25 full of one digit has over 20,000 clashes, and a reader needs only the first few. */
    private static final int MAX_NAMED = 20;

    private final int side;
    private final byte[] digits;
    private final int limit;

    /** The rule of each clash. Two cells that clash under several rules are named once. */
    private final Map<String, String> found = new LinkedHashMap<>();

    private Clashes(int side, byte[] digits, int limit) {
        this.side = side;
        this.digits = digits;
        this.limit = limit;
    }

    /** Empty if nothing clashes. */
    static String describe(Constraints constraints, byte[] digits) {
        List<String> clashes = find(constraints, digits, MAX_NAMED + 1);
        return clashes.size() > MAX_NAMED
                ? String.join("; ", clashes.subList(0, MAX_NAMED)) + "; and more"
                : String.join("; ", clashes);
    }

    /** Stops looking once it has {@code limit}. */
    static List<String> find(Constraints constraints, byte[] digits, int limit) {
        Clashes clashes = new Clashes(constraints.side(), digits, limit);
        constraints.groups().forEach(clashes::checkRepeats);
        constraints.groups().forEach(clashes::checkSum);
        constraints.neighbours().forEach(clashes::checkNeighbours);
        constraints.restrictions().forEach(clashes::checkRestriction);
        List<String> named = new ArrayList<>();
        clashes.found.forEach((clash, rule) -> named.add(clash + " (" + rule + ")"));
        return named;
    }

    private void checkRepeats(Group group) {
        int[] cells = group.cells();
        int seen = 0;
        for (int second = 0; second < cells.length && found.size() < limit; second++) {
            int bit = 1 << digits[cells[second]] >> 1;
            for (int first = 0; (seen & bit) != 0 && first < second; first++) {
                if (digits[cells[first]] == digits[cells[second]]) {
                    found.putIfAbsent(
                            given(cells[first]) + " and " + Symbols.cellName(cells[second], side), group.rule());
                }
            }
            seen |= bit;
        }
    }

    /** Givens clash with a sum if they fill the cage and miss it, or leave nothing of it for the blank cells. */
    private void checkSum(Group group) {
        if (group.sum() == Constraints.NO_SUM || found.size() >= limit) {
            return;
        }
        int total = 0;
        boolean full = true;
        for (int cell : group.cells()) {
            total += digits[cell];
            full &= digits[cell] != 0;
        }
        if (full ? total != group.sum() : total >= group.sum()) {
            String cells = Arrays.stream(group.cells())
                    .filter(cell -> digits[cell] != 0)
                    .mapToObj(cell -> Symbols.cellName(cell, side))
                    .collect(Collectors.joining("+"));
            found.put(cells + (full ? " is " : " is already ") + total + " in a cage of " + group.sum(), group.rule());
        }
    }

    private void checkNeighbours(NeighbourPair pair) {
        int one = digits[pair.one()];
        int other = digits[pair.other()];
        if (one != 0 && other != 0 && Math.abs(one - other) == 1 && found.size() < limit) {
            found.put(given(pair.one()) + " and " + given(pair.other()), pair.rule());
        }
    }

    private void checkRestriction(Restriction restriction) {
        if ((1 << digits[restriction.cell()] >> 1 & ~restriction.digits()) != 0 && found.size() < limit) {
            found.put(given(restriction.cell()), restriction.rule());
        }
    }

    private String given(int cell) {
        return Symbols.of(digits[cell]) + " at " + Symbols.cellName(cell, side);
    }
}
