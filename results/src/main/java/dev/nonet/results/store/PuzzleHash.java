package dev.nonet.results.store;

import dev.nonet.core.Puzzle;
import dev.nonet.core.search.PuzzleBatch;
import java.nio.charset.StandardCharsets;
import org.apache.commons.codec.digest.MurmurHash3;

/**
 * 96 bits that stand for a puzzle in the index. Among ten billion puzzles, the chance that any two different ones
 * share them is below one in a billion.
 */
public record PuzzleHash(long high, int low) {
    public static PuzzleHash of(Puzzle puzzle) {
        PuzzleBatch one = new PuzzleBatch(1);
        one.add(puzzle);
        return of(one, 0, new byte[PuzzleBatch.PACKED_LENGTH]);
    }

    static PuzzleHash of(PuzzleBatch puzzles, int slot, byte[] scratch) {
        byte[] bytes = scratch;
        if (puzzles.isPencilMarks(slot)) {
            bytes = puzzles.get(slot).orElseThrow().toString().getBytes(StandardCharsets.ISO_8859_1);
        } else {
            puzzles.writePacked(slot, scratch, 0);
        }
        long[] hash = MurmurHash3.hash128x64(bytes);
        return new PuzzleHash(hash[0], (int) hash[1]);
    }
}
