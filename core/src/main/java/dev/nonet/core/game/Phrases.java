package dev.nonet.core.game;

import dev.nonet.core.Cells;
import dev.nonet.core.Verdict;
import dev.nonet.core.internal.board.Words;
import java.util.List;
import java.util.stream.Collectors;

/** Phrases that several moves share. */
final class Phrases {
    private static final int LONGEST_NAME = 80;
    private static final int LONGEST_LIST = 6;

    private Phrases() {}

    /** For example {@code 1 cell} or {@code 2 cells}. */
    static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    static String remaining(Sheet sheet) {
        return count(sheet.remaining(), "cell") + (sheet.remaining() == 1 ? " remains." : " remain.");
    }

    /** For example {@code 1, 2 and 3}; a long list is cut short. */
    static String list(List<?> items) {
        int shown = items.size() > LONGEST_LIST + 1 ? LONGEST_LIST : items.size() - 1;
        String head = items.stream().limit(shown).map(String::valueOf).collect(Collectors.joining(", "));
        Object tail = shown == items.size() - 1 ? items.get(shown) : (items.size() - shown) + " more";
        return shown == 0 ? tail.toString() : head + " and " + tail;
    }

    static String cells(List<Integer> cells) {
        return list(cells.stream().map(Cells::name).toList());
    }

    /** For example {@code r1c1, r1c2 or r1c3}, however many there are. */
    static String anyOf(List<Integer> cells) {
        return Words.list(cells.stream().map(Cells::name).toList(), "or");
    }

    static String of(Verdict verdict, int clues) {
        String givens = count(clues, "given");
        return switch (verdict.status()) {
            case UNIQUE -> givens + ", exactly one solution.";
            case MULTIPLE -> givens + ", more than one solution.";
            case UNSOLVABLE -> givens + ", no solution.";
            case INVALID -> givens + ", some of which clash.";
            case GAVE_UP, UNREADABLE -> givens + ", and " + verdict.detail() + ".";
        };
    }

    /** One line of bounded length, which is safe to print on a terminal. */
    static String tidyName(String name) {
        return name.replaceAll("[\\p{Cc}\\s]+", " ")
                .strip()
                .codePoints()
                .limit(LONGEST_NAME)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString()
                .strip();
    }
}
