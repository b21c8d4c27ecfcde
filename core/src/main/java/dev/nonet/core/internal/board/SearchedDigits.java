package dev.nonet.core.internal.board;

import java.util.Arrays;

/** Each digit's candidates as they were when a search last found nothing there. It need not look again until they change. */
public final class SearchedDigits {
    private final CellSet[] searched = new CellSet[9];

    public SearchedDigits() {
        forget();
    }

    public void forget() {
        Arrays.fill(searched, CellSet.NONE);
    }

    /** The digits, as bits, that must be searched. */
    public int changed(LogicBoard board) {
        int digits = 0;
        for (int digit = 0; digit < 9; digit++) {
            digits |= CellSet.holding(board, digit).sameAs(searched[digit]) ? 0 : 1 << digit;
        }
        return digits;
    }

    /** Notes that the search finds nothing for these digits. */
    public void remember(LogicBoard board, int digits) {
        for (int left = digits; left != 0; left = Bits.rest(left)) {
            searched[Bits.first(left)] = CellSet.holding(board, Bits.first(left));
        }
    }
}
