package dev.nonet.analysis.derive;

import dev.nonet.analysis.Canonical;
import dev.nonet.analysis.Task;
import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.Puzzle;
import dev.nonet.core.derive.Children;
import dev.nonet.core.derive.Derivation;
import dev.nonet.core.derive.Deriver;
import dev.nonet.core.derive.Disguise;
import dev.nonet.core.derive.Obstacle;
import dev.nonet.core.derive.Piece;
import dev.nonet.core.search.Solver;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Carries out tasks. A shuffle is its parent's record in disguise, so it keeps the name and own columns, and the supplied
 * solution moves with it. Any other child is a new puzzle, of which those need not be true. For one thread at a time.
 */
public final class RecordDeriver {
    /** The own column that holds the index of a child's parent. */
    public static final String PARENT = "parent";

    private static final String EARLIER = "input_";
    private static final Pattern LIKE_PARENT =
            Pattern.compile("(" + EARLIER + ")*+" + PARENT, Pattern.CASE_INSENSITIVE);
    private static final Pattern GRID = Pattern.compile("[0-9.]{" + Cells.COUNT + "}");

    private final Derivation derivation;
    private final long seed;
    private final Deriver deriver;

    public RecordDeriver(Derivation derivation, long seed) {
        this.derivation = derivation;
        this.seed = seed;
        deriver = new Deriver(derivation, seed, Solver.create());
    }

    /** Whether children keep their parents' names, supplied solutions and own columns. */
    public static boolean keepsColumns(Derivation derivation) {
        return derivation instanceof Derivation.Shuffles;
    }

    /** What a parent's own column is called in its children: {@code parent} becomes {@code input_parent}, and so on. */
    public static String keptName(String column) {
        return LIKE_PARENT.matcher(column).matches() ? EARLIER + column : column;
    }

    public DerivedRecords run(Task task) {
        Map<Obstacle, Long> passedOver = new EnumMap<>(Obstacle.class);
        RecordBatch parents = task.parents();
        List<Piece> pieces = new ArrayList<>();
        for (int slot = 0; slot < parents.size(); slot++) {
            Puzzle parent = parents.puzzles().get(slot).orElse(null);
            if (parent == null) {
                boolean isVariant = parents.variant(slot).isPresent();
                passedOver.merge(isVariant ? Obstacle.NOT_CLASSIC : Obstacle.UNREADABLE, 1L, Long::sum);
            } else {
                addPieces(task, slot, parent, pieces);
            }
        }
        List<Children> made = deriver.derive(pieces);
        RecordBatch children = new RecordBatch(
                made.stream().mapToInt(some -> some.puzzles().size()).sum());
        for (int place = 0; place < pieces.size(); place++) {
            Piece piece = pieces.get(place);
            add(made.get(place).puzzles(), piece, task, children);
            made.get(place)
                    .obstacle()
                    .filter(obstacle -> piece.number() == 0 || obstacle == Obstacle.GAVE_UP)
                    .ifPresent(obstacle -> passedOver.merge(obstacle, 1L, Long::sum));
        }
        return new DerivedRecords(children, passedOver);
    }

    private void addPieces(Task task, int slot, Puzzle parent, List<Piece> pieces) {
        long end = Math.min(task.end(), derivation.pieces(parent));
        // A parent that is not taken may seem to have billions of pieces, and its first says all.
        if (end - task.first() > 1 && !deriver.takes(parent)) {
            end = task.first() + 1;
        }
        for (long number = task.first(); number < end; number++) {
            pieces.add(new Piece(task.firstIndex() + slot, parent, number));
        }
    }

    private void add(List<Puzzle> puzzles, Piece piece, Task task, RecordBatch children) {
        int slot = (int) (piece.parentIndex() - task.firstIndex());
        int first = children.size();
        for (Puzzle puzzle : puzzles) {
            children.add(task.parents().line(slot), puzzle);
        }
        fill(children.field(PARENT), first, children.size(), Long.toString(piece.parentIndex()));
        if (keepsColumns(derivation)) {
            keepColumns(piece, task.parents(), slot, children, first);
        }
    }

    private void keepColumns(Piece piece, RecordBatch parents, int slot, RecordBatch children, int first) {
        int end = children.size();
        fill(children.names(), first, end, parents.names().get(slot));
        parents.fields().forEach((column, texts) -> {
            boolean moves = !column.contains(Canonical.FORM.name()) && continues(texts.get(slot), piece.parent());
            keep(texts.get(slot), moves, piece, children.field(keptName(column)), first, end);
        });
        String supplied = parents.suppliedSolutions().get(slot);
        keep(supplied, GRID.matcher(supplied).matches(), piece, children.suppliedSolutions(), first, end);
    }

    /** Whether the text is a grid with all the puzzle's givens, as another answer or a game in progress is. */
    private static boolean continues(String text, Puzzle puzzle) {
        if (!GRID.matcher(text).matches()) {
            return false;
        }
        Grid grid = Grid.parse(text);
        return IntStream.range(0, Cells.COUNT).allMatch(cell -> puzzle.givens().allows(cell, grid.digit(cell)));
    }

    private void keep(String text, boolean moves, Piece piece, TextColumn column, int first, int end) {
        if (!moves) {
            fill(column, first, end, text);
            return;
        }
        Grid grid = Grid.parse(text);
        for (int child = first; child < end; child++) {
            column.set(
                    child, Disguise.of(seed, piece, child - first).apply(grid).toString());
        }
    }

    private static void fill(TextColumn column, int from, int to, String text) {
        for (int slot = from; slot < to; slot++) {
            column.set(slot, text);
        }
    }
}
