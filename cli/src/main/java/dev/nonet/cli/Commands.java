package dev.nonet.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The commands, in the order of the help page. */
final class Commands {
    private static final List<String> CLASSES = List.of(
            "service.Up",
            "service.Broker",
            "service.Ingest",
            "service.Worker",
            "service.Results",
            "remote.Submit",
            "remote.Status",
            "remote.Query",
            "remote.Export",
            "remote.Cancel",
            "remote.Delete",
            "remote.Duplicates",
            "local.Solve",
            "local.Convert",
            "local.Rate",
            "local.Count",
            "explain.Explain",
            "generate.Generate",
            "play.Play",
            "bench.Bench",
            "Completion");

    private Commands() {}

    /** Building a command's model is slow, so only the one that is named is built; all of them if none is. */
    static List<Object> neededFor(String name, Terminal terminal) {
        List<String> named = CLASSES.stream()
                .filter(type -> type.toLowerCase(Locale.ROOT).endsWith("." + name))
                .toList();
        List<Object> commands = new ArrayList<>();
        for (String type : named.isEmpty() ? CLASSES : named) {
            try {
                commands.add(Class.forName("dev.nonet.cli." + type + "Command")
                        .getConstructor(Terminal.class)
                        .newInstance(terminal));
            } catch (ClassNotFoundException absent) {
                // A command that is not in this build is not offered.
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
        return commands;
    }
}
