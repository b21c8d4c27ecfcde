package dev.nonet.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Map;

/** One finished run of a command in this JVM. */
public record Run(int status, String out, String err) {
    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var in = new ByteArrayInputStream(input.getBytes(UTF_8));
        int status = Nonet.run(new Terminal(in, out, new PrintStream(err, true, UTF_8), Map.of(), false), args);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }
}
