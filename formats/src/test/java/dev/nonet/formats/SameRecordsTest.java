package dev.nonet.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.core.variant.Rules;
import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.table.CsvText;
import dev.nonet.testkit.RandomPuzzles;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

/** The same table as CSV, JSON, JSON Lines, a workbook and Parquet gives the records that it was made of. */
class SameRecordsTest {
    private static final List<String> WORDS =
            List.of("Müller", "a, \"b\"", "=1+1", "佐藤", "it's", "7.5", "two\nlines", "");
    private static final List<String> OTHER_RULES = List.of("diagonal", "anti-knight", "windoku");
    private static final String SMALL_SOLUTION = "1234341221434321";

    /** @param puzzle with its rules; empty if it is unreadable */
    private record Result(String name, String puzzle, String solution, Map<String, String> own) {}

    private final Random random = new Random(Long.getLong("nonet.seed", 1));
    private final RandomPuzzles puzzles = new RandomPuzzles(random.nextLong());

    @Test
    void everyFormGivesTheSameRecords() throws IOException, SQLException {
        for (int trial = Integer.getInteger("nonet.trials", 12); trial > 0; trial--) {
            String puzzleKey = pick(List.of("puzzle", "quizzes", "question", "aufgabe"));
            String answerKey = pick(List.of("solution", "answer", "prediction", "model_output", "fertig"));
            List<String> header = new ArrayList<>(List.of("name", puzzleKey, answerKey, "remark", "rules"));
            List<Map<String, String>> rows = new ArrayList<>();
            List<Result> expected = new ArrayList<>();
            int count = 2 + random.nextInt(40);
            int sound = random.nextInt(Math.min(count, 10));
            for (int row = 0; row < count; row++) {
                rows.add(row(puzzleKey, answerKey, row == sound, expected));
            }
            Collections.shuffle(header, random);
            List<List<String>> table = rows.stream()
                    .map(row -> header.stream().map(row::get).toList())
                    .toList();
            Map<String, byte[]> forms = Map.of(
                    "CSV", csv(header, table).getBytes(UTF_8),
                    "JSON Lines", objects(header, table, "\n").getBytes(UTF_8),
                    "JSON", ("[" + objects(header, table, ",") + "]").getBytes(UTF_8),
                    "xlsx", workbook(header, table),
                    "Parquet", parquet(header, table));
            for (Map.Entry<String, byte[]> form : forms.entrySet()) {
                assertThat(read(form.getValue()))
                        .as("%s of%n%s", form.getKey(), csv(header, table))
                        .isEqualTo(expected);
            }
        }
    }

    private Map<String, String> row(String puzzleKey, String answerKey, boolean sound, List<Result> expected) {
        boolean small = !sound && random.nextInt(6) == 0;
        String solution = small ? SMALL_SOLUTION : puzzles.solvedGrid();
        String cells = IntStream.range(0, solution.length())
                .mapToObj(cell -> cell % 7 == 0 || random.nextInt(3) == 0 ? solution.substring(cell, cell + 1) : ".")
                .collect(joining());
        String rules = small ? "boxes=2x2" : random.nextInt(5) == 0 ? pick(OTHER_RULES) : "";
        int half = solution.length() / 2;
        String answer = sound
                ? solution
                : pick(List.of(
                        solution,
                        solution.replace('1', '2'),
                        solution.substring(0, half + 3),
                        solution.substring(0, half) + cells.substring(half),
                        "I cannot solve this one.",
                        ""));
        boolean damaged = !sound && !small && random.nextInt(8) == 0;
        String name = pick(WORDS);
        Map<String, String> own = new HashMap<>(Map.of("remark", pick(WORDS), "rules", rules));
        Map<String, String> row = new HashMap<>(own);
        own.values().removeIf(String::isEmpty);
        String puzzle =
                VariantPuzzle.of(Rules.parse(small ? 4 : 9, rules), cells).toString();
        expected.add(new Result(name, damaged ? "" : puzzle, answer, own));
        String written = random.nextBoolean() ? cells : SampleFiles.zeros(cells);
        row.putAll(Map.of("name", name, puzzleKey, damaged ? written.substring(1) : written, answerKey, answer));
        return row;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<Result> read(byte[] file) throws IOException {
        List<Result> results = new ArrayList<>();
        new PuzzleReader(7).read(new ByteArrayInputStream(file), batch -> {
            for (int slot = 0; slot < batch.size(); slot++) {
                PuzzleRecord record = batch.get(slot);
                String puzzle = batch.variant(slot)
                        .map(Object::toString)
                        .orElse(record.puzzle().map(Object::toString).orElse(""));
                results.add(new Result(record.name(), puzzle, record.suppliedSolution(), record.fields()));
            }
        });
        return results;
    }

    private static String csv(List<String> header, List<List<String>> table) {
        return String.join(",", header) + "\n"
                + table.stream()
                        .map(row -> row.stream().map(CsvText::cell).collect(joining(",")))
                        .collect(joining("\n"));
    }

    private static String objects(List<String> header, List<List<String>> table, String between) {
        return table.stream()
                .map(row -> IntStream.range(0, header.size())
                        .mapToObj(at -> json(header.get(at)) + ":" + json(row.get(at)))
                        .collect(joining(",", "{", "}")))
                .collect(joining(between));
    }

    private static String json(String text) {
        return text.isEmpty() ? "null" : '"' + text.replace("\"", "\\\"").replace("\n", "\\n") + '"';
    }

    private static byte[] workbook(List<String> header, List<List<String>> table) {
        return Packed.bytes(out -> {
            try (Workbook book = new Workbook(out, "test", "1.0")) {
                Worksheet sheet = book.newWorksheet("Sheet1");
                for (int row = 0; row <= table.size(); row++) {
                    for (int column = 0; column < header.size(); column++) {
                        sheet.value(row, column, (row == 0 ? header : table.get(row - 1)).get(column));
                    }
                }
            }
        });
    }

    private static byte[] parquet(List<String> header, List<List<String>> table) throws IOException, SQLException {
        String values = table.stream()
                .map(row -> row.stream()
                        .map(text -> "'" + text.replace("'", "''") + "'")
                        .collect(joining(",", "(", ")")))
                .collect(joining(","));
        return ParquetFiles.of("FROM (VALUES " + values + ") AS t(" + String.join(",", header) + ")");
    }
}
