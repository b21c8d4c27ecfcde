package dev.nonet.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.ReadingOptions;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.core.game.Game;
import dev.nonet.core.game.Referee;
import dev.nonet.core.game.Turn;
import dev.nonet.core.logic.Level;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet play}. */
@Command(
        name = "play",
        header = "Work on one puzzle in the terminal, with hints.",
        description = {
            "Enter a row, a column and a digit, such as '4 7 2'. 'help' lists what else can be done. The game ends with"
                    + " 'quit' or at the end of the input."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet play --difficulty hard",
            "  nonet play 4..3.7.1.39...5.......4...6.5......3...1.84....2....7...8.....9..1.3....6.......5",
            "  nonet play collection.sdm --index 12"
        })
public final class PlayCommand implements Callable<Integer> {
    /** Room for a line of pencil marks or a long path. The rest of a longer line is dropped. */
    private static final int LONGEST_LINE = 4_096;

    private final Terminal terminal;

    @Parameters(
            arity = "0..1",
            paramLabel = "PUZZLE|FILE",
            description = "81 cells, 729 pencil marks, or a file in any form that Nonet reads. Default: a new puzzle.")
    private @Nullable String source;

    @Option(names = "--index", paramLabel = "N", description = "Which record of the file, from 1. Default: 1.")
    private long index = 1;

    @Option(
            names = {"--difficulty", "--level"},
            paramLabel = "LEVEL",
            description = "Of a new puzzle: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
    private Level level = Level.EASY;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed makes the same new puzzles.")
    private @Nullable Long seed;

    @Mixin
    private ReadingOptions reading;

    public PlayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        RequestException.requireAtLeast(1, "--index", index);
        Referee referee = new Referee();
        Random seeds = seed == null ? new Random() : new Random(seed);
        Turn opening = source == null
                ? referee.newPuzzle(Game.EMPTY, level, seeds.nextLong())
                : PuzzleFiles.open(referee, Game.EMPTY, source, reading.get(), index);
        Dialogue dialogue = new Dialogue(referee, seeds, level, reading.get());
        print(dialogue.show(opening) + "Enter a row, a column and a digit, such as '4 7 2', or 'help'.\n");

        Reader in = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
        while (!dialogue.isOver()) {
            print("> ");
            Optional<String> line = readLine(in);
            if (line.isEmpty()) {
                print("\n");
            }
            print(dialogue.answer(line.orElse("quit")));
        }
        return ExitStatus.OK;
    }

    /** Empty at the end of the input. */
    private static Optional<String> readLine(Reader in) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int symbol = in.read(); symbol != '\n'; symbol = in.read()) {
            if (symbol < 0) {
                return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
            } else if (line.length() < LONGEST_LINE) {
                line.append((char) symbol);
            }
        }
        return Optional.of(line.toString());
    }

    private void print(String text) throws IOException {
        terminal.out().write(text.getBytes(UTF_8));
    }
}
