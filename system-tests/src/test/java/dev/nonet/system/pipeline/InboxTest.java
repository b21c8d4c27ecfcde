package dev.nonet.system.pipeline;

import static dev.nonet.system.pipeline.Api.eventually;
import static dev.nonet.testkit.Samples.A;
import static dev.nonet.testkit.Samples.B;
import static dev.nonet.testkit.Samples.C;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.testkit.Samples;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InboxTest {
    @TempDir
    static Path folder;

    static Pipeline pipeline;
    static Api api;
    static Path inbox;

    @BeforeAll
    static void start() throws IOException {
        pipeline = Pipeline.running(folder);
        api = pipeline.api();
        inbox = pipeline.inbox();
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void aFileUnderWrongSettingsIsNamedAsWaitingUntilTheyAreMended() throws IOException {
        Path settings = pipeline.drop("held/nonet.properties", "with=magic\n");
        pipeline.drop("held/patient.txt", "# held back\n" + A + "\n");

        eventually(
                () -> Invocation.of("status", "--url", api.url()).out(),
                page -> page.contains("Waiting     1 file: patient.txt\n") && page.contains("'magic'"));

        Files.writeString(settings, "with=structure\n");
        api.awaitState("patient.txt", "done");
        eventually(() -> api.json("stats").get("names_waiting"), JsonNode::isEmpty);
    }

    @Test
    void aDroppedFileIsSolvedArchivedAndExportedAsSolveWouldPrintIt() throws IOException {
        String content = "# a comment\r\n" + Samples.lines(1, 17_000) + "12345\n" + Samples.CLASHING + "\n" + A;
        Path dropped = pipeline.drop("list.txt", content);

        String id = api.awaitState("list.txt", "done");

        assertThat(dropped).doesNotExist();
        assertThat(inbox.resolve("done/list.txt")).hasContent(content);
        assertThat(api.json("collections/" + id).get("counts").toString())
                .isEqualTo(
                        "{\"unique\":17001,\"multiple\":0,\"unsolvable\":0,\"invalid\":1,\"unreadable\":1,\"gave_up\":0}");
        assertThat(api.text("collections/" + id + "/export?format=csv"))
                .isEqualTo(Invocation.withInput(content, "solve", "--format", "csv")
                        .out());
    }

    @Test
    void newContentUnderAKnownNameIsANewCollectionAndOldContentIsARepeat() throws IOException {
        pipeline.drop("a.txt", A + "\n");
        api.awaitState("a.txt", "done");
        pipeline.drop("a.txt", B + "\n");
        eventually(() -> Files.exists(inbox.resolve("done/a (2).txt")), moved -> moved);
        pipeline.drop("a.txt", B + "\n");

        JsonNode repeat =
                api.awaitCollection("a.txt", found -> found.get("repeat").asBoolean());
        api.awaitState("a.txt", "done");

        assertThat(api.collections("a.txt")).hasSize(2);
        assertThat(api.column(repeat.get("id").asText(), "", "puzzle")).containsExactly(B);
        eventually(() -> Files.exists(inbox.resolve("done/a (3).txt")), moved -> moved);
        assertThat(inbox.resolve("done/a.txt")).hasContent(A + "\n");
    }

    @Test
    void aFileCutInTheMiddleOfAPuzzleIsGivenTimeToBeFinished() throws Exception {
        Path file = pipeline.drop("paused.txt", A + "\n" + B.substring(0, 40));
        Thread.sleep(Pipeline.SETTLE_TIME.multipliedBy(4).toMillis());
        Files.writeString(file, B.substring(40) + "\n" + C + "\n", APPEND);

        String id = api.awaitState("paused.txt", "done");

        assertThat(api.column(id, "", "puzzle")).containsExactly(A, B, C);
        assertThat(api.collections("paused.txt")).hasSize(1);
    }

    @Test
    void aFileThatGrowsAfterItWasTakenEndsAsOneWholeCollection() throws IOException {
        try (OutputStream writer = Files.newOutputStream(inbox.resolve("growing.txt"))) {
            writer.write((C + "\n").getBytes(UTF_8));
            api.awaitState("growing.txt", "done");
            writer.write((B + "\n" + A + "\n").getBytes(UTF_8));
        }

        String id = api.awaitCollection(
                        "growing.txt", found -> found.get("total").asInt() == 3)
                .get("id")
                .asText();
        api.awaitState(id, "done");

        assertThat(api.column(id, "", "puzzle")).containsExactly(C, B, A);
        assertThat(api.collections("growing.txt")).hasSize(1);
        assertThat(inbox.resolve("done/growing.txt")).hasContent(C + "\n" + B + "\n" + A + "\n");
    }

    @Test
    void aRefusedFileGoesToFailedWithTheReasonThatSolveGives() throws IOException {
        String pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:" + "a".repeat(64) + "\nsize 1234\n";
        pipeline.drop("sudoku.csv", pointer);

        String reason = api.json("collections/" + api.awaitState("sudoku.csv", "failed"))
                .get("reason")
                .asText();

        assertThat(reason).contains("LFS");
        assertThat(inbox.resolve("failed/sudoku.csv")).hasContent(pointer);
        assertThat(inbox.resolve("failed/sudoku.csv.reason.txt")).hasContent(reason);
        assertThat(Invocation.withInput(pointer, "solve").err()).contains(reason);
    }

    @Test
    void unfinishedFilesAndLinksAreLeftAlone() throws IOException {
        List<String> names = List.of(".hidden", "x.part", "x.TMP", "x.crdownload", "~$book.xlsx", ".git/config");
        for (String name : names) {
            pipeline.drop(name, Samples.lines(2, 1));
        }
        Path outside = Files.writeString(
                Files.createDirectories(folder.resolve("outside")).resolve("private.txt"), A + " \n");
        Files.createSymbolicLink(inbox.resolve("link.txt"), outside);
        Files.createSymbolicLink(inbox.resolve("linked-folder"), outside.getParent());
        pipeline.drop("z-last.txt", Samples.lines(3, 1));

        api.awaitState("z-last.txt", "done");

        names.forEach(name -> assertThat(inbox.resolve(name)).exists());
        assertThat(inbox.resolve("link.txt")).isSymbolicLink();
        assertThat(api.text("collections")).doesNotContain("private.txt", "link.txt", "x.part");
    }

    @Test
    void theTopFolderChoosesTheAnalysesAndTheArchiveKeepsFolders() throws IOException {
        pipeline.drop("rating+canonical/june/rated.txt", Samples.lines(4, 70));

        String id = api.awaitState("rated.txt", "done");

        assertThat(api.column(id, "", "er")).hasSize(70).doesNotContain("null");
        assertThat(api.column(id, "", "canonical").stream().distinct()).hasSize(3);
        assertThat(inbox.resolve("done/rating+canonical/june/rated.txt")).exists();
    }

    @Test
    void aFolderNamedLikeAnArchivedFileIsArchivedOnceBesideIt() throws IOException {
        pipeline.drop("july", Samples.lines(41, 1));
        api.awaitState("july", "done");
        pipeline.drop("july/first.txt", Samples.lines(42, 1));
        pipeline.drop("july/second.txt", Samples.lines(43, 1));

        api.awaitState("first.txt", "done");
        api.awaitState("second.txt", "done");

        assertThat(inbox.resolve("done/july")).isRegularFile();
        assertThat(inbox.resolve("done/july (2)").toFile().list()).containsExactlyInAnyOrder("first.txt", "second.txt");
    }

    @Test
    void namesThatTheLocaleCannotSpellOrThatFillTheLimitAreArchived() throws IOException {
        List<String> encoded = List.of("M%C3%BCller%20%23%25%0A'%22.txt", "latin-%FC.txt", "n".repeat(251) + ".txt");
        for (int round = 1; round <= 2; round++) {
            for (String name : encoded) {
                Files.writeString(Path.of(URI.create(inbox.toUri() + name)), Samples.lines(name.length(), round));
            }
            for (String name : encoded) {
                eventually(() -> Files.exists(Path.of(URI.create(inbox.toUri() + name))), stillThere -> !stillThere);
            }
        }

        api.awaitCollection("Müller #%\n'\".txt", found -> found.get("stored").asInt() == 2);
        encoded.forEach(name -> assertThat(Path.of(URI.create(inbox.toUri() + "done/" + name)))
                .hasContent(Samples.lines(name.length(), 1)));
    }

    @Test
    void manySmallFilesAtOnceAreAllSolved() throws IOException {
        int count = Integer.getInteger("inbox.files", 200);
        long before = api.json("stats").at("/totals/states/done").asLong();
        for (int file = 0; file < count; file++) {
            pipeline.drop("many/" + file + ".txt", Samples.lines(1000 + file, 2));
        }

        eventually(() -> api.json("stats").at("/totals/states/done").asLong(), done -> done >= before + count);

        try (var archived = Files.list(inbox.resolve("done/many"))) {
            assertThat(archived).hasSize(count);
        }
    }

    @Test
    void pencilMarksKeepTheirEliminations() throws IOException {
        StringBuilder marks = new StringBuilder();
        Samples.AMBIGUOUS
                .chars()
                .forEach(given -> marks.append(
                        given == '.' ? "123456789" : "123456789".replaceAll("[^" + (char) given + "]", ".")));
        marks.setCharAt(2 * 9 + 4, '.'); // Without a 5 in r1c3, one solution is left.
        pipeline.drop("marks.txt", marks + "\n");

        String id = api.awaitState("marks.txt", "done");

        assertThat(api.column(id, "", "puzzle")).containsExactly(marks.toString());
        assertThat(api.column(id, "status=unique", "solution")).containsExactly(Samples.A_SOLVED);
        assertThat(api.json("puzzles/" + marks).at("/results/0/collection").asText())
                .isEqualTo(id);
    }
}
