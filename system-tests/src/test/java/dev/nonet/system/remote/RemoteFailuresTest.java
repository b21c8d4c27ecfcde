package dev.nonet.system.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.nonet.cli.Invocation;
import dev.nonet.cli.Nonet;
import dev.nonet.cli.common.Terminal;
import dev.nonet.results.http.HttpSettings;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.system.pipeline.SampleBook;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands against a server that is absent, locked, idle, restarted or cut off. */
class RemoteFailuresTest {
    @TempDir
    Path folder;

    @Test
    void aServerThatIsNotNonetOrNotThereIsNamed() throws IOException {
        HttpServer stranger = serve(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write("<html>".getBytes(UTF_8));
            exchange.close();
        });
        String url = urlOf(stranger);
        assertFails(Invocation.of("status", "--url", url), url + " does not answer as Nonet does");
        stranger.stop(0);
        assertFails(Invocation.of("status", "--url", url), "no server answers at " + url);
        assertFails(Invocation.of("status", "--url", "not a url"), "--url must be an address");
        assertFails(Invocation.of("submit", "absent.txt", "--url", url), "absent.txt: no such file");
    }

    @Test
    void theTokenAndTheUploadLimitAreExplained() throws IOException {
        try (Pipeline pipeline = new Pipeline(folder)
                .startResults(
                        new HttpSettings(Pipeline.ANY_PORT, Optional.of("sesame"), Optional.empty(), Set.of(), 1000))) {
            String url = pipeline.api().url();
            assertFails(Invocation.of("status", "--url", url), "needs a token");
            assertFails(Invocation.of("status", "--url", url, "--token", "barley"), "refused the token");

            Path book = Files.writeString(folder.resolve("book.txt"), SampleBook.text());
            Invocation run = Invocation.withEnvironment(
                    Map.of("NONET_URL", url, "NONET_TOKEN", "sesame"), "submit", book.toString());
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("book.txt: larger than the server's limit of 1,000 bytes");
        }
    }

    @Test
    void watchingOutlastsARestartAndEndsWhenTheCollectionIsCancelled() throws Exception {
        try (Pipeline pipeline = new Pipeline(folder).startResults()) {
            String url = pipeline.api().url();
            pipeline.api().upload("idle.txt", "", SampleBook.text());
            var shown = new ByteArrayOutputStream();
            var watching = CompletableFuture.supplyAsync(
                    () -> Nonet.run(terminal(shown), "status", "idle.txt", "--watch", "--url", url));
            Api.eventually(() -> shown.toString(UTF_8), text -> text.contains("reading"));

            pipeline.stopResults();
            Api.eventually(() -> shown.toString(UTF_8), text -> text.contains("stopped answering"));
            pipeline.startResults(HttpSettings.open(new InetSocketAddress(
                    Pipeline.ANY_PORT.getAddress(), URI.create(url).getPort())));

            assertThat(Invocation.of("cancel", "idle.txt", "--url", url).err()).contains("cancelled idle.txt");
            assertThat(watching.get(1, TimeUnit.MINUTES)).isEqualTo(1);
            Invocation export = Invocation.of("export", "idle.txt", "--url", url);
            assertThat(export.err()).contains("is not done but cancelled");
            assertThat(export.status()).isEqualTo(1);
        }
    }

    @Test
    void anExportThatLeavesOutAnUnfinishedCollectionIsIncomplete() throws IOException {
        try (Pipeline pipeline = Pipeline.running(folder)) {
            Api api = pipeline.api();
            api.awaitState(api.upload("train.txt", "", SampleBook.lines(1, 5)), "done");
            pipeline.stopWorkers();
            api.upload("test.txt", "", SampleBook.lines(1, 2));

            Invocation export = Invocation.of("export", "train.txt", "--not-in", "test.txt", "--url", api.url());
            assertThat(export.err()).contains("test.txt", "only its results so far are compared");
            assertThat(export.status()).isEqualTo(1);
        }
    }

    @Test
    void anExportThatIsCutOffFailsAndLeavesTheOldFile() throws IOException {
        String listing;
        try (Pipeline pipeline = new Pipeline(folder).startResults()) {
            pipeline.api().upload("book.txt", "", SampleBook.text());
            listing = pipeline.api().text("collections");
        }
        HttpServer failing = serve(exchange -> {
            boolean isExport = exchange.getRequestURI().getPath().endsWith("/export");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write((isExport ? SampleBook.text().repeat(500) : listing).getBytes(UTF_8));
            if (isExport) {
                throw new IOException("the server drops the connection when a handler throws");
            }
            exchange.close();
        });
        try {
            Path file = Files.writeString(
                    Files.createDirectory(folder.resolve("out")).resolve("report.csv"), "last week's");
            assertFails(Invocation.of("export", "book.txt", "--url", urlOf(failing)), "the export was cut off after");
            assertFails(
                    Invocation.of("export", "book.txt", "-o", file.toString(), "--url", urlOf(failing)),
                    "was not written");
            assertThat(file).hasContent("last week's");
            assertThat(file.getParent().toFile().list()).containsExactly("report.csv");
        } finally {
            failing.stop(0);
        }
    }

    private static void assertFails(Invocation run, String message) {
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.status()).isEqualTo(2);
    }

    private static Terminal terminal(ByteArrayOutputStream both) {
        return new Terminal(InputStream.nullInputStream(), both, new PrintStream(both, true, UTF_8), Map.of(), false);
    }

    private static HttpServer serve(HttpHandler handler) throws IOException {
        HttpServer server = HttpServer.create(Pipeline.ANY_PORT, 0);
        server.createContext("/", handler);
        server.start();
        return server;
    }

    private static String urlOf(HttpServer server) {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }
}
