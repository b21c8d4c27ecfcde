package dev.nonet.cli.play;

import dev.nonet.cli.common.Failures;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.local.PuzzleText;
import dev.nonet.core.Cells;
import dev.nonet.core.Status;
import dev.nonet.core.game.Action;
import dev.nonet.core.game.Game;
import dev.nonet.core.game.Help;
import dev.nonet.core.game.Pencil;
import dev.nonet.core.game.PlayerWork;
import dev.nonet.core.game.Referee;
import dev.nonet.core.game.Sheet;
import dev.nonet.core.game.SuspectGivens;
import dev.nonet.core.game.Turn;
import dev.nonet.core.logic.Level;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.logic.step.Step;
import dev.nonet.formats.ReadOptions;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** Answers each line that the player types. */
final class Dialogue {
    private static final String OWN_WORDS = """
              4 7 2                Place a 2 in row 4, column 7. A wrong digit is refused.
              try 4 7 2            Place it, right or wrong.
              erase 4 7            Take a digit back.
              strike 4 7 2         Strike a candidate out, or bring it back.
              candidates [4 7]     Show the candidates of every cell, or of one.
              places 2             Show where a digit can still go.
              singles              List the cells that can be deduced now.
              show                 Show the grid.
              name TEXT            Name the position.
              write FILE [FORMAT]  Write the position to a new file. With no format, nothing is lost.
              open PUZZLE|FILE     Start on another puzzle.
              new [LEVEL]          Start on a new puzzle: easy, medium, hard or diabolical.
              quit
            """;

    private final Referee referee;
    private final Random seeds;
    private final Level usualLevel;
    private final ReadOptions reading;
    private Game game = Game.EMPTY;
    private boolean over;

    Dialogue(Referee referee, Random seeds, Level usualLevel, ReadOptions reading) {
        this.reading = reading;
        this.referee = referee;
        this.seeds = seeds;
        this.usualLevel = usualLevel;
    }

    boolean isOver() {
        return over;
    }

    /** Whole lines, or nothing for an empty line. */
    String answer(String typed) {
        String line = Terminal.printable(typed).strip();
        try {
            if (PuzzleText.isMeant(line) && !Character.isLetter(line.charAt(0))) {
                return show(PuzzleFiles.open(referee, game, line, reading, 1));
            } else if (TypedNumbers.start(line)) {
                return show(referee.placeIfRight(game, TypedNumbers.candidate(line)));
            }
            String[] words = line.split("\\s+", 2);
            return carryOut(words[0].toLowerCase(Locale.ROOT), words.length > 1 ? words[1] : "");
        } catch (RequestException mistake) {
            return Terminal.printable(Failures.inWords(mistake)) + "\n";
        }
    }

    /** Takes the turn's game as the current one. */
    String show(Turn turn) {
        boolean changed = !turn.game().sheet().equals(game.sheet());
        game = turn.game();
        Sheet sheet = game.sheet();
        StringBuilder text = new StringBuilder(changed ? grid() : "");
        turn.hint().ifPresent(step -> text.append(heading(step)));
        text.append(turn.message()).append('\n');
        turn.hint()
                .ifPresent(step -> step.proof()
                        .forEach(line -> text.append("  ").append(line).append('\n')));
        if (turn.tone() == Turn.Tone.PLAIN && game.hinted().isPresent()) {
            text.append("'hint' again, or 'solve', carries it out.\n");
        }
        if (changed) {
            sheet.faults().forEach(fault -> text.append(fault).append('\n'));
            // A turn in trouble has named them itself.
            if (!sheet.isReady()
                    && turn.tone() != Turn.Tone.TROUBLE
                    && referee.verdict(sheet).status() == Status.UNSOLVABLE) {
                text.append(SuspectGivens.of(sheet.puzzle()).describe()).append('\n');
            }
        }
        return text.toString();
    }

