package dev.nonet.messaging.packed;

import dev.nonet.core.search.PuzzleBatch;
import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;

/** Records as sections, which solved and unsolved chunks share. */
public final class RecordSections {
    static final String NAMES = "names";

    private static final String PUZZLES = "puzzles";
    private static final String LINES = "lines";
    private static final String PROBLEMS = "problems";
    private static final String UNREAD = "unread";
    private static final String SUPPLIED = "supplied";
    private static final String VARIANTS = "variants";
    private static final String OWN = "own ";

    private RecordSections() {}

    /** About 42 bytes a classic puzzle. */
    public static byte[] pack(RecordBatch records) {
        SectionWriter sections = new SectionWriter();
        sections.addBytes(PUZZLES, records.puzzles().pack());
        write(records, records.suppliedSolutions(), sections);
        return sections.toBytes(new byte[0]);
    }

    public static RecordBatch unpack(ByteBuffer packed) throws IOException {
        Sections sections = new Sections(ByteRun.of(packed.slice()), 0);
        PuzzleBatch puzzles = PuzzleBatch.unpack(sections.bytes(PUZZLES));
        return read(sections, puzzles, 0, puzzles.size());
    }

    /** All but the classic puzzles. */
    static void write(RecordBatch records, TextColumn suppliedSolutions, SectionWriter sections) {
        // Counted from the chunk's end, the lines of a file with one puzzle a line are all one number.
        long[] lines = new long[records.size()];
        Arrays.setAll(lines, slot -> records.line(slot) + records.size() - slot);
        sections.addCodes(LINES, lines);
        sections.addTexts(NAMES, records.names());
        sections.addTexts(SUPPLIED, suppliedSolutions);
        records.fields().forEach((name, texts) -> sections.addTexts(OWN + name, texts));
        TextColumn problems = new TextColumn();
        TextColumn variants = new TextColumn();
        for (int slot = 0; slot < records.problems().extent(); slot++) {
            Optional<VariantPuzzle> variant = records.variant(slot);
            problems.set(slot, variant.isPresent() ? "" : records.problems().get(slot));
            variants.set(slot, variant.map(VariantPuzzle::toString).orElse(""));
        }
        sections.addTexts(PROBLEMS, problems);
        sections.addTexts(UNREAD, records.unreadTexts());
        sections.addTexts(VARIANTS, variants);
    }

    /** The records of {@code puzzles}, which are those from {@code from} on in a chunk of {@code size}. */
    static RecordBatch read(Sections sections, PuzzleBatch puzzles, int from, int size) throws IOException {
        int to = from + puzzles.size();
        long[] lines = sections.codes(LINES, from, to, size);
        Arrays.setAll(lines, slot -> lines[slot] - size + from + slot);
        RecordBatch records = new RecordBatch(puzzles, lines);
        sections.texts(NAMES, from, to, records.names());
        sections.texts(SUPPLIED, from, to, records.suppliedSolutions());
        sections.texts(PROBLEMS, from, to, records.problems());
        sections.texts(UNREAD, from, to, records.unreadTexts());
        for (String name : sections.namesAfter(OWN)) {
            sections.texts(OWN + name, from, to, records.field(name));
        }
        setVariants(sections.texts(VARIANTS, from, to, new TextColumn()), records);
        return records;
    }

    private static void setVariants(TextColumn texts, RecordBatch records) {
        Rules rules = Rules.of(Rules.MIN_SIDE);
        for (int slot = 0; slot < texts.extent(); slot++) {
            String[] cellsAndRules = texts.get(slot).split(" ", 2);
            if (cellsAndRules.length == 2) {
                int side = (int) Math.sqrt(cellsAndRules[0].length());
                if (side != rules.side() || !rules.toString().equals(cellsAndRules[1])) {
                    rules = Rules.parse(side, cellsAndRules[1]);
                }
                records.setVariant(slot, VariantPuzzle.of(rules, cellsAndRules[0]));
            }
        }
    }
}
