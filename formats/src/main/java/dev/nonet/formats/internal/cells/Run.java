package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.Rules;
import java.util.ArrayList;
import java.util.List;

/** An unbroken run of characters, within other text, that is a puzzle or looks as if it was meant as one. */
public record Run(int start, int end, Parsed parsed) {
    /** A shorter run is more likely a date or a serial number than what is left of a puzzle. */
    private static final int SHORTEST_DAMAGED = 26;

    /** The hexadecimal digits of a SHA-256. */
    private static final int LONGEST_HASH = 64;

    /** A longer row of dots is more likely an empty grid that was cut short than a rule. */
    private static final int LONGEST_DOTTED_RULE = 70;

    /** With fewer digits, a run of dashes or dots is a rule. */
    private static final int FEWEST_DIGITS = 3;

    /** The share of a run that must be digits and blanks. */
    private static final double FEWEST_CELLS = 0.8;

    private static final int SMALLEST_PUZZLE = Rules.MIN_SIDE * Rules.MIN_SIDE;

    private static final boolean[] IN_RUN = new boolean[128];

    static {
        for (char symbol = 0; symbol < IN_RUN.length; symbol++) {
            IN_RUN[symbol] = CellSymbols.isCell(symbol) || Character.isLetter(symbol);
        }
    }

    /** Every such run of the text, in order. */
    public static List<Run> findAll(String text) {
        List<Run> runs = new ArrayList<>(2);
        for (int start = 0; start < text.length(); start++) {
            int end = start;
            while (end < text.length() && text.charAt(end) < IN_RUN.length && IN_RUN[text.charAt(end)]) {
                end++;
            }
            if (end - start >= SpreadsheetNumber.SHORTEST) {
                addRuns(text, start, end, runs);
            }
            start = end;
        }
        return runs;
    }

    public int length() {
        return end - start;
    }

    private static void addRuns(String text, int start, int end, List<Run> runs) {
        Parsed whole = end - start == Cells.COUNT ? CellSymbols.grid(text, start) : Parsed.NOTHING;
        if (whole.isPuzzle() && (CellSymbols.isDotOrDigit(text.charAt(start)) || !Grid.EMPTY.equals(whole.puzzle()))) {
            runs.add(new Run(start, end, whole));
        } else if (end - start <= Cells.COUNT
                || !(addJoined(text, start, end, runs) || addInner(text, start, end, runs))) {
            Parsed parsed = judge(text.substring(start, end));
            if (!parsed.isNothing()) {
                runs.add(new Run(start, end, parsed.writtenAs(text.substring(start, end))));
            }
        }
    }

    /** Puzzles whose line ends were lost. Each must be sound, or this could be anything cut into 81s. */
    private static boolean addJoined(String text, int start, int end, List<Run> runs) {
        if ((end - start) % Cells.COUNT != 0) {
            return false;
        }
        List<Run> pieces = new ArrayList<>();
        for (int at = start; at < end; at += Cells.COUNT) {
            Parsed piece = CellSymbols.grid(text, at);
            Puzzle puzzle = piece.puzzle();
            if (puzzle == null
                    || puzzle.clues() < Parsed.FEWEST_CLUES
                    || !puzzle.givens().clashes().isEmpty()) {
                return false;
            }
            pieces.add(new Run(at, at + Cells.COUNT, piece));
        }
        return runs.addAll(pieces);
    }

    /** A puzzle tied to other text by a dash, an underscore or an asterisk. */
    private static boolean addInner(String text, int start, int end, List<Run> runs) {
        int found = runs.size();
        for (int from = start; from < end; from++) {
            int to = from;
            while (to < end && CellSymbols.isDotOrDigit(text.charAt(to))) {
                to++;
            }
            if (to - from == Cells.COUNT
                    && (from == start || !Character.isLetter(text.charAt(from - 1)))
                    && (to == end || !Character.isLetter(text.charAt(to)))
                    && (from == start || text.charAt(from - 1) != '+')) {
                runs.add(new Run(from, to, CellSymbols.grid(text, from)));
            }
            from = to;
        }
        return runs.size() > found;
    }

    private static Parsed judge(String written) {
        String run = written.length() > Cells.COUNT ? SpreadsheetNumber.withoutThousands(written) : written;
        if (SpreadsheetNumber.isScientific(run)) {
            return SpreadsheetNumber.LOST;
        } else if (run.length() < SMALLEST_PUZZLE) {
            return Parsed.NOTHING;
        }
        int plusSigns = CellSymbols.count(run, '+');
        if (plusSigns > 0 && run.length() == Cells.COUNT + plusSigns && CellSymbols.countDigits(run) >= plusSigns) {
            String givens = withoutPlacedDigits(run);
            if (givens.length() == Cells.COUNT && givens.indexOf('+') < 0) {
                return CellSymbols.grid(givens, 0);
            }
        }
        Parsed otherSize = OtherSizes.ofLine(run);
        if (!otherSize.isNothing()) {
            return otherSize;
        }
        Parsed damagedOtherSize = run.length() == PencilMarks.TEXT_LENGTH ? otherSize : OtherSizes.ofDamagedLine(run);
        if (!damagedOtherSize.isNothing() || !isMostlyCells(run)) {
            return damagedOtherSize;
        } else if (run.length() == Cells.COUNT) {
            return CellSymbols.grid(run, 0);
        } else if (run.length() == PencilMarks.TEXT_LENGTH) {
            return pencilMarks(run);
        } else if (run.length() == Cells.COUNT + 2 && run.endsWith(".0") && CellSymbols.count(run, '.') == 1) {
            return CellSymbols.grid(run, 0);
        }
        return SpreadsheetNumber.mayHaveLostZeros(run)
                ? SpreadsheetNumber.shortened(run)
                : Parsed.wrongCount(run.length());
    }

    /** HoDoKu writes {@code +4} for a digit that the player placed. */
    private static String withoutPlacedDigits(String run) {
        StringBuilder givens = new StringBuilder();
        int at = 0;
        while (at < run.length()) {
            boolean placed = run.charAt(at) == '+' && at + 1 < run.length() && CellSymbols.isDigit(run.charAt(at + 1));
            givens.append(placed ? '.' : run.charAt(at));
            at += placed ? 2 : 1;
        }
        return givens.toString().replace('0', '.');
    }

    private static Parsed pencilMarks(String run) {
        try {
            return Parsed.of(PencilMarks.parse(run.replace('-', '.').replace('_', '.')));
        } catch (IllegalArgumentException misplaced) {
            return Parsed.damaged("729 characters that are not pencil marks: " + misplaced.getMessage());
        }
    }

    private static boolean isMostlyCells(String run) {
        int cells = 0;
        int hexadecimal = 0;
        for (int at = 0; at < run.length(); at++) {
            cells += CellSymbols.isCell(run.charAt(at)) ? 1 : 0;
            hexadecimal += Character.digit(run.charAt(at), 16) >= 0 || run.charAt(at) == '-' ? 1 : 0;
        }
        int length = run.length();
        int digits = CellSymbols.countDigits(run);
        boolean hash = hexadecimal == length && cells < length && length <= LONGEST_HASH;
        boolean letters = length == Cells.COUNT && run.chars().allMatch(Character::isLetterOrDigit);
        boolean rule = digits < FEWEST_DIGITS
                && !(length > LONGEST_DOTTED_RULE && CellSymbols.count(run, '.') + digits == length);
        boolean mostly = cells >= FEWEST_CELLS * length || (length == Cells.COUNT && 2 * cells > length);
        return letters || (length >= SHORTEST_DAMAGED && mostly && !hash && !rule);
    }
}
