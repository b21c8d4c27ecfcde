package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.core.PencilMarks;
import dev.nonet.formats.internal.variant.Alphabet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Cells that are written apart from one another: between spaces or commas, in a sheet or in an array. */
public final class Tokens {
    private static final String SEPARATORS = "|!,;[](){}\"'/`";
    private static final Set<String> NULLS = Set.of("null", "NULL", "None", "nil");
    private static final Set<String> BLANKS = Set.of("", "-1", "-1.0", "nan", "NaN", "NA", "<NA>");

    private Tokens() {}

    /** Splits at white space, bars, commas, brackets and quotes. */
    public static List<String> of(String text) {
        List<String> tokens = new ArrayList<>();
        for (int start = 0; start < text.length(); start++) {
            int end = start;
            while (end < text.length()
                    && text.charAt(end) > ' '
                    && (SEPARATORS.indexOf(text.charAt(end)) < 0 || text.regionMatches(true, end - 1, "n/a", 0, 3))) {
                end++;
            }
            if (end > start) {
                tokens.add(end == start + 1 ? Alphabet.character(text.charAt(start)) : text.substring(start, end));
            }
            start = end;
        }
        return tokens;
    }

    /** One character for a cell that is written as {@code 6.0}, {@code null} or the like; otherwise as it is. */
    public static String plain(String written) {
        String token =
                written.length() == 1 && written.charAt(0) <= Byte.MAX_VALUE ? written : CellSymbols.plain(written);
        if (token.length() == 1) {
            return token;
        } else if (BLANKS.contains(token) || NULLS.contains(token)) {
            return ".";
        } else if (!CellSymbols.isDigit(token.charAt(0))
                || ".,eE".indexOf(token.charAt(1)) < 0
                || !token.endsWith("0")) {
            return token;
        }
        for (int at = 2; at < token.length(); at++) {
            if ("0eE+".indexOf(token.charAt(at)) < 0) {
                return token;
            }
        }
        return token.substring(0, 1);
    }

    /** Whether the token could be a cell of a puzzle of any size. */
    public static boolean isCell(String written) {
        String token = plain(written);
        return token.length() == 1 || (token.length() == 2 && CellSymbols.isNumber(token));
    }

    /** Whether the token is a cell, a marked digit or a set of candidates. */
    public static boolean isCellOrCandidates(String written) {
        String token = plain(written);
        return token.length() == 1 ? CellSymbols.isCell(token.charAt(0)) : isMarked(token) || candidates(token) >= 0;
    }

    /** The digit that the token fixes, or 0. */
    public static int digit(String written) {
        String token = plain(written);
        return token.length() == 1 && CellSymbols.isDigit(token.charAt(0)) ? token.charAt(0) - '0' : 0;
    }

    /** Reads the cells of a whole puzzle: 81, or those of another size. */
    public static Parsed read(List<String> written) {
        if (written.size() != Cells.COUNT) {
            Parsed otherSize = OtherSizes.ofCells(written);
            return otherSize.isNothing() ? Parsed.wrongCount(written.size()) : otherSize;
        }
        String[] tokens = new String[Cells.COUNT];
        boolean starred = false;
        boolean marked = false;
        boolean grouped = false;
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            String token = plain(written.get(cell));
            tokens[cell] = token;
            if (token.length() > 1 && !isCellOrCandidates(token)) {
                return CellSymbols.stray(token, cell);
            }
            marked |= isMarked(token);
            starred |= isMarked(token) && token.charAt(0) == '*';
            grouped |= token.length() > 1;
        }
        if (marked) {
            return givens(tokens, starred);
        } else if (grouped) {
            return pencilMarks(tokens);
        }
        return CellSymbols.grid(String.join("", tokens), 0);
    }

    /** {@code *6} is a given, and {@code u6} or {@code +6} a digit that the player entered. */
    private static boolean isMarked(String token) {
        return token.length() == 2 && "*u+".indexOf(token.charAt(0)) >= 0 && CellSymbols.isDigit(token.charAt(1));
    }

    private static Parsed givens(String[] tokens, boolean starred) {
        StringBuilder givens = new StringBuilder();
        for (String token : tokens) {
            boolean given = starred ? token.length() == 2 && token.charAt(0) == '*' : token.length() == 1;
            char symbol = token.charAt(token.length() - 1);
            givens.append(given && (CellSymbols.isDigit(symbol) || !CellSymbols.isCell(symbol)) ? symbol : '.');
        }
        return CellSymbols.grid(givens.toString(), 0);
    }

    private static Parsed pencilMarks(String[] tokens) {
        int[] sets = new int[Cells.COUNT];
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            sets[cell] = tokens[cell].equals("_") ? 0 : candidates(tokens[cell]);
            if (sets[cell] < 0) {
                // Candidates and blanks do not mix: the longer token is more likely the slip.
                int longer = 0;
                while (tokens[longer].length() == 1) {
                    longer++;
                }
                boolean blank = CellSymbols.isCell(tokens[cell].charAt(0));
                return blank ? CellSymbols.stray(tokens[longer], longer) : CellSymbols.stray(tokens[cell], cell);
            }
        }
        return Parsed.of(PencilMarks.of((cell, digit) -> (sets[cell] >> digit & 1) != 0));
    }

    /** Bit d for each digit of {@code 468}, {@code 468*} or {@code ...4.6.8.}; negative for anything else. */
    private static int candidates(String token) {
        boolean placed = isPlaced(token);
        int set = 0;
        for (int at = 0; at < token.length(); at++) {
            char symbol = token.charAt(at);
            if (symbol >= '1' && symbol <= '9' && (set >> (symbol - '0') & 1) == 0) {
                set |= 1 << (symbol - '0');
            } else if (!placed && (token.length() < 3 || "*#@".indexOf(symbol) < 0)) {
                return -1;
            }
        }
        return set;
    }

    /** Whether the token has nine places, with digit d only at place d. */
    static boolean isPlaced(String token) {
        for (int at = 0; at < token.length(); at++) {
            if (token.charAt(at) != '.' && token.charAt(at) != '1' + at) {
                return false;
            }
        }
        return token.length() == Parsed.SIDE;
    }
}
