package dev.nonet.core.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.core.Cells;
import dev.nonet.core.Grid;
import dev.nonet.core.PencilMarks;
import dev.nonet.core.Puzzle;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A whole game as ASCII text, so that a client can keep it and a server need not. After the version, a line a position:
 *
 * <pre>
 * ROLE,ready or setup,puzzle,grid,struck candidates in base 64,name in base 64
 * </pre>
 */
public final class GameText {
    /** A position with pencil marks and the longest name stays under this. */
    private static final int LONGEST_LINE = 1_500;

    /** No game is longer. */
    public static final int MOST_CHARACTERS = LONGEST_LINE * (Game.MOST_UNDONE + Game.MOST_SAVED + 2);

    private static final String VERSION = "nonet game 1";
    private static final int FIELDS = 6;

    private enum Role {
        NOW,
        PAST,
        FUTURE,
        SAVED,
        HINTED
    }

    private GameText() {}

    public static String write(Game game) {
        StringBuilder text = new StringBuilder(VERSION);
        append(text, Role.NOW, List.of(game.sheet()));
        append(text, Role.PAST, game.past());
        append(text, Role.FUTURE, game.future());
        append(text, Role.SAVED, game.saved());
        append(text, Role.HINTED, game.hinted().stream().toList());
        return text.toString();
    }

    /** Reads what {@link #write} wrote, or throws {@link IllegalArgumentException} with the cause and the line. */
    public static Game read(String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw new IllegalArgumentException("longer than any game");
        }
        List<String> lines = text.lines().toList();
        if (lines.isEmpty() || !lines.get(0).equals(VERSION)) {
            throw new IllegalArgumentException("not a game that this version of Nonet wrote");
        }
        Map<Role, List<Sheet>> sheets = new EnumMap<>(Role.class);
        for (int index = 1; index < lines.size(); index++) {
            try {
                String[] fields = lines.get(index).split(",", -1);
                Sheet sheet = sheetOf(fields);
                sheets.computeIfAbsent(Role.valueOf(fields[0]), role -> new ArrayList<>())
                        .add(sheet);
            } catch (IllegalArgumentException damage) {
                throw new IllegalArgumentException("line " + (index + 1) + ": " + damage.getMessage(), damage);
            }
        }
        List<Sheet> now = sheets.getOrDefault(Role.NOW, List.of());
        if (now.size() != 1) {
            throw new IllegalArgumentException(now.size() + " current positions where 1 is needed");
        }
        return new Game(
                now.get(0),
                sheets.getOrDefault(Role.PAST, List.of()),
                sheets.getOrDefault(Role.FUTURE, List.of()),
                sheets.getOrDefault(Role.SAVED, List.of()),
                sheets.getOrDefault(Role.HINTED, List.of()).stream().findFirst());
    }

    private static void append(StringBuilder text, Role role, List<Sheet> sheets) {
        Base64.Encoder base64 = Base64.getEncoder();
        for (Sheet sheet : sheets) {
            text.append('\n')
                    .append(String.join(
                            ",",
                            role.name(),
                            sheet.isReady() ? "ready" : "setup",
                            sheet.puzzle().toString(),
                            sheet.grid().toString(),
                            base64.encodeToString(sheet.struck().toByteArray()),
                            base64.encodeToString(sheet.name().getBytes(UTF_8))));
        }
    }

    private static Sheet sheetOf(String[] fields) {
        if (fields.length != FIELDS) {
            throw new IllegalArgumentException(fields.length + " fields where " + FIELDS + " are needed");
        }
        Puzzle puzzle = Puzzle.parse(fields[2]);
        Grid grid = Grid.parse(fields[3]);
        Grid givens = puzzle.givens();
        for (int cell = 0; cell < Cells.COUNT; cell++) {
            if (grid.digit(cell) == 0 ? givens.digit(cell) != 0 : !puzzle.allows(cell, grid.digit(cell))) {
                throw new IllegalArgumentException(Cells.name(cell) + " contradicts the puzzle");
            }
        }
        BitSet struck = BitSet.valueOf(Base64.getDecoder().decode(fields[4])).get(0, PencilMarks.TEXT_LENGTH);
        String name = Phrases.tidyName(new String(Base64.getDecoder().decode(fields[5]), UTF_8));
        return fields[1].equals("ready") ? new Sheet(name, puzzle, true, grid, struck) : Sheet.of(puzzle, name);
    }
}
