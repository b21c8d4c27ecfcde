package dev.nonet.formats.internal.cells;

import dev.nonet.core.Cells;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.variant.Alphabet;
import dev.nonet.formats.internal.variant.VariantForms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the puzzle in one value of a table or a document: bare, in a link, as a list, or drawn inside a prompt. */
public final class CellText {
    private static final int FIELDS_OF_A_SAVED_CELL = 3;

    private CellText() {}

    public static Finding read(String value) {
        if (value.length() == Cells.COUNT) {
            Finding bare = CellSymbols.grid(value, 0);
            if (bare.isPuzzle() && (CellSymbols.isDotOrDigit(value.charAt(0)) || CellSymbols.countDigits(value) > 0)) {
                return bare;
            }
        } else if (value.length() < SpreadsheetNumber.SHORTEST) {
            return Finding.NOTHING;
        }
        String text = CellSymbols.plain(value).replace("\\n", "\n");
        Optional<VariantForms.Found> variant = VariantForms.find(text);
        return (variant.isPresent() ? Finding.of(variant.get()) : search(text)).writtenAs(value);
    }

    private static Finding search(String text) {
        if (text.startsWith("version:") && CellSymbols.count(text, '|') >= FIELDS_OF_A_SAVED_CELL * Cells.COUNT) {
            return savedGame(text);
        }
        List<Finding> findings = new ArrayList<>();
        Run.findAll(text).forEach(run -> findings.add(run.finding()));
        if (text.indexOf('\n') >= 0) {
            addGrids(text, findings);
        }
        if (findings.stream().noneMatch(Finding::isPuzzle)) {
            Finding spread = Spread.find(text).finding();
            findings.add(spread.isPuzzle() ? 0 : findings.size(), spread);
        }
        return choose(findings);
    }

    /** The puzzle in a value whose rules stand beside it, as in an export. They may give it any size. */
    public static Finding read(String value, String rules) {
        Finding finding = read(value);
        return !finding.isPuzzle() && rules.contains("=") && Alphabet.side(value.length()) > 0
                ? read(value + " " + rules.replace(" ", ""))
                : finding.under(rules);
    }

    /** What goes into a record as its supplied solution: one character a cell, or else the value as it is. */
    public static String solution(String value) {
        if (value.length() == Cells.COUNT && (CellSymbols.isMadeOf(value, '1') || SpreadsheetNumber.isRounded(value))) {
            return value;
        }
        Finding finding = read(SpreadsheetNumber.asSmallGrid(value));
        return finding.isPuzzle() && !(finding.puzzle() instanceof PencilMarks) ? finding.text() : value;
    }

    private static Finding choose(List<Finding> findings) {
        boolean classic = findings.stream().anyMatch(finding -> finding.puzzle() != null);
        List<Finding> open = findings.stream()
                .filter(finding -> finding.isOpen() && !(classic && finding.puzzle() == null))
                .distinct()
                .toList();
        if (open.size() > 1) {
            return Finding.damaged(open.size() + " different puzzles in one value");
        }
        return open.stream()
                .findFirst()
                .or(() -> findings.stream()
                        .filter(finding -> !finding.isNothing())
                        .findFirst())
                .orElse(Finding.NOTHING);
    }

    private static void addGrids(String text, List<Finding> findings) {
        List<Row> rows = new ArrayList<>();
        for (String line : (text + "\nend").lines().toList()) {
            Optional<Row> row = RowText.read(Markup.strip(line));
            if (row.isPresent() && row.get().width() >= Rules.MIN_SIDE) {
                rows.add(row.get());
            } else if (line.chars().anyMatch(Character::isLetterOrDigit)) {
                if (rows.size() >= Rules.MIN_SIDE) {
                    findings.add(Row.read(Row.withoutTrimmings(rows)));
                }
                rows.clear();
            }
        }
    }

    /** OpenSudoku keeps {@code value|notes|editable|} for each cell, after a version. Givens are not editable. */
    private static Finding savedGame(String text) {
        String[] fields = text.substring("version:".length()).strip().split("\\|", -1);
        int each = fields.length / Cells.COUNT;
        if (fields.length - each * Cells.COUNT > 1) {
            return Finding.damaged("a saved game that does not have 81 cells");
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
