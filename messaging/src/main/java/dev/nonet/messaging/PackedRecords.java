package dev.nonet.messaging;

import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import dev.nonet.core.search.PuzzleBatch;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A {@link RecordBatch} as it travels and is stored. A list of texts ends with its last one that is not empty.
 *
 * @param grids 41 bytes a record
 * @param pencilMarks by slot: 729 bits, nine a cell
 * @param lineJumps by slot: the line of each record that does not stand on the line after the one before it
 * @param problems a record that has one is unreadable
 */
@SuppressWarnings("ArrayRecordComponent") // Lives only while a message is encoded or decoded.
record PackedRecords(
        byte[] grids,
        Map<Integer, byte[]> pencilMarks,
        Map<Integer, Long> lineJumps,
        List<String> names,
        List<String> problems,
        List<String> suppliedSolutions,
        Map<String, List<String>> fields) {

    static PackedRecords of(RecordBatch records, TextColumn suppliedSolutions) {
        PuzzleBatch puzzles = records.puzzles();
        byte[] grids = new byte[records.size() * PuzzleBatch.PACKED_LENGTH];
        Map<Integer, byte[]> pencilMarks = new TreeMap<>();
        Map<Integer, Long> lineJumps = new TreeMap<>();
        for (int slot = 0; slot < records.size(); slot++) {
            puzzles.writePacked(slot, grids, slot * PuzzleBatch.PACKED_LENGTH);
            if (puzzles.isPencilMarks(slot)) {
                pencilMarks.put(slot, bitsOf(puzzles.get(slot).orElseThrow()));
            }
            if (slot == 0 || records.line(slot) != records.line(slot - 1) + 1) {
                lineJumps.put(slot, records.line(slot));
            }
        }
        Map<String, List<String>> fields = new LinkedHashMap<>();
        records.fields().forEach((name, texts) -> fields.put(name, listOf(texts)));
        return new PackedRecords(
                grids,
                pencilMarks,
                lineJumps,
                listOf(records.names()),
                listOf(records.problems()),
                listOf(suppliedSolutions),
                fields);
    }

    RecordBatch unpack() {
        if (grids.length % PuzzleBatch.PACKED_LENGTH != 0) {
            throw new IllegalArgumentException("the last grid is cut short");
        }
        int size = grids.length / PuzzleBatch.PACKED_LENGTH;
        PuzzleBatch puzzles = new PuzzleBatch(size);
        for (int slot = 0; slot < size; slot++) {
            byte[] marks = pencilMarks.isEmpty() ? null : pencilMarks.get(slot);
            if (slot < problems.size() && !problems.get(slot).isEmpty()) {
                puzzles.addGap();
            } else if (marks != null) {
                BitSet bits = BitSet.valueOf(marks);
                puzzles.add(PencilMarks.of((cell, digit) -> bits.get(9 * cell + digit - 1)));
            } else {
                puzzles.addPacked(grids, slot * PuzzleBatch.PACKED_LENGTH);
            }
        }
        RecordBatch records = new RecordBatch(puzzles, lines(size));
        fill(records.names(), names);
        fill(records.problems(), problems);
        fill(records.suppliedSolutions(), suppliedSolutions);
        fields.forEach((name, texts) -> fill(records.field(name), texts));
        return records;
    }

    private long[] lines(int size) {
        long[] lines = new long[size];
        BitSet jumps = new BitSet();
        lineJumps.forEach((slot, line) -> {
            lines[slot] = line;
            jumps.set(slot);
        });
        for (int slot = 1; slot < size; slot++) {
            lines[slot] = jumps.get(slot) ? lines[slot] : lines[slot - 1] + 1;
        }
        return lines;
    }

    private static byte[] bitsOf(Puzzle puzzle) {
        BitSet bits = new BitSet(PencilMarks.TEXT_LENGTH);
        for (int place = 0; place < PencilMarks.TEXT_LENGTH; place++) {
            bits.set(place, puzzle.allows(place / 9, place % 9 + 1));
        }
        return bits.toByteArray();
    }

    private static List<String> listOf(TextColumn texts) {
        return IntStream.range(0, texts.extent()).mapToObj(texts::get).toList();
    }

    private static void fill(TextColumn column, List<String> texts) {
        for (int slot = 0; slot < texts.size(); slot++) {
            column.set(slot, texts.get(slot));
        }
    }
}
