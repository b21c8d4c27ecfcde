package dev.nonet.formats.internal.document;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.MARKS;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.cells;
import static dev.nonet.formats.SampleFiles.grid;
import static dev.nonet.formats.SampleFiles.nested;
import static dev.nonet.formats.SampleFiles.rows;
import static dev.nonet.formats.SampleFiles.zeros;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.nonet.formats.Read;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    static Stream<UnaryOperator<String>> values() {
        return Stream.of(
                puzzle -> "'" + puzzle + "'",
                puzzle -> nested(puzzle, "0"),
                puzzle -> nested(puzzle, "null"),
                puzzle -> nested(puzzle, "''").replaceAll("\\d", "'$0'"),
                puzzle -> "[" + cells(puzzle, ",", "0") + "]",
                puzzle -> "['" + String.join("','", rows(puzzle)) + "']",
                puzzle -> "'Solve this, please:\\n"
                        + grid(puzzle, row -> cells(row, " ", "?")).replace("\n", "\\n") + "Answer:'",
                puzzle ->
                        nested(puzzle, "{'value':null,'given':false}").replaceAll("\\d", "{'value':$0,'given':true}"));
    }

    @ParameterizedTest
    @MethodSource("values")
    void puzzlesAreFoundInDocumentsOfAnyShape(UnaryOperator<String> value) {
        assertThat(read(value.apply(A).startsWith("'") ? "[" + value.apply(A) + "]" : value.apply(A))
                        .puzzles())
                .containsExactly(A);
        for (String shape : List.of(
                "[$1,$2]",
                "[\n  $1,\n  $2,\n]",
                "{'0':$1,'1':$2}",
                "{'easy':[$1],'hard':[$2]}",
                "{'version':1,'sha':'" + "0123456789abcdef".repeat(4)
                        + "','cases':[{'odd_key':$1,'rating':1.5},{'odd_key':$2}]}",
                "[{'id':1,'game':{'grid':$1,'date':'2024-01-31'}},{'id':2,'game':{'grid':$2}}]",
                "{'a':{'puzzle':$1},'b':{'puzzle':$2}}",
                "[['a',$1],['b',$2]]",
                "{'input':$1}\n{'input':$2}\n",
                "{\n'puzzle':$1\n}\n{\n'puzzle':$2\n}\n",
                "{'input':[{'role':'system','content':'Be brief'},{'role':'user','content':$1}]}\n{'input':$2}",
                "// exported\n[$1,$2]",
                "```json\n{'puzzles':[\n$1,\n$2\n]}\n```\n")) {
            String text = shape.replace("$1", value.apply(A)).replace("$2", value.apply(B));
            assertThat(read(text).puzzles()).as(text).containsExactly(A, B);
        }
    }

    @Test
    void aRecordKeepsItsNameSolutionAndOwnValues() {
        Read read = read("{'newboard':{'grids':[{'solution':" + nested(S, "") + ",'value':" + nested(A, "0")
                + ",'title':'Monday','by':{'name':'Ann'},'tags':['x',1],'score':2.50}],'results':1}}");
        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.names()).containsExactly("Monday");
        assertThat(read.solutions()).containsExactly(S);
        assertThat(read.get(0).fields())
                .containsExactly(entry("by.name", "Ann"), entry("tags", "[x,1]"), entry("score", "2.50"));
    }

    @Test
    void aTableMayBeStoredByColumn() {
        for (String shape : List.of(
                "{'solutions':['$S',null],'puzzles':['$A','$B'],'level':[1,2]}",
                "{'puzzle':{'0':'$A','1':'$B'},'solution':{'0':'$S','1':''},'level':{'0':1,'1':2}}")) {
            Read read = read(shape.replace("$A", A).replace("$B", B).replace("$S", S));
            assertThat(read.puzzles()).containsExactly(A, B);
            assertThat(read.solutions()).containsExactly(S, "");
            assertThat(read.get(1).fields()).containsEntry("level", "2");
        }
    }

    @Test
    void keysNameTheirPuzzlesInTheOrderOfTheFile() {
        assertThat(read("{'10':'" + A + "','2':'" + S + "','1':'" + B + "'}").names())
                .containsExactly("10", "1");
        assertThat(read("{'monday':'" + A + "'}").names()).containsExactly("monday");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id':9,'puzzle':'123'}",
                "{'id':9,'puzzle':null}",
                "{'id':9}",
                "{'puzzle':'$80','solution':'$S'}",
                "{'puzzle':[[1,2,3]]}"
            })
    void aDamagedRecordIsUnreadableWhereverItStands(String damaged) {
        for (int place = 0; place <= 2; place++) {
            List<String> items = new ArrayList<>(List.of("{'puzzle':'" + A + "'}", "{'puzzle':'" + B + "'}"));
            List<String> expected = new ArrayList<>(List.of(A, B));
            items.add(place, damaged.replace("$80", C.substring(1)).replace("$S", S));
            expected.add(place, UNREADABLE);
            assertThat(read(items.toString()).puzzles()).isEqualTo(expected);
            assertThat(read(String.join("\n", items)).puzzles()).isEqualTo(expected);
        }
    }

    @Test
    void aTitleAboveJsonLinesDeclaresTheirRules() {
        assertThat(read("# Sudoku X\n" + ("{'puzzle':'" + A + "'}\n").repeat(2)).puzzles())
                .containsExactly(A + " diagonal", A + " diagonal");
    }

    @Test
    void anEmptyObjectIsPassedOverAsAnEmptyRowIs() {
        Read read = read("[{'puzzle':'" + A + "'},{}]");
        assertThat(read.puzzles()).containsExactly(A);
        assertThat(read.report().linesPassedOver()).isEqualTo(1);
    }

    @Test
    void aBrokenLineOfJsonLinesSpoilsNoOther() {
        String broken = "{'puzzle':'" + C.substring(0, 30) + "\n";
        String whole = "{'puzzle':'" + A + "'}\n";
        assertThat(read(broken + whole + broken + whole).puzzles()).containsExactly(UNREADABLE, A, UNREADABLE, A);
    }

    @Test
    void aGridThatLostACellOrARowIsUnreadable() {
        String grid = nested(A, "0");
        Read read = read(
                "[" + grid.replace("[6,3,", "[6,") + "," + grid.replaceFirst("\\[6[^]]*],", "") + "," + grid + "]");
        assertThat(read.puzzles()).containsExactly(UNREADABLE, UNREADABLE, A);
        assertThat(read.get(0).problem()).isEqualTo("row 1 has 8 cells where 9 are needed");
    }

    @Test
    void digitsFromZeroToEightAreNeverReadWithCluesMissing() {
        StringBuilder lowered = new StringBuilder();
        A.chars().forEach(cell -> lowered.append((char) (cell == '.' ? cell : cell - 1)));
        assertThat(Read.refusal("[" + cells(lowered.toString(), ",", "null") + "]"))
                .contains("0 to 8");
        assertThat(Read.refusal("[" + cells(lowered.toString(), ",", "-1") + "]"))
                .contains("0 to 8");
    }

    @Test
    void listsOfCandidatesAreToldFromListsOfGrids() {
        assertThat(read(nested(A, "x").replaceAll("\\d", "[$0]").replace("x", "[2,3,4,5,6,7,8]"))
                        .puzzles())
                .containsExactly(MARKS);
        assertThat(read(Collections.nCopies(9, nested(S, "")).toString()).puzzles())
                .hasSize(9)
                .containsOnly(S);
        assertThat(read(Collections.nCopies(81, "'" + A + "'").toString()).puzzles())
                .hasSize(81)
                .containsOnly(A);
    }

    @Test
    void aDocumentTooLargeToHoldIsReadTheSame() {
        String record = "{'puzzle':'" + zeros(A) + "','meta':{'level':3}},{'id':1},";
        Read read = read("{'about':'big','sets':[{'items':[" + record.repeat(10_000) + "]}],'last':'" + B + "'}");
        assertThat(read.records()).hasSize(20_001);
        assertThat(read.puzzles().subList(19_998, 20_001)).containsExactly(A, UNREADABLE, B);
        assertThat(read.report().columns()).containsExactly("meta.level");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 81, 100, 30_000})
    void columnsOfAnyLengthArePaired(int rows) {
        String solutions = Collections.nCopies(rows, "'" + S + "'").toString();
        String puzzles = "[" + ("'" + A + "',").repeat(rows - 1) + "'" + B + "']";
        String levels =
                IntStream.range(0, rows).mapToObj(row -> row % 10).toList().toString();
        for (String text : List.of(
                "{'level':" + levels + ",'puzzles':" + puzzles + ",'solutions':" + solutions + ",'by':'Ann'}",
                "{'v':1,'set':{'targets':" + solutions + ",'inputs':" + puzzles + ",'level':" + levels + "}}")) {
            Read read = read(text);
            assertThat(read.solutions()).hasSize(rows).containsOnly(S);
            assertThat(read.puzzles()).endsWith(A, B);
            assertThat(read.get(rows - 1).fields()).containsExactly(entry("level", String.valueOf((rows - 1) % 10)));
        }
    }

    @Test
    void aLargeDataFrameOfGridsIsPaired() {
        UnaryOperator<String> column = grid -> IntStream.range(0, 1500)
                .mapToObj(row -> "'" + row + "':" + nested(grid, "0"))
                .collect(Collectors.joining(",", "{", "}"));
        Read read = read("{'puzzle':" + column.apply(A) + ",'solution':" + column.apply(S) + "}");
        assertThat(read.puzzles()).hasSize(1500).containsOnly(A);
        assertThat(read.solutions()).containsOnly(S);
    }

    @Test
    void largeListsThatAreNoTableKeepTheirOrder() {
        String easy = ("'" + A + "',").repeat(30_000);
        String hard = ("'" + B + "',").repeat(30_000);
        String tooLarge = "[" + ("{'puzzle':'" + C + "'},").repeat(30_000) + "],";
        List<String> expected = Stream.of(A, B, C, B)
                .flatMap(puzzle -> Collections.nCopies(30_000, puzzle).stream())
                .toList();
        assertThat(read("{'easy':[" + easy + "],'hard':[" + hard + tooLarge + hard + "]}")
                        .puzzles())
                .isEqualTo(expected);
    }

    @Test
    void aVariantDeclaredBesideALargeListIsNeverIgnored() {
        for (String item : List.of("'" + A + "',", "{'puzzle':'" + A + "'},")) {
            assertThat(read("{'rules':['diagonal'],'puzzles':[" + item.repeat(30_000) + "]}")
                            .puzzles())
                    .hasSize(30_000)
                    .containsOnly(A + " diagonal");
            assertThat(refusal("{'puzzles':[" + item.repeat(30_000) + "],'variant':'killer'}"))
                    .contains("killer");
        }
    }

    @Test
    void answersInAListAreKnownByTheirPlace() {
        String wrong = S.replace('1', '2');
        for (String shape : List.of(
                "['$A','$S','$A','$W','$A','$S']",
                "{'puzzles':['$A','$A','$A'],'predictions':['$S','$W','$S']}",
                "{'puzzles':{'a':'$A','b':'$A','c':'$A'},'solutions':{'c':'$S','b':'$W','a':'$S'}}",
                "[{'messages':[{'content':'$A'},{'content':'$S'}]},{'messages':[{'content':'$A'},{'content':'$W'}]},"
                        + "{'question':'$A','answer':'$S','metadata':{'puzzle':'$A'}}]")) {
            Read read = read(shape.replace("$A", A).replace("$S", S).replace("$W", wrong));
            assertThat(read.solutions()).as(shape).containsExactly(S, wrong, S);
        }
    }

    @Test
    void puzzlesMayBeTheKeys() {
        Read read = read("{'" + A + "':'" + S + "','" + B + "':null,'" + C + "':{'puzzle':'" + C + "'}}");
        assertThat(read.puzzles()).containsExactly(A, B, C);
        assertThat(read.solutions()).containsExactly(S, "", "");
        assertThat(read("{'" + A + "':1.5,'" + B + "':7.2}").get(1).fields()).containsExactly(entry("value", "7.2"));
    }

    @Test
    void variantsAndOtherSizesAreReadAndBrokenDocumentsAreRefusedByCause() {
        assertThat(read("{'grid':" + nested(A, "null") + ",'diagonal':true}").puzzles())
                .containsExactly(A + " diagonal");
        assertThat(refusal("{'puzzles':['" + A + "'],'variant':'Killer'}")).contains("killer");
        assertThat(read("{'grid':" + nested(A, "null") + ",'diagonal':false,'cages':[],'symmetry':'diagonal'}")
                        .puzzles())
                .containsExactly(A);
        assertThat(read("[[0,2,0,0],[4,3,0,2],[3,4,0,1],[0,0,0,4]]").puzzles())
                .containsExactly(".2..43.234.1...4 boxes=2x2");
        assertThat(read("{'input':'0200\\n4302\\n3401\\n0004'}\n".repeat(2)).puzzles())
                .containsOnly(".2..43.234.1...4 boxes=2x2");
        assertThat(refusal("[\n'" + A + "',\n'" + B)).isEqualTo("line 3: the JSON is cut short");
        assertThat(refusal("{'a':1 'b':2}")).contains("not valid JSON");
        assertThat(refusal("{'name':'package','version':'1.0'}")).contains("no 9x9 puzzle");
    }

    private static Read read(String json) {
        return Read.of(json.replace('\'', '"'));
    }

    private static String refusal(String json) {
        return Read.refusal(json.replace('\'', '"'));
    }
}
