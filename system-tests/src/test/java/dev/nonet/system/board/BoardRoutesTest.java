package dev.nonet.system.board;

import static dev.nonet.system.board.BoardPage.PUZZLE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.nonet.core.Puzzle;
import dev.nonet.core.game.GameText;
import dev.nonet.formats.write.PuzzleFormat;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BoardRoutesTest {
    private static Pipeline pipeline;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        pipeline = new Pipeline(folder).startResults();
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void theSameRequestGetsTheSameAnswer() throws IOException {
        Map<String, Object> hint = Map.of("game", opened(), "move", "hint");
        Map<String, Object> generate = Map.of("move", "new", "level", "medium", "seed", 4);

        assertThat(ask("move", hint)).isEqualTo(ask("move", hint));
        assertThat(ask("move", hint).at("/hint/technique").asText()).isEqualTo("Hidden single");
        assertThat(ask("move", hint).at("/hint/scale").asText()).isEqualTo("SukakuExplainer 1.18");
        assertThat(ask("move", generate)).isEqualTo(ask("move", generate));
    }

    @Test
    void aMoveAgainstTheRulesIsAnAnswerAndNoError() throws IOException {
        JsonNode turn = ask("move", Map.of("game", opened(), "move", "take_back", "cell", 0));

        assertThat(turn.get("tone").asText()).isEqualTo("refused");
        assertThat(turn.get("game").asText()).isEqualTo(opened());
    }

    @ParameterizedTest
    @EnumSource
    void everyFormThatIsWrittenReadsBack(PuzzleFormat format) throws IOException {
        String text = ask("write", Map.of("game", opened(), "format", format.toString(), "content", "givens"))
                .get("text")
                .asText();

        Puzzle read =
                Puzzle.parse(Api.parse(post("read", text).body()).get("puzzle").asText());
        assertThat(read.givens()).hasToString(PUZZLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move         | ''                                        | 400 | not a JSON object
            move         | {                                         | 400 | not JSON
            move         | {}                                        | 400 | move: a string is needed
            move         | {"move": "dance"}                         | 400 | move: use one of
            move         | {"move": "place", "cell": 81, "digit": 1} | 400 | cell: use a whole number from 0 to 80
            move         | {"move": "place", "cell": 1, "digit": 0}  | 400 | digit: use a whole number from 1 to 9
            move         | {"move": "hint", "game": "x"}             | 400 | game: not a game
            move         | {"move": "open", "puzzle": "123"}         | 400 | puzzle: 3 cells where 81 are needed
            move         | {"move": "new", "level": "tricky"}        | 400 | level: use one of
            write        | {"format": "pdf"}                         | 400 | format: use one of
            read?index=0 | ''                                        | 400 | index
            read         | ''                                        | 422 | ''
            """)
    void badInputIsAProblemThatNamesTheCause(String route, String body, int status, String cause) {
        HttpResponse<String> response = post(route, body);

        assertThat(response.statusCode()).isEqualTo(status);
        assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith("application/problem+json");
        assertThat(Api.parse(response.body()).get("detail").asText()).contains(cause);
    }

    @Test
    void theReaderOfUploadsReadsForTheBoardToo() {
        String copiedFromASheet = "Monday\n"
                + PUZZLE.replaceAll("(.{9})", "$1\n")
                        .replaceAll("(.)(?!\n)", "$1\t")
                        .replace('.', '0');

        JsonNode found = Api.parse(post("read", copiedFromASheet).body());

        assertThat(found.get("puzzle").asText()).isEqualTo(PUZZLE);
        assertThat(found.get("name").asText()).isEqualTo("Monday");
    }

    @Test
    void anotherSizeOrRuleIsRefusedWithItsCause() {
        Map.of("1...\n..2.\n.3..\n...4\n", "4x4", "puzzle,rules\n" + PUZZLE + ",diagonal\n", "diagonal")
                .forEach((file, cause) -> {
                    HttpResponse<String> response = post("read", file);

                    assertThat(response.statusCode()).isEqualTo(422);
                    assertThat(response.body()).contains(cause);
                });
    }

    @Test
    void aBodyOfUnstatedLengthIsStillBounded() {
        Api api = pipeline.api();
        byte[] body = new byte[GameText.MOST_CHARACTERS + 20_000];

        HttpResponse<String> response = api.send(
                api.request("board/move").POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body))));

        assertThat(response.statusCode()).isEqualTo(413);
    }

    @Test
    void halfSentRequestsLockNobodyOutAndTheExcessIsRefused() throws IOException {
        URI server = URI.create(pipeline.api().url());
        String half = "POST /api/v1/board/move HTTP/1.1\r\nHost: " + server.getAuthority()
                + "\r\nContent-Length: 1000\r\n\r\n{";
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int client = 0; client < 300; client++) {
                stalled.add(new Socket(server.getHost(), server.getPort()));
                stalled.get(client).getOutputStream().write(half.getBytes(US_ASCII));
            }

            // The server takes them up in any order, and has them all once it has refused all but 128.
            List<Socket> refused = Api.eventually(() -> answered(stalled), some -> some.size() == 300 - 128);
            for (Socket client : refused) {
                assertThat(new String(client.getInputStream().readNBytes(12), US_ASCII))
                        .isEqualTo("HTTP/1.1 429");
            }
            assertThat(opened()).contains(PUZZLE);
            assertThat(answered(stalled)).as("only one more makes room").hasSizeLessThanOrEqualTo(refused.size() + 1);
        } finally {
            for (Socket client : stalled) {
                client.close();
            }
        }
    }

    private static List<Socket> answered(List<Socket> clients) {
        return clients.stream()
                .filter(client -> Uncheck.getAsInt(() -> client.getInputStream().available()) > 0)
                .toList();
    }

    private static String opened() throws IOException {
        return ask("move", Map.of("move", "open", "puzzle", PUZZLE)).get("game").asText();
    }

    private static JsonNode ask(String route, Map<String, Object> fields) throws IOException {
        HttpResponse<String> response = post(route, new ObjectMapper().writeValueAsString(fields));
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return Api.parse(response.body());
    }

    private static HttpResponse<String> post(String route, String body) {
        return pipeline.api().send(pipeline.api().request("board/" + route).POST(BodyPublishers.ofString(body)));
    }
}
