package dev.nonet.core.internal.chain;

import dev.nonet.core.Cells;
import dev.nonet.core.internal.board.Geometry;
import dev.nonet.core.internal.board.LogicBoard;
import dev.nonet.core.internal.board.StepBuilder;
import dev.nonet.core.internal.board.Words;
import dev.nonet.core.logic.step.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Tells one branch of a proof. Each digit that follows gets a line, which also says why its rivals are out; each inner
 * find gets its own explanation, indented.
 */
final class BranchExplainer {
    private static final String INDENT = "  ";

    private final StepBuilder step;
    private final LogicBoard board;
    private final Trail trail;
    private final List<String> lines = new ArrayList<>();

    BranchExplainer(StepBuilder step, Trail trail) {
        this.step = step;
        this.trail = trail;
        board = step.board();
    }

    /** Tells how the assumption leads to these entries. */
    void tell(int... ends) {
        int assumption = trail.node(0);
        step.mark(1 << Nodes.digit(assumption), Nodes.cell(assumption));
        lines.add("Suppose " + Nodes.words(assumption) + ".");
        BitSet needed = ancestry(ends);
        int toldInnerFind = 0;
        for (int entry = needed.nextSetBit(1); entry > 0; entry = needed.nextSetBit(entry + 1)) {
            int node = trail.node(entry);
            int[] parents = trail.parents(board, entry);
            for (int parent : parents) {
                int from = trail.node(parent);
                step.link(Nodes.candidate(from), Nodes.affirms(from), Nodes.candidate(node), Nodes.affirms(node));
            }
            if (Nodes.affirms(node)) {
                tellTrue(node, trail.cause(entry), parents);
            } else if (trail.isByInnerFind(entry)) {
                if (trail.cause(entry) != toldInnerFind) {
                    tellInnerFind(entry, parents);
                }
                toldInnerFind = trail.cause(entry);
            } else if (Arrays.stream(ends).boxed().toList().contains(entry)) {
                line("Then " + Nodes.words(node) + ", as it " + whyFalse(entry) + ".");
            }
        }
        step.prove(lines);
    }

    private BitSet ancestry(int[] ends) {
        BitSet entries = new BitSet();
        int[] ancestors = new int[Trail.CAPACITY];
        for (int end : ends) {
            Arrays.stream(ancestors, 0, trail.ancestry(board, end, ancestors)).forEach(entries::set);
        }
        return entries;
    }

    private void tellTrue(int node, int constraint, int[] parents) {
        boolean inCell = Geometry.isCell(constraint);
        String last = inCell
                ? "its last candidate"
                : "the last place for " + Words.digit(Nodes.digit(node)) + " in "
                        + Words.house(Geometry.houseOf(constraint));
        line("Then " + Nodes.words(node) + ", " + last + ", as " + whyFalse(parents, inCell) + ".");
    }

    /** Why these false nodes hold. They are of one digit, or else of one cell, which has just been named. */
    private String whyFalse(int[] entries, boolean ofOneCell) {
        Map<String, List<String>> subjects = new LinkedHashMap<>();
        for (int entry : entries) {
            subjects.computeIfAbsent(whyFalse(entry), unused -> new ArrayList<>())
                    .add(Cells.name(Nodes.cell(trail.node(entry))));
        }
        if (ofOneCell) {
            return "it " + Words.list(List.copyOf(subjects.keySet()), "and");
        }
        List<String> clauses = new ArrayList<>();
        subjects.forEach((reason, cells) -> clauses.add(Words.list(cells, "and") + " "
                + (cells.size() == 1 ? reason : reason.replace("sees ", "see ").replace("is ", "are "))));
        return String.join(clauses.size() == 2 && entries.length == 2 ? " and " : ", and ", clauses);
    }

    private String whyFalse(int entry) {
        int node = trail.node(entry);
        if (entry == 0 || trail.isByInnerFind(entry)) {
            return "is not " + Words.digit(Nodes.digit(node));
        }
        int cause = trail.node(trail.cause(entry));
        String digit = Words.digit(Nodes.digit(cause));
        return Nodes.cell(cause) == Nodes.cell(node)
                ? "is " + digit
                : "sees the " + digit + " in " + Cells.name(Nodes.cell(cause));
    }

    private void tellInnerFind(int entry, int[] parents) {
        LogicBoard working = board.copy();
        IntStream.range(0, trail.entriesBeforeInnerFind(entry))
                .map(trail::node)
                .filter(node -> !Nodes.affirms(node))
                .forEach(node -> working.remove(Nodes.candidate(node)));
        Step inner = trail.innerFind(entry).deduction().explain(working);
        int[] gone = Arrays.stream(parents)
                .map(parent -> Nodes.candidate(trail.node(parent)))
                .toArray();
        line("By now " + Words.removal(gone) + ".");
        line(inner.technique() + ": " + inner.explanation());
        inner.proof().forEach(innerLine -> line(INDENT + innerLine));
    }

    private void line(String text) {
        lines.add(INDENT + text);
    }
}
