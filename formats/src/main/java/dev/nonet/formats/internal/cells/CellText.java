package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.variant.Alphabet;
import dev.nonet.formats.internal.variant.VariantForms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the puzzle in one value of a table or a document: bare, in a link, as a list, or drawn inside a prompt. */
public final class CellText {
    private static final int FIELDS_OF_A_SAVED_CELL = 3;

    /** After a full 4x4, 6x6 or 9x9 grid, a lone dot ends a sentence and is no blank. */
    private static final Pattern FULL_STOP = Pattern.compile("(?<![0-9.])([1-4]{16}|[1-6]{36}|[1-9]{81})\\.(?![0-9.])");

    private CellText() {}

    public static Parsed read(String value) {
        return find(value, CellText::onlyPuzzle);
    }

    private static Parsed find(String value, Function<List<Parsed>, Parsed> choice) {
        if (value.length() == Cells.COUNT) {
            Parsed bare = CellSymbols.grid(value, 0);
            if (bare.isPuzzle() && (CellSymbols.isDotOrDigit(value.charAt(0)) || CellSymbols.countDigits(value) > 0)) {
                return bare;
            }
        } else if (value.length() < SpreadsheetNumber.SHORTEST) {
            return Parsed.NOTHING;
        }
        String text = CellSymbols.plain(value).replace("\\n", "\n");
        Optional<VariantForms.Found> variant = VariantForms.find(text);
        return (variant.isPresent() ? Parsed.of(variant.get()) : search(text, choice)).writtenAs(value);
    }

    private static Parsed search(String text, Function<List<Parsed>, Parsed> choice) {
        if (text.startsWith("version:") && CellSymbols.count(text, '|') >= FIELDS_OF_A_SAVED_CELL * Cells.COUNT) {
            return savedGame(text);
        }
        List<Parsed> all = new ArrayList<>();
        Run.findAll(text).forEach(run -> all.add(run.parsed()));
        if (text.indexOf('\n') >= 0) {
            addGrids(text, all);
        }
        if (all.stream().noneMatch(Parsed::isPuzzle)) {
            Parsed spread = Spread.find(text).parsed();
            all.add(spread.isPuzzle() ? 0 : all.size(), spread);
        }
        return choice.apply(all);
    }

    /** The puzzle in a value whose rules stand beside it, as in an export. They may give it any size. */
    public static Parsed read(String value, String rules) {
        Parsed parsed = read(value);
        return !parsed.isPuzzle() && rules.contains("=") && Alphabet.side(value.length()) > 0
                ? read(value + " " + rules.replace(" ", ""))
                : parsed.under(rules);
    }

    /** What goes into a record as its supplied solution: one character a cell, or else the value as it is. */
    public static String solution(String value) {
        if (value.length() == Cells.COUNT && (CellSymbols.isMadeOf(value, '1') || SpreadsheetNumber.isRounded(value))) {
            return value;
        }
        Parsed parsed =
                find(FULL_STOP.matcher(SpreadsheetNumber.asSmallGrid(value)).replaceAll("$1"), CellText::lastAnswer);
        return parsed.isPuzzle() && !(parsed.puzzle() instanceof PencilMarks) ? parsed.text() : value;
    }

    /** A reply may repeat the puzzle, and may think again. */
    private static Parsed lastAnswer(List<Parsed> all) {
        boolean classic = all.stream().anyMatch(parsed -> parsed.puzzle() != null);
        return all.stream()
                .filter(parsed -> classic ? parsed.puzzle() != null : parsed.isPuzzle())
                .reduce((earlier, later) -> later.isOpen() && !earlier.isOpen() ? earlier : later)
                .orElse(Parsed.NOTHING);
    }

    private static Parsed onlyPuzzle(List<Parsed> all) {
        boolean classic = all.stream().anyMatch(parsed -> parsed.puzzle() != null);
        List<Parsed> open = all.stream()
                .filter(parsed -> parsed.isOpen() && !(classic && parsed.puzzle() == null))
                .distinct()
                .toList();
        if (open.size() > 1) {
            return Parsed.damaged(open.size() + " different puzzles in one value");
        }
        return open.stream()
                .findFirst()
                .or(() -> all.stream().filter(parsed -> !parsed.isNothing()).findFirst())
                .orElse(Parsed.NOTHING);
    }

    private static void addGrids(String text, List<Parsed> all) {
        List<Row> rows = new ArrayList<>();
        for (String line : (text + "\nend").lines().toList()) {
            Optional<Row> row = RowText.read(Markup.strip(line));
            if (row.isPresent() && row.get().width() >= Rules.MIN_SIDE) {
                rows.add(row.get());
            } else if (line.chars().anyMatch(Character::isLetterOrDigit)) {
                if (rows.size() >= Rules.MIN_SIDE) {
                    all.add(Row.read(Row.withoutTrimmings(rows)));
                }
                rows.clear();
            }
        }
    }

    /** OpenSudoku keeps {@code value|notes|editable|} for each cell, after a version. Givens are not editable. */
    private static Parsed savedGame(String text) {
        String[] fields = text.substring("version:".length()).strip().split("\\|", -1);
        int each = fields.length / Cells.COUNT;
        if (fields.length - each * Cells.COUNT > 1) {
            return Parsed.damaged("a saved game that does not have 81 cells");
        }
        List<String> givens = new ArrayList<>();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            List<String> value = Tokens.of(fields[cell * each]);
            boolean given = fields[cell * each + each - 1].strip().equals("0") && !value.isEmpty();
            givens.add(given ? value.get(value.size() - 1) : "0");
        }
        return Tokens.read(givens);
    }
}
