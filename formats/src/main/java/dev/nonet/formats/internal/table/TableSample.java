package dev.nonet.formats.internal.table;

import dev.nonet.formats.internal.cells.CellText;
import dev.nonet.formats.internal.cells.Names;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A table's header and first rows, from which the columns of the puzzle and the solution are chosen. */
public final class TableSample {
    private final List<String> header;
    private final List<List<String>> rows;
    private final List<ColumnTally> tallies = new ArrayList<>();

    /** A column with no name has an empty one. */
    public TableSample(List<String> header, List<List<String>> rows) {
        this.header = header;
        this.rows = rows;
        for (int column = 0; column < header.size(); column++) {
            tallies.add(new ColumnTally(header.get(column).isEmpty() ? Names.unnamed(column) : header.get(column)));
        }
        List<Integer> declaring = columns(column -> tallies.get(column).declares());
        for (List<String> row : rows) {
            ColumnRules rules = ColumnRules.of(header, declaring, row);
            for (int column : columns(place -> !Separated.cell(row, place).isEmpty())) {
                // A killer has no givens, so only its rules show that a run of dots is a puzzle.
                Parsed bare = CellText.read(row.get(column));
                tallies.get(column)
                        .count(
                                row.get(column),
                                bare.isNothing() && isBlanks(row.get(column)) ? rules.read(row.get(column)) : bare);
            }
        }
    }

    private static boolean isBlanks(String cell) {
        return cell.chars().allMatch(symbol -> symbol == '.' || symbol == '0');
    }

    /**
     * Chooses, and tells the user of any doubt. Empty if no column holds puzzles.
     *
     * @throws Refusal if only the user can choose, or the file lacks a column that the user named
     */
    public Optional<TableLayout> layout(long line, Records records) throws Refusal {

        int chosen = records.chosenColumns().puzzles(names());
        List<List<Integer>> grids = chosen >= 0 ? List.of(List.of(chosen)) : new CellColumns(header, rows).grids();
        List<Integer> puzzle = grids.isEmpty() ? likeliestPuzzles(records) : grids.get(0);
        if (puzzle.isEmpty()) {
            return Optional.empty();
        }
        compareWith(puzzle);
        boolean cellsOfSolution =
                grids.size() > 1 && records.options().solutionColumn().isEmpty();
        List<Integer> beside = columns(column -> !puzzle.contains(column));
        List<ColumnTally> others = beside.stream().map(tallies::get).toList();
        int solution = cellsOfSolution ? -1 : ColumnChoice.solution(others, records);
        requireNamed(records.options().puzzleColumn(), chosen, line, records);
        requireNamed(records.options().solutionColumn(), solution, line, records);
        TableLayout layout = new TableLayout(
                header,
                tallies,
                puzzle,
                cellsOfSolution ? grids.get(1) : solution < 0 ? List.of() : List.of(beside.get(solution)),
                records);
        layout.explain(line, others);
        return Optional.of(layout);
    }

    /** Another sheet or entry may have the column, so only a file of one table is refused at once. */
    private static void requireNamed(Optional<String> name, int place, long line, Records records) throws Refusal {
        if (name.isPresent() && place < 0) {
            if (records.part().entry().isEmpty() && records.part().sheet().isEmpty()) {
                records.chosenColumns().require(name.get());
            }
            records.report().note(line, "a table has no column '" + name.get() + "'");
        }
    }

    private List<Integer> likeliestPuzzles(Records records) {
        int solution = records.chosenColumns().solutions(names());
        int best = -1;
        for (int column : columns(column -> column != solution)) {
            best = tallies.get(column).puzzleScore()
                            > (best < 0 ? 0 : tallies.get(best).puzzleScore())
                    ? column
                    : best;
        }
        return best < 0 ? List.of() : List.of(best);
    }

    private void compareWith(List<Integer> puzzle) {
        List<Integer> withGrids = columns(column -> tallies.get(column).grids() > 0 && !puzzle.contains(column));
        for (List<String> row : withGrids.isEmpty() ? List.<List<String>>of() : rows) {
            List<String> cells = CellColumns.cells(row, puzzle);
            Parsed own = cells.size() > 1 ? Tokens.read(cells) : CellText.read(cells.get(0));
            for (int column : withGrids) {
                String cell = Separated.cell(row, column);
                tallies.get(column).compare(cell, CellText.read(cell), own);
            }
        }
    }

    private List<String> names() {
        return tallies.stream().map(ColumnTally::name).toList();
    }

    private List<Integer> columns(IntPredicate wanted) {
        return IntStream.range(0, header.size()).filter(wanted).boxed().toList();
    }
}
