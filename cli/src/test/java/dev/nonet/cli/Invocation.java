package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.common.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;

/** One finished run of a command in this JVM. */
public record Invocation(int status, String out, String err) {
    public static Invocation of(String... args) {
        return withInput("", args);
    }

    public static Invocation withInput(String input, String... args) {
        return run(input, Map.of(), args);
    }

    public static Invocation withEnvironment(Map<String, String> environment, String... args) {
        return run("", environment, args);
    }

    private static Invocation run(String input, Map<String, String> environment, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int status = Nonet.run(new Terminal(in, out, new PrintStream(err, true, UTF_8), environment, false), args);
        return new Invocation(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
