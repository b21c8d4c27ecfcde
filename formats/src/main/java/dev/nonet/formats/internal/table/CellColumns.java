package dev.nonet.formats.internal.table;

import dev.nonet.core.Cells;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Tokens;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Finds the grids of a table that has a column for each cell. */
public final class CellColumns {
    /** Cells of a row that may be missing or damaged. */
    private static final int MOST_SLIPS = 2;

    /** Of an index that could pass for a cell, and of a cell's number in its column's name. */
    private static final int LONGEST_INDEX = 2;

    private final List<String> header;
    private final List<List<String>> rows;

    CellColumns(List<String> header, List<List<String>> rows) {
        this.header = header;
        this.rows = rows;
    }

    /** Whether the row has a column for each cell of a puzzle. */
    public static boolean isWide(List<String> row) {
        return row.size() >= Cells.COUNT
                && row.stream().filter(cell -> Tokens.plain(cell).length() == 1).count() >= Cells.COUNT - MOST_SLIPS
                && row.stream().anyMatch(cell -> CellSymbols.isNumber(Tokens.plain(cell)));
    }

    /** The columns of the puzzle's cells and, if they are there, those of the solution's. Empty if there are none. */
    List<List<Integer>> grids() {
        List<Integer> first = run(0).orElse(List.of());
        if (first.isEmpty()) {
            return List.of();
        }
        List<Integer> left = inCellOrder(first.subList(0, Cells.COUNT));
        Optional<List<Integer>> right = (first.size() > Cells.COUNT
                        ? Optional.of(first.subList(Cells.COUNT, first.size()))
                        : run(first.get(0) + Cells.COUNT).map(columns -> columns.subList(0, Cells.COUNT)))
                .map(this::inCellOrder);
        if (right.isEmpty()) {
            return List.of(left);
        }
        boolean solutionFirst = openRows(left) == 0 && 2 * openRows(right.get()) > rows.size();
        return solutionFirst ? List.of(right.get(), left) : List.of(left, right.get());
    }

    static List<String> cells(List<String> row, List<Integer> columns) {
        return columns.stream().map(column -> Separated.cell(row, column)).toList();
    }

    /** The rows in which these columns hold a grid with both digits and blanks. */
    private long openRows(List<Integer> columns) {
        return rows.stream()
                .map(row -> Tokens.read(cells(row, columns)))
                .filter(parsed -> parsed.isOpen() && CellSymbols.countDigits(parsed.text()) > 0)
                .count();
    }

    /** The first run of 81 or 162 columns of single cells, less an index before it and whatever trails it. */
    private Optional<List<Integer>> run(int from) {
        for (int start = from, end; start + Cells.COUNT <= header.size(); start = end + 1) {
            end = start;
            while (end < header.size() && holdsCells(end)) {
                end++;
            }
            int first = start;
            int last = end - 1;
            while (last - first >= Cells.COUNT && last - first + 1 != 2 * Cells.COUNT) {
                if (isLabelled(first) || countsUp(first)) {
                    first++;
                } else if (isLabelled(last) || (header.get(last).isEmpty() && isEmpty(last))) {
                    last--;
                } else {
                    return Optional.empty();
                }
            }
            if (last - first + 1 >= Cells.COUNT && rows.stream().anyMatch(CellColumns::isWide)) {
                return Optional.of(IntStream.rangeClosed(first, last).boxed().toList());
            }
        }
        return Optional.empty();
    }

    private boolean isEmpty(int column) {
        return rows.stream().allMatch(row -> Separated.cell(row, column).isEmpty());
    }

    private boolean holdsCells(int column) {
        long cells = rows.stream()
                .filter(row -> Tokens.plain(Separated.cell(row, column)).length() == 1)
                .count();
        return 2 * cells >= rows.size();
    }

    /** The name of a cell's column has a number in it. */
    private boolean isLabelled(int column) {
        String name = header.get(column);
        boolean amongNumbered = CellSymbols.countDigits(header.get(header.size() / 2)) > 0;
        boolean index = name.startsWith("Unnamed") || (column == 0 && name.isEmpty());
        return amongNumbered && (index || (!name.isEmpty() && CellSymbols.countDigits(name) == 0));
    }

    private boolean countsUp(int column) {
        int rising = 0;
        for (int row = 1; row < rows.size(); row++) {
            String before = Separated.cell(rows.get(row - 1), column);
            if (before.length() <= LONGEST_INDEX && CellSymbols.isNumber(before)) {
                String next = Integer.toString(Integer.parseInt(before) + 1);
                rising += Separated.cell(rows.get(row), column).equals(next) ? 1 : 0;
            }
        }
        return 2 * rising >= rows.size();
    }

    /** Names such as {@code c10} or {@code r2c1} say which cell a column is, even once they have been sorted as text. */
    private List<Integer> inCellOrder(List<Integer> columns) {
        Set<List<String>> patterns = new HashSet<>();
        Map<Integer, Integer> numbers = new TreeMap<>();
        for (int column : columns) {
            List<String> words = Names.words(header.get(column));
            String digits =
                    String.join("", words.stream().filter(CellSymbols::isNumber).toList());
            List<String> pattern = words.stream()
                    .map(word -> CellSymbols.isNumber(word) ? "" : word)
                    .toList();
            if (!digits.isEmpty()
                    && digits.length() <= LONGEST_INDEX
                    && (pattern.size() <= 2 || pattern.get(0).startsWith("r"))) {
                patterns.add(pattern);
                numbers.put(Integer.parseInt(digits), column);
            }
        }
        return patterns.size() == 1 && numbers.size() == columns.size() ? List.copyOf(numbers.values()) : columns;
    }
}
