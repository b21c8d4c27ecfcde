package dev.nonet.messaging.packed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.CanonicalSolution;
import dev.nonet.analysis.Field;
import dev.nonet.analysis.Tally;
import dev.nonet.analysis.UnstatedRules;
import dev.nonet.analysis.VerdictFields;
import dev.nonet.core.Status;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.TextColumn;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.formats.results.SolutionCheck;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Does the work for each puzzle that the store would otherwise do: its hashes, its codes and the counts. The result is
 * the number of records in 4 bytes, a {@link BloomFilter}, and sections.
 */
final class ResultPacker {
    static final String VERDICTS = "verdicts";
    static final String FAILURE = "failure";
    static final String VARIANT_SOLUTIONS = "variant solutions";
    static final String VARIANT_DETAILS = "variant details";
    static final String RULE_NAMES = "rule names";
    static final String TALLY = "tally";
    static final String PUZZLE_HASHES = "hashes";

    // Prefixes of a field's name.
    static final String FINDING = "finding ";
    static final String CODES = "codes ";
    static final String HASHES = "hashes ";

    private final JudgedBatch results;
    private final int size;
    private final SectionWriter sections = new SectionWriter();
    private final Map<String, Map<String, Long>> counts = new TreeMap<>();
    private final ByteBuffer puzzleHashes;

    ResultPacker(JudgedBatch results) {
        this.results = results;
        size = results.size();
        puzzleHashes = ByteBuffer.allocate(size * PuzzleHash.BYTES);
    }

    byte[] pack() {
        addHashes();
        addVerdicts();
        addRecords();
        addVariants();
        results.findings().forEach((name, texts) -> sections.addTexts(FINDING + name, texts));
        for (Field field : Analyses.ALL.fields()) {
            if (results.findings().containsKey(field.name())) {
                addIndexOf(field, Objects.requireNonNull(results.findings().get(field.name())));
            }
        }
        counts.put(Tally.OBEYED_RULES, UnstatedRules.count(results));
        return toBytes();
    }

    byte[] packHashes() {
        addHashes();
        return toBytes();
    }

    private byte[] toBytes() {
        sections.addBytes(TALLY, TallySection.write(counts));
        return sections.toBytes(Bytes.concat(Ints.toByteArray(size), BloomFilter.of(puzzleHashes.rewind(), size)));
    }

    private void addHashes() {
        for (int slot = 0; slot < size; slot++) {
            PuzzleHash.of(results.records(), slot).putInto(puzzleHashes);
        }
        sections.addBytes(PUZZLE_HASHES, puzzleHashes.array());
        for (Field field : Analyses.ALL.fields()) {
            TextColumn forms = results.findings().get(field.name());
            if (forms != null && field.kind() == Field.Kind.GRID) {
                sections.addBytes(HASHES + field.name(), hashesOf(field, forms));
            }
        }
    }

    /** A puzzle that has no such form is still a copy of itself. A variant's solution stands for itself. */
    private byte[] hashesOf(Field field, TextColumn forms) {
        ByteBuffer hashes = ByteBuffer.wrap(puzzleHashes.array().clone());
        boolean ofVariants =
                field.equals(CanonicalSolution.FORM) && results.records().hasVariants();
        for (int slot = 0; slot < size; slot++) {
            String form = forms.get(slot);
            if (form.isEmpty() && ofVariants && results.status(slot) == Status.UNIQUE) {
                form = results.solutionText(slot);
            }
            if (!form.isEmpty()) {
                PuzzleHash.of(form).putInto(hashes.position(slot * PuzzleHash.BYTES));
            }
        }
        return hashes.array();
    }

