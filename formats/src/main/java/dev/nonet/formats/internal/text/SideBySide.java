package dev.nonet.formats.internal.text;

import dev.nonet.core.Cells;
import dev.nonet.core.Puzzle;
import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.cells.Row;
import dev.nonet.formats.internal.cells.RowText;
import dev.nonet.formats.internal.cells.Tokens;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.variant.Alphabet;
import dev.nonet.formats.internal.variant.LazyPattern;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Grids that are printed next to each other. They are parted at the widest gutters that leave a square of rows on each
 * side; where no gutter shows, by counting off nine cells.
 */
final class SideBySide implements TextForm {
    /** Twice the rows of the largest grid, for a rule below each. */
    private static final int MOST_LINES = 2 * Rules.MAX_SIDE + 2;

    private static final int LONGEST_LINE = 400;
    private static final int TAB_WIDTH = 8;
    private static final LazyPattern ARROW = new LazyPattern("(?<= )(?:[-=]{1,3}>|→|⇒)(?= )");
    private static final String BETWEEN_TITLES = "\\s{2,}|\\t";

    /** Up to this line, a search has already found no such grids. */
    private long searchedUpTo;

    /** A row of one of the grids. */
    private record Piece(long line, Row row) {}

    @Override
    public boolean read(Line line, Page page) throws IOException {
        if (line.number() <= searchedUpTo || line.isSheetRow() || !mayStart(line.text(), page)) {
            return false;
        }
        List<Line> block = block(page.lines);
        for (int end = block.size(); end >= Rules.MIN_SIDE; end = shorter(block, end)) {
            List<List<Piece>> grids = split(block.subList(0, end));
            if (!grids.isEmpty()
                    && WrappedLine.explains(page.lines)
                    && grids.stream().anyMatch(SideBySide::hasClash)) {
                break;
            } else if (!grids.isEmpty()) {
                add(grids, page);
                page.lines.take(end);
                return true;
            }
        }
        searchedUpTo = line.number() + block.size() - 1;
        return false;
    }

    private static boolean mayStart(String text, Page page) throws IOException {
        if (text.length() <= 2 * Rules.MIN_SIDE || page.grids.isWithinGrid() || !isOfGrids(text)) {
            return false;
        }
        boolean ofOneGrid = page.lines
                .gridRow(0)
                .filter(row -> row.isSound() || row.width() == Parsed.SIDE + 1)
                .isPresent();
        return !ofOneGrid && (CellSymbols.countDigits(text) > 0 || text.indexOf('.') >= 0 || text.indexOf('|') >= 0);
    }

    /** Cells, bars and rules; a letter may be a label or a value, but there are no words. */
    private static boolean isOfGrids(String text) {
        int letters = 0;
        int unbroken = 0;
        for (int at = 0; at < text.length() && letters <= Rules.MIN_SIDE - 2 && unbroken < Cells.COUNT / 2; at++) {
            char symbol = text.charAt(at);
            letters = Character.isLowerCase(symbol) && symbol != 'x' ? letters + 1 : 0;
            unbroken = CellSymbols.isDotOrDigit(symbol) ? unbroken + 1 : 0;
        }
        return letters <= Rules.MIN_SIDE - 2 && unbroken < Cells.COUNT / 2 && text.length() <= LONGEST_LINE;
    }

    /** The lines from here that may be of grids. An empty line belongs to them only if it could part two bands. */
    private static List<Line> block(Lines lines) throws IOException {
        List<Line> block = new ArrayList<>();
        int sinceGap = 0;
        for (Line line = lines.peek(0); line != null && block.size() < MOST_LINES; line = lines.peek(block.size())) {
            if (!isOfGrids(line.text()) || (line.isBlank() && (sinceGap == 0 || sinceGap > Rules.MIN_SIDE))) {
                break;
            }
            sinceGap = line.isBlank() ? 0 : sinceGap + 1;
            block.add(line);
        }
        return block;
    }

    /** Where else the grids could end: at an empty line, or after nine rows if more follow with no gap. */
    private static int shorter(List<Line> block, int end) {
        int rows = 0;
        int candidate = 0;
        for (int at = 0; at < end; at++) {
            boolean row = block.get(at).text().chars().anyMatch(CellSymbols::isDotOrDigit);
            candidate = block.get(at).isBlank() || (row && rows == Parsed.SIDE) ? at : candidate;
            rows += row ? 1 : 0;
        }
        return candidate;
    }

