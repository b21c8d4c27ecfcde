package dev.nonet.messaging.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.analysis.Field;
import dev.nonet.analysis.Tally;
import dev.nonet.analysis.VerdictFields;
import dev.nonet.core.Status;
import dev.nonet.core.search.VerdictBatch;
import dev.nonet.core.variant.VariantVerdict;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.TextColumn;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.formats.results.SolutionCheck;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Reads from {@link PackedResults}, wherever they lie, only what is asked for. For one thread at a time. */
public final class ChunkReader {
    private static final int FILTER_START = Integer.BYTES;

    private final ByteRun run;
    private final long firstIndex;
    private final int size;
    private @Nullable Sections sections;

    /** Reads nothing yet. {@code firstIndex} is the place of slot 0 in its collection, from 1. */
    public ChunkReader(ByteRun run, long firstIndex, int size) {
        this.run = run;
        this.firstIndex = firstIndex;
        this.size = size;
    }

    public long firstIndex() {
        return firstIndex;
    }

    public int size() {
        return size;
    }

    public Tally tally() throws IOException {
        return TallySection.read(sections().bytes(ResultPacker.TALLY), size);
    }

    /** Of a field that {@link Field#isCoded}. */
    public CodeRange range(Field field) throws IOException {
        return field.equals(VerdictFields.INDEX)
                ? new CodeRange(firstIndex, firstIndex + size - 1)
                : sections().range(ResultPacker.CODES + field.name());
    }

    /** By slot, of a field that {@link Field#isCoded}. */
    public long[] codes(Field field) throws IOException {
        return field.equals(VerdictFields.INDEX)
                ? LongStream.range(firstIndex, firstIndex + size).toArray()
                : codes(field, 0, size);
    }

    /** By slot, of a field that is not coded. */
    public TextColumn texts(Field field) throws IOException {
        if (!field.equals(VerdictFields.RULE)) {
            return texts(
                    field.equals(VerdictFields.NAME) ? RecordSections.NAMES : ResultPacker.FINDING + field.name(),
                    0,
                    size);
        }
        TextColumn rules = texts(ResultPacker.RULE_NAMES, 0, size);
        long[] sides = codes(VerdictFields.SIZE);
        for (int slot = 0; slot < size; slot++) {
            if (sides[slot] != CodeRange.ABSENT && rules.get(slot).isEmpty()) {
                rules.set(slot, VerdictFields.CLASSIC);
            }
        }
        return rules;
    }

    /** A {@link PuzzleHash} for each slot: that of its value in a grid field, or of the puzzle where there is none. */
    public ByteBuffer hashes(Optional<Field> form) throws IOException {
        String name = form.map(field -> ResultPacker.HASHES + field.name()).orElse(ResultPacker.PUZZLE_HASHES);
        return sections().view(sections().has(name) ? name : ResultPacker.PUZZLE_HASHES);
    }

    /** The slots that hold the puzzle. For nearly every chunk that does not, this reads eight bytes. */
    public BitSet find(PuzzleHash puzzle) throws IOException {
        BitSet slots = new BitSet();
        if (BloomFilter.mayHold(run, FILTER_START, size, puzzle)) {
            ByteBuffer hashes = hashes(Optional.empty());
            for (int slot = 0; slot < size; slot++) {
                if (puzzle.standsAt(hashes, slot)) {
                    slots.set(slot);
                }
            }
        }
        return slots;
    }

    public JudgedBatch results() throws IOException {
        return results(0, size);
    }

    /** The slots from {@code from} up to {@code to}, as a batch of their own. */
    public JudgedBatch results(int from, int to) throws IOException {
        VerdictBatch verdicts = VerdictBatch.unpack(sections().bytes(ResultPacker.VERDICTS), from, to);
        RecordBatch records = RecordSections.read(sections(), verdicts.puzzles(), from, size);
        Map<String, TextColumn> findings = new LinkedHashMap<>();
        for (String name : sections().namesAfter(ResultPacker.FINDING)) {
            findings.put(name, texts(ResultPacker.FINDING + name, from, to));
        }
        String failure = new String(sections().bytes(ResultPacker.FAILURE), UTF_8);
        JudgedBatch results = new JudgedBatch(firstIndex + from, records, verdicts, findings, failure);
        results = records.hasVariants() ? withVariantVerdicts(results, from, to) : results;
        if (!range(VerdictFields.SOLUTION_CHECK).isEmpty()) {
            restoreRightSolutions(results, codes(VerdictFields.SOLUTION_CHECK, from, to));
        }
        return results;
    }

    /** Reads every section, and throws if one is damaged. */
    public void checkAll() throws IOException {
        sections().checkAll();
    }

    private JudgedBatch withVariantVerdicts(JudgedBatch results, int from, int to) throws IOException {
        long[] statuses = codes(VerdictFields.STATUS, from, to);
        long[] guesses = codes(VerdictFields.GUESSES, from, to);
        TextColumn solutions = texts(ResultPacker.VARIANT_SOLUTIONS, from, to);
        TextColumn details = texts(ResultPacker.VARIANT_DETAILS, from, to);
        return results.withVariants((slot, puzzle) -> new VariantVerdict(
                Status.values()[(int) statuses[slot]], solutions.get(slot), (int) guesses[slot], details.get(slot)));
    }

    private static void restoreRightSolutions(JudgedBatch results, long[] checks) {
        for (int slot = 0; slot < checks.length; slot++) {
            if (checks[slot] == SolutionCheck.RIGHT.ordinal()) {
                results.records().suppliedSolutions().set(slot, results.solutionText(slot));
            }
        }
    }

    private long[] codes(Field field, int from, int to) throws IOException {
        return sections().codes(ResultPacker.CODES + field.name(), from, to, size);
    }

    private TextColumn texts(String section, int from, int to) throws IOException {
        return sections().texts(section, from, to, new TextColumn());
    }

    private Sections sections() throws IOException {
        if (sections == null) {
            sections = new Sections(run, FILTER_START + BloomFilter.length(size));
        }
        return sections;
    }
}
