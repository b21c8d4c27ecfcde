package dev.nonet.cli;

import dev.nonet.analysis.Analyses;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.local.RateCommand;
import dev.nonet.cli.local.SolveCommand;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * {@code solve} or {@code rate}, with files and at most {@code --threads N}, and for {@code solve}
 * {@code --with A,B}. Starting the parser takes longer than solving many thousand puzzles, so these, the commonest
 * calls, do without it.
 */
record PlainCall(boolean rate, List<Path> files, int threads, List<String> analyses) {
    /** Empty for any other call, and for a wrong one, which the parser then explains. */
    static Optional<PlainCall> of(String... args) {
        if (args.length == 0 || !(args[0].equals("solve") || args[0].equals("rate"))) {
            return Optional.empty();
        }
        List<String> words = new ArrayList<>(List.of(args).subList(1, args.length));
        int threads = Runtime.getRuntime().availableProcessors();
        int option = words.indexOf("--threads");
        if (option >= 0 && option + 1 < words.size() && words.get(option + 1).matches("[1-9][0-9]{0,2}")) {
            threads = Integer.parseInt(words.get(option + 1));
            words.subList(option, option + 2).clear();
        }
        List<String> analyses = List.of();
        option = args[0].equals("solve") ? words.indexOf("--with") : -1;
        if (option >= 0 && option + 1 < words.size()) {
            analyses = List.of(words.get(option + 1).split(",", -1));
            if (!Analyses.ALL.names().containsAll(analyses)) {
                return Optional.empty();
            }
            words.subList(option, option + 2).clear();
        }
        List<Path> files = new ArrayList<>();
        for (String word : words) {
            if (word.startsWith("-")) {
                return Optional.empty();
            }
            files.add(Path.of(word));
        }
        return Optional.of(new PlainCall(args[0].equals("rate"), files, threads, analyses));
    }

    int run(Terminal terminal) throws IOException {
        return rate
                ? RateCommand.withDefaults(terminal, files, threads)
                : SolveCommand.withDefaults(terminal, files, threads, Analyses.of(analyses));
    }
}
