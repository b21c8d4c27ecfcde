package dev.nonet.analysis.derive;

import dev.nonet.analysis.Portions;
import dev.nonet.analysis.Task;
import dev.nonet.core.Puzzle;
import dev.nonet.core.derive.Derivation;
import dev.nonet.core.derive.Deriver;
import dev.nonet.core.search.Solver;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Cuts a derivation's work into tasks, the same on every machine. The children of the tasks, in order, do not depend on how
 * the parents were batched. It solves only parents that would take more than a task. For one thread at a time.
 */
public final class DerivePlanner {
    /** A request that would keep one core busy for longer is to be refused as impossible. */
    public static final Duration LONGEST = ChronoUnit.CENTURIES.getDuration();

    private static final double TASK_SECONDS = 0.02;

    /** For each character that a shuffle copies. It keeps a task's text to some megabytes. */
    private static final double CHARACTER_SECONDS = 4e-9;

    /** For a record that gives nothing. */
    private static final double LEAST_SECONDS = 1e-6;

    private final Derivation derivation;
    private final Deriver deriver;
    private final double taskSeconds;

    public DerivePlanner(Derivation derivation) {
        this(derivation, 1);
    }

    /** For tasks that are {@code scale} times as long as those of one machine's threads. */
    public DerivePlanner(Derivation derivation, int scale) {
        taskSeconds = scale * TASK_SECONDS;
        this.derivation = derivation;
        deriver = new Deriver(derivation, 0, Solver.scalar());
    }

    /** A guess at the time that one core needs for this parent. */
    public double seconds(RecordBatch parents, int slot) {
        if (parents.puzzles().isGap(slot)) {
            return LEAST_SECONDS;
        }
        double seconds = derivation.seconds(parents.puzzles().clues(slot));
        if (derivation instanceof Derivation.Shuffles shuffles) {
            return seconds + CHARACTER_SECONDS * shuffles.copies() * textLength(parents, slot);
        }
        boolean taken = seconds <= TASK_SECONDS || deriver.takes(puzzle(parents, slot));
        return taken ? seconds : LEAST_SECONDS;
    }

    /** Made as they are asked for, since one parent can have billions. {@code firstIndex} is that of slot 0, from 1. */
    public Iterable<Task> tasks(RecordBatch parents, long firstIndex) {
        return () -> new Cutter(parents, firstIndex);
    }

    private static Puzzle puzzle(RecordBatch parents, int slot) {
        return parents.puzzles().get(slot).orElseThrow();
    }

    private static long textLength(RecordBatch parents, int slot) {
        long length = (long) parents.names().get(slot).length()
                + parents.suppliedSolutions().get(slot).length();
        for (TextColumn own : parents.fields().values()) {
            length += own.get(slot).length();
        }
        return length;
    }

    private final class Cutter implements Iterator<Task> {
        private final RecordBatch parents;
        private final long firstIndex;
        private final double[] seconds;
        private int slot;
        private long piece;

        Cutter(RecordBatch parents, long firstIndex) {
            this.parents = parents;
            this.firstIndex = firstIndex;
            seconds = new double[parents.size()];
            for (int each = 0; each < seconds.length; each++) {
                seconds[each] = seconds(parents, each);
            }
        }

        @Override
        public boolean hasNext() {
            return slot < parents.size();
        }

        @Override
        public Task next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return seconds[slot] > taskSeconds ? somePieces() : wholeParents();
        }

        private Task wholeParents() {
            int first = slot;
            double sum = 0;
            while (slot < parents.size() && sum + seconds[slot] <= taskSeconds) {
                sum += seconds[slot++];
            }
            return new Task(Portions.slice(parents, first, slot), firstIndex + first, 0, Long.MAX_VALUE, sum);
        }

        private Task somePieces() {
            long pieces = derivation.pieces(puzzle(parents, slot));
            double each = seconds[slot] / pieces;
            long count = Math.min(pieces - piece, Math.max(1, (long) (taskSeconds / each)));
            Task task = new Task(
                    Portions.slice(parents, slot, slot + 1), firstIndex + slot, piece, piece + count, count * each);
            piece += count;
            if (piece == pieces) {
                slot++;
                piece = 0;
            }
            return task;
        }
    }
}
