package dev.nonet.formats.table;

import dev.nonet.formats.cells.CellText;
import dev.nonet.formats.cells.Finding;
import dev.nonet.formats.cells.Names;
import dev.nonet.formats.cells.SpreadsheetNumber;
import dev.nonet.formats.cells.Tokens;
import dev.nonet.formats.cells.Variants;
import dev.nonet.formats.collect.Account;
import dev.nonet.formats.collect.Details;
import dev.nonet.formats.table.Sample.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Which columns of a table hold the puzzle, the solution and the name. All others are the file's own. */
public final class Layout {
    private final List<String> header;
    private final Span puzzle;
    private final Optional<Span> solution;
    private final int name;
    private final int[] declaring;
    private final List<String> puzzlesAsText = new ArrayList<>();

    /** Own columns by place, and by name. One with no name joins them when it first has a value. */
    private int[] own = {};

    private List<String> ownNames = List.of();
    private final List<Integer> unused = new ArrayList<>();
    private int placed;

    Layout(Sample sample, Span puzzle, Optional<Span> solution) {
        this.header = sample.header();
        this.puzzle = puzzle;
        this.solution = solution;
        int best = -1;
        for (int column = 0; column < header.size(); column++) {
            int toBeat = best < 0 ? 0 : Names.nameRank(header.get(best));
            best = isFree(column) && Names.nameRank(header.get(column)) > toBeat ? column : best;
        }
        name = best;
        for (; placed < header.size(); placed++) {
            if (isFree(placed) && placed != name) {
                if (header.get(placed).isEmpty() && sample.isEmpty(placed)) {
                    unused.add(placed);
                } else {
                    addOwn(placed);
                }
                if (sample.holdsOpenPuzzles(placed) && !header.get(placed).equals("canonical")) {
                    puzzlesAsText.add(title(placed));
                }
            }
        }
        declaring = Arrays.stream(own)
                .filter(column -> Variants.mayDeclare(header.get(column)))
                .toArray();
    }

    public List<String> header() {
        return header;
    }

    /** Whether each cell of the puzzle has a column of its own. */
    public boolean isWide() {
        return puzzle.width() > 1;
    }

    public int puzzleColumn() {
        return puzzle.start();
    }

    /** Notes the choices that a user might not expect. */
    public void explain(long line, Account account) {
        if (!puzzlesAsText.isEmpty()) {
            account.note(
                    line,
                    "the puzzles are those of column " + title(puzzle.start()) + "; those of "
                            + String.join(", ", puzzlesAsText) + " are kept as text");
        }
    }

    /** The row's puzzle; {@link Finding#NOTHING} if its column holds nothing like one. */
    public Finding puzzle(List<String> row) {
        for (int column : declaring) {
            String variant = Variants.inField(header.get(column), Sample.cell(row, column));
            if (!variant.isEmpty()) {
                return Finding.variant(variant);
            }
        }
        if (isWide()) {
            return Tokens.read(cells(row, puzzle));
        }
        String cell = Sample.cell(row, puzzle.start());
        return SpreadsheetNumber.isRounded(cell) ? SpreadsheetNumber.LOST : CellText.read(cell);
    }

    /** Why a row for which {@link #puzzle} found nothing is unreadable. */
    public Finding missing(List<String> row) {
        String cell = Sample.cell(row, puzzle.start());
        String content = cell.isEmpty() ? " is empty" : " holds '" + Account.shorten(cell, 30) + "', not a puzzle";
        return Finding.damaged("column " + title(puzzle.start()) + content);
    }

    public Details details(List<String> row) {
        for (; placed < row.size(); placed++) {
            unused.add(placed);
        }
        for (int at = 0; at < unused.size() && unused.get(at) < row.size(); ) {
            if (row.get(unused.get(at)).isEmpty()) {
                at++;
            } else {
                addOwn(unused.remove(at));
            }
        }
        String[] values = new String[own.length];
        for (int at = 0; at < own.length; at++) {
            values[at] = Sample.cell(row, own[at]);
        }
        return new Details(name < 0 ? "" : Sample.cell(row, name), solution(row), ownNames, Arrays.asList(values));
    }

    private String solution(List<String> row) {
        if (solution.isEmpty()) {
            return "";
        } else if (solution.get().width() == 1) {
            return CellText.solution(Sample.cell(row, solution.get().start()));
        }
        List<String> cells = cells(row, solution.get());
        String written = String.join("", cells);
        Finding grid = Tokens.read(cells);
        return grid.isPuzzle() && !written.isEmpty() ? grid.text() : written;
    }

    private static List<String> cells(List<String> row, Span span) {
        return IntStream.range(span.start(), span.start() + span.width())
                .mapToObj(column -> Sample.cell(row, column))
                .toList();
    }

    private boolean isFree(int column) {
        return !puzzle.covers(column)
                && !(solution.isPresent() && solution.get().covers(column));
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
        return Sample.cell(header, column).isEmpty() ? Names.unnamed(column) : header.get(column);
    }
}
