package dev.nonet.system.pipeline;

import static dev.nonet.testkit.Samples.A;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.results.http.HttpSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HttpSafetyTest {
    static final String TOKEN = "open sesame";

    @TempDir
    static Path folder;

    static Pipeline pipeline;
    static Api api;

    @BeforeAll
    static void start() throws IOException {
        pipeline = new Pipeline(folder)
                .startResults(new HttpSettings(
                        Pipeline.ANY_PORT, Optional.of(TOKEN), Optional.empty(), Set.of("nonet.example"), 1000));
        api = pipeline.api();
    }

    @AfterAll
    static void stop() {
        pipeline.close();
    }

    @Test
    void theApiNeedsTheTokenAndProbesDoNot() {
        assertThat(status(api.request("collections"))).isEqualTo(401);
        assertThat(status(api.request("collections").header("Authorization", "Bearer guess")))
                .isEqualTo(401);
        assertThat(status(signed("collections"))).isEqualTo(200);
        assertThat(status(api.request("/health"))).isEqualTo(200);
        assertThat(status(api.request("/metrics"))).isEqualTo(200);
    }

    @Test
    void theOpenPrefixLeadsNowhereElse() throws IOException {
        assertThat(raw("/assets/../api/v1/collections", "localhost", "")).doesNotContain("\"collections\":");
    }

    @Test
    void signingInGivesACookieThatScriptsCannotReadAndThatHidesTheToken() {
        assertThat(api.send(api.request("/")).headers().firstValue("Location").orElseThrow())
                .endsWith("/sign-in");
        assertThat(signIn("guess").headers().firstValue("Set-Cookie")).isEmpty();

        String cookie = signIn("open+sesame").headers().firstValue("Set-Cookie").orElseThrow();

        assertThat(cookie).contains("HttpOnly", "SameSite").doesNotContain("sesame");
        assertThat(status(api.request("collections").header("Cookie", cookie.substring(0, cookie.indexOf(';')))))
                .isEqualTo(200);
    }

    @Test
    void aForeignPageCannotReadUploadOrDelete() {
        for (String origin : new String[] {"http://elsewhere.example", "null", "http://127.0.0.1:1"}) {
            assertThat(status(signed("collections").header("Origin", origin))).isEqualTo(403);
            assertThat(status(signed("collections").header("Origin", origin).POST(BodyPublishers.ofString(A))))
                    .isEqualTo(403);
            assertThat(status(signed("collections/any").header("Origin", origin).DELETE()))
                    .isEqualTo(403);
        }
        assertThat(api.send(signed("collections").header("Origin", api.url())).body())
                .contains("\"collections\":[]");
    }

    @Test
    void aForeignNameThatPointsHereIsRefused() throws IOException {
        assertThat(raw("/api/v1/collections", "elsewhere.example", TOKEN)).startsWith("HTTP/1.1 403");
        assertThat(raw("/api/v1/collections", "localhost.elsewhere.example", TOKEN))
                .startsWith("HTTP/1.1 403");
        assertThat(raw("/api/v1/collections", "nonet.example:8080", TOKEN)).startsWith("HTTP/1.1 200");
    }

    @Test
    void aMultipartSignInIsNotRead() {
        String form = "--x\r\nContent-Disposition: form-data; name=\"token\"\r\n\r\n" + TOKEN + "\r\n--x--\r\n";
        HttpResponse<String> response = api.send(api.request("/sign-in")
                .header("Content-Type", "multipart/form-data; boundary=x")
                .POST(BodyPublishers.ofString(form)));

        assertThat(response.headers().firstValue("Location").orElseThrow()).endsWith("#refused");
    }

    @Test
    void aStrayPercentSignGetsAProblemDocument() throws IOException {
        for (String path :
                List.of("/api/v1/collections?match=100%", "/api/v1/puzzles/100%", "/api/v1/puzzles/%u0041")) {
            assertThat(raw(path, "localhost", TOKEN))
                    .startsWith("HTTP/1.1 400")
                    .contains("application/problem+json", "encod");
        }
    }

    @Test
    void headAnswersAsGetDoesAndAWrongMethodIsToldTheRightOnes() {
        assertThat(status(signed("collections/absent").method("HEAD", BodyPublishers.noBody())))
                .isEqualTo(404);
        assertThat(status(signed("collections").method("HEAD", BodyPublishers.noBody())))
                .isEqualTo(200);
        assertThat(api.send(signed("collections").DELETE())
                        .headers()
                        .firstValue("Allow")
                        .orElseThrow()
                        .split(", "))
                .containsExactlyInAnyOrder("GET", "HEAD", "POST");
    }

    @Test
    void aFileThatTheBrowserHasIsNotSentAgain() {
        String tag = api.send(api.request("/assets/app.js"))
                .headers()
                .firstValue("ETag")
                .orElseThrow();

        assertThat(status(api.request("/assets/app.js").header("If-None-Match", tag)))
                .isEqualTo(304);
        assertThat(status(api.request("/assets/icon.svg").header("If-None-Match", tag)))
                .isEqualTo(200);
    }

    @Test
    void listeningBeyondLoopbackWithNoTokenIsRefusedBeforeAnythingListens() {
        Invocation run = Invocation.of(
                "results",
                "--host",
                "0.0.0.0",
                "--kafka",
                TestBroker.address(),
                "--data",
                folder.resolve("other").toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("needs a token").hasLineCount(1);
    }

    private static HttpRequest.Builder signed(String path) {
        return api.request(path).header("Authorization", "Bearer " + TOKEN);
    }

    private static int status(HttpRequest.Builder request) {
        return api.send(request).statusCode();
    }

    private static HttpResponse<String> signIn(String token) {
        return api.send(api.request("/sign-in")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofString("token=" + token)));
    }

    /** The JDK's client lets neither the Host header nor the path be anything but its own. */
    private static String raw(String path, String host, String token) throws IOException {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(api.url()).getPort())) {
            socket.getOutputStream()
                    .write(("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nAuthorization: Bearer " + token
                                    + "\r\nConnection: close\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