    private String carryOut(String word, String rest) {
        return switch (word) {
            case "" -> "";
            case "try" -> show(Pencil.place(game, TypedNumbers.candidate(rest)));
            case "erase" -> show(Pencil.takeBack(game, TypedNumbers.cell(rest)));
            case "strike" -> show(Pencil.strike(game, TypedNumbers.candidate(rest)));
            case "candidates" ->
                rest.isEmpty() ? GridText.candidates(game.sheet()) : candidatesOf(TypedNumbers.cell(rest));
            case "places" -> GridText.places(game.sheet(), TypedNumbers.digit(rest));
            case "singles" -> singles();
            case "show" -> grid();
            case "name" -> show(referee.name(game, rest));
            case "write" -> PuzzleFiles.write(game.sheet(), rest) + "\n";
            case "open" ->
                rest.isEmpty() ? "Name a puzzle or a file.\n" : show(PuzzleFiles.open(referee, game, rest, reading, 1));
            case "new" -> show(referee.newPuzzle(game, level(rest), seeds.nextLong()));
            case "help", "?" -> help();
            case "quit", "exit", "q" -> quit();
            default -> show(referee.play(game, action(word, rest)));
        };
    }

    private String grid() {
        Sheet sheet = game.sheet();
        String standing = sheet.isReady()
                ? "Empty cells: " + sheet.remaining() + ". Saved positions: "
                        + game.restorable().size() + "."
                : "Setting up: " + Referee.describe(referee.verdict(sheet), sheet) + " 'ready' locks them.";
        return (sheet.name().isEmpty() ? "" : sheet.name() + "\n") + GridText.digits(sheet) + standing + "\n";
    }

    private String candidatesOf(int cell) {
        int digit = game.sheet().grid().digit(cell);
        List<Integer> candidates = game.sheet().candidates(cell);
        String listed = candidates.stream().map(String::valueOf).collect(Collectors.joining(" "));
        return Cells.name(cell) + (digit != 0 ? " holds " + digit : ": " + (listed.isEmpty() ? "no candidate" : listed))
                + "\n";
    }

    private String singles() {
        List<Step> singles = game.sheet().singles();
        return singles.isEmpty()
                ? "No cell can be deduced as a single.\n"
                : singles.stream()
                        .map(step -> Cells.name(step.placements().get(0).cell()) + "  " + step.technique() + "\n")
                        .collect(Collectors.joining());
    }

    private String help() {
        Help help = Help.of(game);
        return help.situation() + "\n"
                + help.actions().stream()
                        .map(action -> String.format("  %-20s %s", action, action.purpose()) + "\n")
                        .collect(Collectors.joining())
                + OWN_WORDS;
    }

    private String quit() {
        over = true;
        Sheet sheet = game.sheet();
        if (sheet.isFinished()) {
            return "Goodbye.\n";
        }
        // The last line cannot tell the player's work from the givens.
        String work = sheet.progress().equals(PlayerWork.NONE) ? "" : sheet.progress() + "\n";
        return work + "Left unfinished at " + sheet.asPuzzle() + "\n";
    }

    private Level level(String word) {
        return word.isEmpty()
                ? usualLevel
                : named(Level.values(), word)
                        .orElseThrow(() -> new RequestException("The levels are easy, medium, hard and diabolical."));
    }

    private static Action action(String word, String rest) {
        Action action = named(Action.values(), word)
                .orElseThrow(() -> new RequestException(
                        "That is not a move. Enter a row, a column and a digit, such as '4 7 2', or 'help'."));
        if (!rest.isEmpty()) {
            throw new RequestException("'" + action + "' takes nothing after it."
                    + (action == Action.SAVE ? " 'write FILE' writes a file." : ""));
        }
        return action;
    }

    private static <T> Optional<T> named(T[] values, String word) {
        return Arrays.stream(values)
                .filter(value -> word.equalsIgnoreCase(String.valueOf(value)))
                .findFirst();
    }

    private static String heading(Step step) {
        return step.technique() + " (" + Rating.format(step.rating()) + " on the " + Turn.HINT_SCALE.title()
                + " scale)\n";
    }
}
