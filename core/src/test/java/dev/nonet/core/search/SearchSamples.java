package dev.nonet.core.search;

import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.Verdict;
import dev.nonet.testkit.RandomPuzzles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded puzzles of every kind and verdict. */
final class SearchSamples {
    private SearchSamples() {}

    /** Minimal, shuffled, damaged, sparse, nearly full and pencil-mark puzzles, mixed: 14 a round. */
    static List<Puzzle> mixed(long seed, int rounds) {
        RandomPuzzles source = new RandomPuzzles(seed);
        Random random = new Random(seed);
        List<Puzzle> puzzles = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            String minimal = source.minimal();
            String solved = source.solvedGrid();
            List.of(
                            minimal,
                            source.shuffled(minimal),
                            source.damaged(minimal),
                            source.damaged(minimal),
                            source.damaged(source.shuffled(minimal)),
                            source.withClues(random.nextInt(17)),
                            source.withClues(17 + random.nextInt(20)),
                            source.damaged(source.withClues(24 + random.nextInt(10))),
                            source.withClues(40 + random.nextInt(41)),
                            solved,
                            source.damaged(solved))
                    .forEach(text -> puzzles.add(Grid.parse(text)));
            Grid planted = Grid.parse(solved);
            puzzles.add(PencilMarks.of((cell, digit) -> planted.digit(cell) == digit || random.nextInt(10) < 4));
            puzzles.add(PencilMarks.of((cell, digit) -> planted.digit(cell) == digit || random.nextInt(10) < 7));
            puzzles.add(PencilMarks.of((cell, digit) -> random.nextInt(20) < 11));
        }
        Collections.shuffle(puzzles, random);
        return puzzles;
    }

    static PuzzleBatch batchOf(List<? extends Puzzle> puzzles) {
        PuzzleBatch batch = new PuzzleBatch(1);
        puzzles.forEach(batch::add);
        return batch;
    }

    static VerdictBatch solve(Kernel kernel, PuzzleBatch puzzles) {
        VerdictBatch verdicts = new VerdictBatch(puzzles);
        kernel.solve(puzzles, 0, puzzles.size(), verdicts);
        return verdicts;
    }

    static List<Verdict> listOf(VerdictBatch verdicts) {
        return IntStream.range(0, verdicts.size()).mapToObj(verdicts::get).toList();
    }
}
