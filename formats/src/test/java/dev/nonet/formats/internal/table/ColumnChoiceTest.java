package dev.nonet.formats.internal.table;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.zeros;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.nonet.formats.Read;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.RefusedFileException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Columns and keys are chosen by one rule, so each case is put in each form. */
class ColumnChoiceTest {
    private static final String WRONG = S.replace('1', '2');

    enum Form {
        CSV,
        JSON,
        JSON_LINES,
        XML;

        /** The first row is the header. An empty cell is left out of a document. */
        String of(String... rows) {
            String[] keys = rows[0].split(",", -1);
            Stream<String> records = Stream.of(rows).skip(1).map(row -> {
                String[] cells = row.split(",", -1);
                return IntStream.range(0, keys.length)
                        .filter(at -> !cells[at].isEmpty())
                        .mapToObj(at -> (this == XML ? "%s='%s'" : "\"%s\":\"%s\"").formatted(keys[at], cells[at]))
                        .collect(joining(
                                this == XML ? " " : ",", this == XML ? "<game " : "{", this == XML ? "/>" : "}"));
            });
            return switch (this) {
                case CSV -> String.join("\n", rows);
                case JSON -> records.collect(joining(",", "[", "]"));
                case JSON_LINES -> records.collect(joining("\n"));
                case XML -> records.collect(joining("", "<games>", "</games>"));
            };
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSecondColumnOfPuzzlesMustBeChosenBetween(Form form) throws IOException {
        String file = form.of("day,puzzle,bonus", "1," + A + "," + B, "2," + B + ",", "3," + A + "," + C);

        assertThat(Read.refusal(file)).contains("'puzzle'", "'bonus'", "--puzzle-column");
        assertThat(read(file, "puzzle_column", "Bonus").puzzles()).containsExactly(B, UNREADABLE, C);
        assertThat(read(file, "puzzle_column", "puzzle").puzzles()).containsExactly(A, B, A);
    }

    @ParameterizedTest
    @EnumSource
    void aSecondPuzzleFarDownTheFileIsNoticed(Form form) {
        List<String> rows = new ArrayList<>(List.of("puzzle,bonus"));
        rows.addAll(Collections.nCopies(100, A + ","));
        rows.add(A + "," + B);
        assertThat(Read.refusal(form.of(rows.toArray(String[]::new)))).contains("'bonus'");
    }

    @ParameterizedTest
    @EnumSource
    void thePuzzleAgainInAnotherGuiseIsNoSecondPuzzle(Form form) {
        String begun = S.substring(0, 20) + A.substring(20);
        String mask = A.replaceAll("\\d", "1").replace('.', '0');
        Read read =
                Read.of(form.of("question,prompt,state,given,minlex", String.join(",", A, zeros(A), begun, mask, B)));

        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.solutions()).containsExactly("");
        assertThat(read.report().notes()).anyMatch(note -> note.contains("'minlex' are kept as text"));
    }

    @ParameterizedTest
    @EnumSource
    void ofTwoColumnsOfSolutionsTheCheckedOneIsNamed(Form form) throws IOException {
        String file = form.of("puzzle,prediction,solution", A + "," + WRONG + "," + S, A + ",no idea,", A + ",," + S);

        Read read = Read.of(file);
        assertThat(read.solutions()).containsExactly(S, "", S);
        assertThat(read.report().notes()).singleElement().asString().contains("'solution'", "'prediction'");
        Read chosen = read(file, "solution_column", "prediction");
        assertThat(chosen.solutions()).containsExactly(WRONG, "no idea", "");
        assertThat(chosen.get(0).fields()).containsExactly(entry("solution", S));
        assertThat(chosen.report().notes()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void anAnswerIsKnownByItsPlace(Form form) {
        String unfinished = S.substring(0, 40) + A.substring(40);
        assertThat(Read.of(form.of("task,mine", A + ",Sorry", A + "," + unfinished, A + "," + S, A + ",6348"))
                        .solutions())
                .containsExactly("Sorry", unfinished, S, "6348");
        assertThat(Read.of(form.of("puzzle,prediction", A + ",I give up")).solutions())
                .containsExactly("I give up");
        assertThat(Read.of(form.of("puzzle,solved,solution_time", A + ",true,12 seconds on a slow day"))
                        .solutions())
                .containsExactly("");
    }

    @ParameterizedTest
    @EnumSource
    void aColumnThatIsNotThereIsRefusedByName(Form form) {
        for (String option : List.of("puzzle_column", "solution_column")) {
            assertThatThrownBy(() -> read(form.of("id,puzzle", "1," + A, "2," + B), option, "typo"))
                    .isInstanceOf(RefusedFileException.class)
                    .hasMessageContainingAll("'typo'", "id");
        }
    }

    @Test
    void listsAndNestedKeysCanBeNamed() throws IOException {
        String lists = "{'easy':['%s'],'hard':['%s','%s'],'mine':['no','%s']}".formatted(C, B, A, S);
        assertThat(read(lists, "puzzle_column", "easy").puzzles()).containsExactly(C);
        assertThat(read(lists, "puzzle_column", "hard").solutions()).containsExactly("no", S);
        String nested = "{'set':[{'a':{'grid':'%s'},'b':{'grid':'%s'}}]}".formatted(A, B);
        assertThat(read(nested, "puzzle_column", "b.grid").puzzles()).containsExactly(B);
    }

    @Test
    void aFileWithoutColumnsSaysThatTheOptionWasNotUsed() throws IOException {
        assertThat(read(A, "solution_column", "answer").report().notes())
                .containsExactly("--solution-column: not used, as the file has no named columns");
    }

    private static Read read(String file, String option, String value) throws IOException {
        return Read.attempt(file.getBytes(UTF_8), 3, ReadOptions.of(Map.of(option, value)));
    }
}