    private void addVerdicts() {
        long[] statuses = new long[size];
        long[] clues = new long[size];
        long[] guesses = new long[size];
        long[] sides = new long[size];
        for (int slot = 0; slot < size; slot++) {
            Status status = results.status(slot);
            boolean readable = status != Status.UNREADABLE;
            statuses[slot] = status.ordinal();
            clues[slot] = readable ? results.clues(slot) : CodeRange.ABSENT;
            guesses[slot] = readable ? results.guesses(slot) : CodeRange.ABSENT;
            sides[slot] = readable ? results.side(slot) : CodeRange.ABSENT;
        }
        sections.addBytes(VERDICTS, results.verdicts().pack());
        sections.addBytes(FAILURE, results.failure().getBytes(UTF_8));
        addCodes(VerdictFields.STATUS, statuses);
        addCodes(VerdictFields.CLUES, clues);
        addCodes(VerdictFields.GUESSES, guesses);
        addCodes(VerdictFields.SIZE, sides);
    }

    /** A supplied solution that is right is the one found, and is left out. */
    private void addRecords() {
        TextColumn supplied = results.records().suppliedSolutions();
        TextColumn differing = new TextColumn();
        if (supplied.extent() > 0) {
            long[] checks = new long[size];
            for (int slot = 0; slot < size; slot++) {
                SolutionCheck check = results.solutionCheck(slot).orElse(null);
                checks[slot] = check == null ? CodeRange.ABSENT : check.ordinal();
                differing.set(slot, check == SolutionCheck.RIGHT ? "" : supplied.get(slot));
            }
            addCodes(VerdictFields.SOLUTION_CHECK, checks);
        }
        RecordSections.write(results.records(), differing, sections);
    }

    private void addVariants() {
        TextColumn solutions = new TextColumn();
        TextColumn details = new TextColumn();
        TextColumn ruleNames = new TextColumn();
        for (int slot = 0; results.records().hasVariants() && slot < size; slot++) {
            VariantPuzzle puzzle = results.records().variant(slot).orElse(null);
            if (puzzle != null) {
                count(VerdictFields.RULE, Tally.ANY_VARIANT, 1);
                solutions.set(slot, results.solutionText(slot));
                details.set(slot, results.status(slot) == Status.UNIQUE ? "" : results.detail(slot));
                ruleNames.set(slot, String.join(",", puzzle.rules().names()));
            }
        }
        sections.addTexts(VARIANT_SOLUTIONS, solutions);
        sections.addTexts(VARIANT_DETAILS, details);
        sections.addTexts(RULE_NAMES, ruleNames);
        countLabels(VerdictFields.RULE, ruleNames);
    }

    private void addIndexOf(Field field, TextColumn texts) {
        if (field.isCoded()) {
            long[] codes = new long[size];
            Arrays.setAll(codes, slot -> texts.get(slot).isEmpty() ? CodeRange.ABSENT : field.code(texts.get(slot)));
            addCodes(field, codes);
        } else if (field.isCounted()) {
            countLabels(field, texts);
        }
    }

    private void addCodes(Field field, long[] codes) {
        sections.addCodes(CODES + field.name(), codes);
        int[] small = new int[Tally.EXACT_CODES];
        for (long code : codes) {
            if (code >= small.length) {
                countCode(field, code, 1);
            } else if (code != CodeRange.ABSENT) {
                small[(int) code]++;
            }
        }
        for (int code = 0; code < small.length; code++) {
            if (small[code] > 0) {
                countCode(field, code, small[code]);
            }
        }
    }

    private void countCode(Field field, long code, long times) {
        boolean binned = field.kind() == Field.Kind.NUMBER;
        count(field, binned ? String.valueOf(Tally.bin(field, code).least()) : field.value(code), times);
    }

    private void countLabels(Field field, TextColumn texts) {
        for (int slot = 0; slot < texts.extent(); slot++) {
            field.labelsIn(texts.get(slot)).forEach(label -> count(field, label, 1));
        }
    }

    private void count(Field field, String value, long times) {
        counts.computeIfAbsent(field.name(), first -> new TreeMap<>()).merge(value, times, Long::sum);
    }
}
