package dev.nonet.formats;

import dev.nonet.core.Puzzle;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * One puzzle of a file, or one place that should have been a puzzle and could not be read. Absent text is empty.
 *
 * @param line where the record starts, from 1
 * @param problem why there is no puzzle
 * @param suppliedSolution the solution that the file gives: 81 characters if it is a grid, otherwise as written
 * @param fields the file's own columns, in its order
 */
public record PuzzleRecord(
        long line,
        String name,
        Optional<Puzzle> puzzle,
        String problem,
        String suppliedSolution,
        Map<String, String> fields) {

    public PuzzleRecord {
        if (puzzle.isPresent() != problem.isEmpty()) {
            throw new IllegalArgumentException("a record has either a puzzle or a problem");
        }
        fields = fields.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    }

    public static PuzzleRecord of(long line, Puzzle puzzle) {
        return new PuzzleRecord(line, "", Optional.of(puzzle), "", "", Map.of());
    }

    public static PuzzleRecord unreadable(long line, String problem) {
        return new PuzzleRecord(line, "", Optional.empty(), problem, "", Map.of());
    }
}
