package dev.nonet.system.service;

import static dev.nonet.testkit.Samples.A;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.cli.Nonet;
import dev.nonet.cli.common.Terminal;
import dev.nonet.store.StoreFolder;
import dev.nonet.testkit.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpCommandTest {
    @TempDir
    Path folder;

    @Test
    void namedFilesAreSolvedWhereTheyAreAndTheNextUpKnowsThem() throws IOException {
        Path named = Files.createDirectories(folder.resolve("named"));
        Path file = Files.writeString(named.resolve("list.txt"), Samples.lines(1, 5000));

        Invocation first = up("--port", "0", named.toString());
        Files.writeString(folder.resolve("inbox/late.txt"), "12345\n" + A + "\n" + A.substring(1) + "\n" + A + "\n");
        Files.writeString(
                folder.resolve("inbox/book.csv"), "puzzle,solution\n" + Samples.B + "," + Samples.A_SOLVED + "\n");
        Invocation second = up("--port", "0", named.toString());

        assertThat(first.err())
                .contains("http://127.0.0.1:", "list.txt: done in", "1 collection, 5,000 records: 5,000 unique");
        assertThat(first.out()).isEmpty();
        assertThat(first.status()).isZero();
        assertThat(file).exists();
        assertThat(second.err())
                .contains(
                        "list.txt: a repeat", "late.txt: done in", "unreadable", "1 unique; 1 wrong supplied solution");
        assertThat(second.status()).isEqualTo(1);
    }

    @Test
    void aTakenPortGetsOneLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThat(up("--port", String.valueOf(taken.getLocalPort())))
                    .isEqualTo(new Invocation(
                            2,
                            "",
                            "nonet: port " + taken.getLocalPort()
                                    + " is already in use; choose another with --port\n"));
        }
    }

    @Test
    void aDataFolderInUseGetsOneLine() throws IOException {
        try (StoreFolder unused = new StoreFolder(folder.resolve("data"))) {
            assertThat(up("--port", "0").err())
                    .contains("is in use by another Nonet")
                    .hasLineCount(1);
        }
    }

    @Test
    void aDataFolderOfANewerFormatIsRefusedAndLeftUntouched() throws IOException {
        Path version = Files.writeString(
                Files.createDirectories(folder.resolve("data/results")).resolve("format"), "99\n");

        Invocation run = up("--port", "0");

        assertThat(run.err()).contains("has format 99").hasLineCount(1);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)).containsExactly(version);
        }
    }

    @Test
    void optionsComeFromTheEnvironment() {
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                Map.of("NONET_TOPIC_PREFIX", "not valid", "NONET_THREADS", "0"),
                false);

        Nonet.run(terminal, "worker");
        Nonet.run(terminal, "worker", "--threads", "1");

        assertThat(err.toString(StandardCharsets.UTF_8)).containsSubsequence("--threads must be", "--topic-prefix may");
    }

    @Test
    void anUnreachableBrokerGetsOneLine() throws IOException {
        Path impatient = Files.writeString(
                folder.resolve("client.properties"), "request.timeout.ms=300\ndefault.api.timeout.ms=300\n");
        try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String address = "127.0.0.1:" + silent.getLocalPort();

            Invocation run = Invocation.of("worker", "--kafka", address, "--kafka-config", impatient.toString());

            assertThat(run.err())
                    .startsWith("nonet: cannot reach Kafka at " + address)
                    .hasLineCount(1);
            assertThat(run.status()).isEqualTo(2);
        }
    }

    private Invocation up(String... more) {
        Stream<String> usual = Stream.of(
                "up",
                "--exit-when-done",
                "--data",
                folder.resolve("data").toString(),
                "--inbox",
                folder.resolve("inbox").toString());
        return Invocation.of(Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }
}
