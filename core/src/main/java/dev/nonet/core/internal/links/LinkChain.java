package dev.nonet.core.internal.links;

import dev.nonet.core.internal.board.CellSet;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import java.util.List;

/**
 * Joined strong links of one digit, and what they rule out.
 *
 * @param victims the cells that cannot hold the digit
 * @param score their number as the scale counts it: in a loop, once for each joint that rules one out
 */
record LinkChain(int digit, List<StrongLink> links, boolean isLoop, CellSet victims, int score) {
    private static final int SURCHARGE_FOR_GROUPS = 3;

    /** Of the houses that two ends share, the one that the scale names: a column, else a row, else a box. */
    static int joint(StrongLink.End one, StrongLink.End other) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(one.houses() & other.houses());
    }

    int groupedLinks() {
        int count = 0;
        for (StrongLink link : links) {
            count += link.isGrouped() ? 1 : 0;
        }
        return count;
    }

    /** The number of its links in boxes, rows or columns, named by the first house of that kind. */
    int linksIn(int firstHouse) {
        int count = 0;
        for (StrongLink link : links) {
            count += link.kind() == firstHouse / 9 ? 1 : 0;
        }
        return count;
    }

    boolean usesBox() {
        return linksIn(Geometry.BOXES) > 0;
    }

    boolean usesRowAndColumn() {
        return linksIn(Geometry.ROWS) > 0 && linksIn(Geometry.COLUMNS) > 0;
    }

    /** The tenths that are added to the rating of so many links in parallel lines. */
    int surcharge() {
        return groupedLinks() > 0 ? SURCHARGE_FOR_GROUPS : (usesBox() ? 1 : 0) + (usesRowAndColumn() ? 1 : 0);
    }

    /** Says where each link is, and then follows the chain. */
    void tell(StepBuilder step) {
        String name = Words.digit(digit);
        for (StrongLink link : links) {
            int[] cells = link.cells().toArray();
            step.houses(link.house())
                    .mark(1 << digit, cells)
                    .say("In " + Words.house(link.house()) + ", " + name + " can only go in " + Words.anyCell(cells)
                            + ".");
        }
        StrongLink first = links.get(0);
        StrongLink last = links.get(links.size() - 1);
        step.say("If it is not in " + where(first, first.entry()) + ", it is in " + where(first, first.exit()) + ".");
        for (int i = 1; i < links.size(); i++) {
            StrongLink link = links.get(i);
            step.say("Then " + Words.house(joint(links.get(i - 1).exit(), link.entry())) + " has no room for it in "
                    + where(link, link.entry()) + ", which puts it in " + where(link, link.exit()) + ".");
        }
        if (isLoop) {
            tellLoop(step);
        } else {
            CellSet ends = CellSet.of(cells(first, first.entry())).or(CellSet.of(cells(last, last.exit())));
            step.say("Either way " + Words.anyCell(ends.toArray()) + " is " + name + ", and no cell that sees "
                    + (ends.size() == 2 ? "both" : "them all") + " can be.");
        }
    }

    private void tellLoop(StepBuilder step) {
        int[] joints = new int[links.size()];
        for (int i = 0; i < joints.length; i++) {
            joints[i] = joint(
                    links.get(i).exit(), links.get((i + 1) % joints.length).entry());
        }
        step.houses(joints)
                .say("The two ends meet in " + Words.house(joints[joints.length - 1])
                        + " and close a loop, which holds the "
                        + Words.digit(digit) + " of "
                        + Words.list(joints, house -> Words.house(house).toString(), "and") + ".")
                .say("No other cell that sees all the loop's cells in one of those can hold it.");
    }

    private static String where(StrongLink link, StrongLink.End end) {
        return Words.anyCell(cells(link, end));
    }

    private static int[] cells(StrongLink link, StrongLink.End end) {
        return Geometry.cellsAt(link.house(), end.places());
    }
}