    private static List<List<Piece>> split(List<Line> block) {
        List<String> texts = block.stream().map(line -> aligned(line.text())).toList();
        BitSet inked = new BitSet();
        for (String text : texts) {
            IntStream.range(0, text.length())
                    .filter(at -> text.charAt(at) != ' ')
                    .forEach(inked::set);
        }
        NavigableSet<Integer> widths = new TreeSet<>();
        Map<Integer, Integer> gutters = new TreeMap<>();
        for (int at = inked.nextClearBit(Math.max(0, inked.nextSetBit(0)));
                at < inked.length();
                at = inked.nextClearBit(inked.nextSetBit(at))) {
            gutters.put(at, inked.nextSetBit(at) - at);
            widths.add(inked.nextSetBit(at) - at);
        }
        for (int narrowest : widths.descendingSet()) {
            List<Integer> cuts = new ArrayList<>(List.of(0));
            gutters.forEach((at, width) -> {
                if (width >= narrowest) {
                    cuts.add(at);
                }
            });
            cuts.add(inked.length());
            List<List<Piece>> grids = squares(
                    cuts.size() - 1,
                    block,
                    (line, grid) -> RowText.read(part(texts.get(line), cuts.get(grid), cuts.get(grid + 1))));
            if (!grids.isEmpty()) {
                return grids;
            }
        }
        // With no gutter to show the grids, they could be any parts of a large one.
        List<List<Piece>> counted = byCounting(block, texts);
        return counted.stream().allMatch(SideBySide::hasClash) ? List.of() : counted;
    }

    private static List<List<Piece>> byCounting(List<Line> block, List<String> texts) {
        List<List<String>> cells = texts.stream().map(SideBySide::cells).toList();
        int[] widths = cells.stream()
                .mapToInt(List::size)
                .filter(width -> width > 0)
                .distinct()
                .toArray();
        if (widths.length != 1
                || widths[0] % Parsed.SIDE != 0
                || widths[0] == Parsed.SIDE
                || widths[0] >= Cells.COUNT) {
            return List.of();
        }
        return squares(
                widths[0] / Parsed.SIDE,
                block,
                (line, grid) -> Optional.of(cells.get(line))
                        .filter(all -> !all.isEmpty())
                        .map(all -> new Row(all.subList(grid * Parsed.SIDE, (grid + 1) * Parsed.SIDE))));
    }

    /** None for a rule. */
    private static List<String> cells(String text) {
        List<String> cells = Alphabet.characters(String.join("", Tokens.of(text)));
        return text.indexOf('.') < 0 && CellSymbols.countDigits(text) == 0 ? List.of() : cells;
    }

    /** The grids, or none unless each is a square; a row or two of it may be damaged. */
    private static List<List<Piece>> squares(
            int count, List<Line> block, BiFunction<Integer, Integer, Optional<Row>> rowAt) {
        List<List<Piece>> grids = new ArrayList<>();
        for (int grid = 0; grid < count; grid++) {
            List<Piece> pieces = new ArrayList<>();
            for (int at = 0; at < block.size(); at++) {
                long line = block.get(at).number();
                rowAt.apply(at, grid).ifPresent(row -> pieces.add(new Piece(line, row)));
            }
            if (!isSquare(pieces.stream().map(Piece::row).toList())) {
                return List.of();
            }
            grids.add(pieces);
        }
        return grids;
    }

    private static boolean isSquare(List<Row> rows) {
        List<Row> plain = rows.stream().filter(row -> !row.isDoubtful()).toList();
        if (plain.size() < Rules.MIN_SIDE) {
            return false;
        }
        Parsed parsed = Row.read(Row.withoutTrimmings(rows));
        long nines = plain.stream().filter(row -> row.width() == Parsed.SIDE).count();
        return parsed.isPuzzle() || (plain.size() == Parsed.SIDE && nines >= Parsed.SIDE - 2);
    }

    private static Parsed read(List<Piece> grid) {
        return Row.read(Row.withoutTrimmings(grid.stream().map(Piece::row).toList()));
    }

    /** Three puzzles of three lines each look like three grids side by side, but would clash if read so. */
    private static boolean hasClash(List<Piece> grid) {
        Puzzle puzzle = read(grid).puzzle();
        return puzzle != null && !puzzle.givens().clashes().isEmpty();
    }

    private static void add(List<List<Piece>> grids, Page page) throws IOException {
        page.endGrids();
        String[] titles = page.heading.title().split(BETWEEN_TITLES, -1);
        boolean titled = titles.length == grids.size();
        for (int grid = 0; grid < grids.size(); grid++) {
            if (titled) {
                page.heading.noteDeclarations(titles[grid]);
                page.heading.set(Prose.words(titles[grid]), Heading.Source.NAME);
            }

            page.emit("grids side by side", grids.get(grid).get(0).line(), read(grids.get(grid)), Details.NONE);
        }
    }

    /** With a character for each column of the screen, and without an arrow from a puzzle to its solution. */
    private static String aligned(String line) {
        String text = ARROW.matcher(CellSymbols.plain(line))
                .replaceAll(arrow -> " ".repeat(arrow.group().length()));
        StringBuilder aligned = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char symbol = text.charAt(at);
            aligned.append(symbol == '\t' ? " ".repeat(TAB_WIDTH - aligned.length() % TAB_WIDTH) : symbol);
        }
        return aligned.toString();
    }

    private static String part(String text, int from, int to) {
        return text.substring(Math.min(from, text.length()), Math.min(to, text.length()))
                .strip();
    }
}
