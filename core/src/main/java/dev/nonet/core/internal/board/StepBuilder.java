package dev.nonet.core.internal.board;

import dev.nonet.core.logic.step.Candidate;
import dev.nonet.core.logic.step.House;
import dev.nonet.core.logic.step.Link;
import dev.nonet.core.logic.step.Step;
import dev.nonet.core.logic.step.Technique;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Gathers the words and the drawing of a deduction, and makes a {@link Step} of them. */
public final class StepBuilder {
    private final LogicBoard board;
    private final Set<Integer> cells = new LinkedHashSet<>();
    private final Set<Candidate> candidates = new LinkedHashSet<>();
    private final Set<House> houses = new LinkedHashSet<>();
    private final Set<Link> links = new LinkedHashSet<>();
    private final List<String> sentences = new ArrayList<>();
    private final List<String> proof = new ArrayList<>();

    StepBuilder(LogicBoard board) {
        this.board = board;
    }

    /** The board on which the deduction was found. */
    public LogicBoard board() {
        return board;
    }

    /** Adds to the explanation. The sentence that says what follows is added at the end, unasked. */
    public StepBuilder say(String sentence) {
        sentences.add(Words.capitalised(sentence));
        return this;
    }

    public StepBuilder prove(List<String> lines) {
        proof.addAll(lines);
        return this;
    }

    /** Marks the cells, and those of the digits that are candidates in them. */
    public StepBuilder mark(int digits, int... patternCells) {
        for (int cell : patternCells) {
            cells.add(cell);
            for (int digit : Bits.members(board.digits(cell) & digits)) {
                candidates.add(new Candidate(cell, digit + 1));
            }
        }
        return this;
    }

    public StepBuilder houses(int... patternHouses) {
        Arrays.stream(patternHouses).mapToObj(Words::house).forEach(houses::add);
        return this;
    }

    public StepBuilder link(int from, boolean fromTrue, int to, boolean toTrue) {
        links.add(new Link(Words.candidate(from), fromTrue, Words.candidate(to), toTrue));
        return mark(0, Geometry.cellOf(from), Geometry.cellOf(to));
    }

    Step toStep(Technique technique, int rating, int[] placed, int[] removed) {
        say(placed.length > 0 ? "So " + Words.fact(placed[0], true) + "." : "So " + Words.removal(removed) + ".");
        return new Step(
                technique,
                rating,
                Words.candidates(placed),
                Words.candidates(removed),
                List.copyOf(cells),
                List.copyOf(candidates),
                List.copyOf(houses),
                List.copyOf(links),
                String.join(" ", sentences),
                proof);
    }
}
