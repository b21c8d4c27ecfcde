package dev.nonet.formats.internal.table;

import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.SpreadsheetNumber;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Which columns of a table hold the puzzle, the solution and the name. All others are the file's own. */
public final class TableLayout {
    private static final Set<String> REFERENCES =
            Set.of("ref", "reference", "id", "puzzleid", "no", "nr", "number", "puzzleno", "puzzlenumber", "code");

    private static final int LONGEST_QUOTE = 30;

    /** Most tables declare the same few things again and again. */
    private static final int MOST_REMEMBERED = 16;

    private final List<String> header;
    private final List<ColumnTally> tallies;
    private final List<Integer> puzzle;
    private final List<Integer> solution;
    private final Records records;
    private final boolean exported;
    private final int name;

    /** Names the rows of a sheet that have no name, where the sheet's own would otherwise. */
    private final int reference;

    private final List<Integer> declaring;
    private final Map<List<String>, ColumnRules> remembered = new HashMap<>();

    /** Own columns by place, and by name. One with no name, or that states the rules, joins them when it first says something. */
    private int[] own = {};

    private List<String> ownNames = List.of();
    private final List<Integer> unused = new ArrayList<>();
    private int placed;

    /** A grid is one column, or one for each cell. */
    TableLayout(
            List<String> header,
            List<ColumnTally> tallies,
            List<Integer> puzzle,
            List<Integer> solution,
            Records records) {
        this.header = header;
        this.tallies = tallies;
        this.puzzle = puzzle;
        this.solution = solution;
        this.records = records;
        exported = ColumnRules.areExported(header);
        int best = -1;
        for (int column = 0; column < header.size(); column++) {
            best = isFree(column) && nameRank(column) > (best < 0 ? 0 : nameRank(best)) ? column : best;
        }
        name = best;
        for (; placed < header.size(); placed++) {
            boolean isOwn = isFree(placed) && placed != name;
            if (isOwn
                    && ((header.get(placed).isEmpty() && tallies.get(placed).isEmpty())
                            || restates(placed, "", Parsed.NOTHING))) {
                unused.add(placed);
            } else if (isOwn) {
                addOwn(placed);
            }
        }
        reference = IntStream.of(own)
                .filter(column ->
                        !records.part().sheet().isEmpty() && REFERENCES.contains(Names.joined(header.get(column))))
                .findFirst()
                .orElse(-1);
        declaring = IntStream.range(0, header.size())
                .filter(column -> isFree(column) && tallies.get(column).declares())
                .boxed()
                .toList();
    }

    public List<String> header() {
        return header;
    }

    /** Whether each cell of the puzzle has a column of its own. */
    public boolean isWide() {
        return puzzle.size() > 1;
    }

    public int puzzleColumn() {
        return puzzle.get(0);
    }

    void explain(long line, List<ColumnTally> others) throws Refusal {
        ColumnTally checked = solution.isEmpty() ? null : tallies.get(solution.get(0));
        for (String doubt : ColumnChoice.doubts(line, title(puzzleColumn()), checked, others, records)) {
            records.report().note(line, doubt);
        }
    }

    /** The row's puzzle; {@link Parsed#NOTHING} if its column holds nothing like one. */
    public Parsed puzzle(List<String> row) {
        if (isWide()) {
            return declared(row).applyTo(Tokens.read(CellColumns.cells(row, puzzle)));
        }
        String cell = Separated.cell(row, puzzleColumn());
        if (SpreadsheetNumber.isRounded(cell)) {
            return SpreadsheetNumber.LOST;
        }
        return declaring.isEmpty() ? CellText.read(cell) : declared(row).read(cell);
    }

    /** Why a row for which {@link #puzzle} found nothing is unreadable. */
    public Parsed missing(List<String> row) {
        String cell = Separated.cell(row, puzzleColumn());
        String content =
                cell.isEmpty() ? " is empty" : " holds '" + Ellipsis.shorten(cell, LONGEST_QUOTE) + "', not a puzzle";
        return Parsed.damaged("column " + title(puzzleColumn()) + content);
    }

    /** All that goes with the puzzle that was found in the row. */
    public Details details(long line, List<String> row, Parsed found) throws Refusal {
        for (; placed < row.size(); placed++) {
            unused.add(placed);
        }
        for (int at = 0; at < unused.size() && unused.get(at) < row.size(); ) {
            String value = row.get(unused.get(at));
            if (value.isEmpty() || restates(unused.get(at), value, found)) {
                at++;
            } else {
                addOwn(unused.remove(at));
            }
        }
        String[] values = new String[own.length];
        for (int at = 0; at < own.length; at++) {
            values[at] = Separated.cell(row, own[at]);
            if (found.isPuzzle() && values[at].length() == found.side() * found.side() && own[at] < tallies.size()) {
                noticeLateGrid(line, tallies.get(own[at]), values[at], found);
            }
        }
        String title = name < 0 ? "" : Separated.cell(row, name);
        return new Details(
                title.isEmpty() && reference >= 0 ? Separated.cell(row, reference) : title,
                solution(row),
                ownNames,
                Arrays.asList(values));
    }

    private boolean restates(int column, String value, Parsed found) {
        return exported && ColumnRules.restates(Separated.cell(header, column), value, found);
    }

    /** A column's first grid may come below the rows that were sampled. */
    private void noticeLateGrid(long line, ColumnTally tally, String cell, Parsed found) throws Refusal {
        Parsed grid = tally.grids() > 0 ? Parsed.NOTHING : CellText.read(cell);
        if (grid.isPuzzle()) {
            tally.count(cell, grid);
            tally.compare(cell, grid, found);
            explain(line, List.of(tally));
        }
    }

    private ColumnRules declared(List<String> row) {
        if (declaring.isEmpty()) {
            return ColumnRules.NONE;
        } else if (remembered.size() > MOST_REMEMBERED) {
            remembered.clear();
        }
        return remembered.computeIfAbsent(
                CellColumns.cells(row, declaring), values -> ColumnRules.of(header, declaring, row));
    }

    private String solution(List<String> row) {
        if (solution.size() <= 1) {
            return solution.isEmpty() ? "" : CellText.solution(Separated.cell(row, solution.get(0)));
        }
        List<String> cells = CellColumns.cells(row, solution);
        String written = String.join("", cells);
        Parsed grid = Tokens.read(cells);
        return grid.isPuzzle() && !written.isEmpty() ? grid.text() : written;
    }

    /** In a struct, only a name beside the puzzle is the puzzle's, and not that of its author. */
    private int nameRank(int column) {
        String path = header.get(column);
        String key = ColumnTally.lastPart(path);
        boolean beside = header.get(puzzleColumn()).startsWith(path.substring(0, path.length() - key.length()));
        return Names.nameRank(beside ? key : path);
    }

    private boolean isFree(int column) {
        return !puzzle.contains(column) && !solution.contains(column);
    }

    private void addOwn(int column) {
        Set<String> taken = new HashSet<>(ownNames);
        String unique = title(column);
        for (int copy = 2; taken.contains(unique); copy++) {
            unique = title(column) + "_" + copy;
        }
        own = Arrays.copyOf(own, own.length + 1);
        own[own.length - 1] = column;
        ownNames = new ArrayList<>(ownNames);
        ownNames.add(unique);
    }

    private String title(int column) {
        return column < tallies.size() ? tallies.get(column).name() : Names.unnamed(column);
    }
}
