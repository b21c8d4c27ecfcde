package dev.nonet.print.book;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.RuleBasedCollator;
import com.ibm.icu.util.ULocale;
import dev.nonet.analysis.NamedColumn;
import dev.nonet.print.draw.RuleWords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Puzzles in the order of the book. The title is empty in a book without chapters. */
record Chapter(String title, List<BookPuzzle> puzzles) {
    private static final Pattern FOLDER_AND_ENDING = Pattern.compile("^.*[/\\\\]|(\\.[A-Za-z]\\w*)+$");

    /**
     * Chapters follow the order of their values, if numbers or levels give them one; otherwise that of their first
     * puzzles. Puzzles with no value come last, in a chapter and in the book.
     */
    static List<Chapter> of(List<BookPuzzle> puzzles, BookOptions options) {
        List<BookPuzzle> sorted = options.sort.isPresent() ? sorted(puzzles, options) : puzzles;
        if (options.chapters.isEmpty()) {
            return List.of(new Chapter("", sorted));
        }
        NamedColumn column = options.chapters.get();
        boolean sortedByChapter =
                options.sort.filter(sort -> sort.is(column.name())).isPresent();
        Map<String, List<BookPuzzle>> groups = new LinkedHashMap<>();
        for (BookPuzzle puzzle : sortedByChapter ? sorted : puzzles) {
            groups.putIfAbsent(chapterValue(puzzle, column), new ArrayList<>());
        }
        if (groups.size() > Book.MOST_CHAPTERS) {
            throw new BookException("the column '" + column.name() + "' has " + groups.size()
                    + " values, and a book has at most " + Book.MOST_CHAPTERS + " chapters");
        }
        sorted.forEach(puzzle -> groups.computeIfAbsent(chapterValue(puzzle, column), value -> new ArrayList<>())
                .add(puzzle));
        List<String> values = new ArrayList<>(groups.keySet());
        if (!sortedByChapter) {
            NamedColumn.orderOf(values).ifPresent(order -> values.sort(NamedColumn.emptyLast(order)));
        }
        values.sort(Comparator.comparing(String::isEmpty));
        return values.stream()
                .map(value -> new Chapter(
                        value.isEmpty() ? "More puzzles" : shown(column, value), groups.getOrDefault(value, List.of())))
                .toList();
    }

    /** A value as a heading: {@code Hard}, or {@code Clues 24} for one that says nothing without its column. */
    static String shown(NamedColumn column, String value) {
        if (column.is("size") && value.matches("\\d+")) {
            return value + "×" + value;
        }
        if (column.is(NamedColumn.FILE)) {
            String name = FOLDER_AND_ENDING.matcher(value).replaceAll("");
            return name.isEmpty() ? value : capitalised(name);
        }
        boolean needsColumn = value.matches("[-+]?[\\d.]+|true|false");
        return capitalised(needsColumn ? column.name().replace('_', ' ') + " " + value : value);
    }

    private static String capitalised(String text) {
        return text.matches("[a-z][a-z0-9 .+-]*")
                ? text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1)
                : text;
    }

    private static String chapterValue(BookPuzzle puzzle, NamedColumn column) {
        if (column.is("rules")) {
            String kind = RuleWords.kind(puzzle.diagram().rules());
            return kind.isEmpty() ? "Classic" : kind;
        }
        // So that "hard" and "Hard" are one chapter.
        String value = puzzle.values().getOrDefault(column, "");
        return value.matches("[A-Z][a-z ]*") ? value.toLowerCase(Locale.ROOT) : value;
    }

    private static List<BookPuzzle> sorted(List<BookPuzzle> puzzles, BookOptions options) {
        Comparator<String> rising = NamedColumn.orderOf(puzzles.stream()
                        .map(puzzle -> puzzle.value(options.sort))
                        .toList())
                .orElseGet(Chapter::alphabetical);
        return puzzles.stream()
                .sorted(Comparator.comparing(
                        puzzle -> puzzle.value(options.sort),
                        NamedColumn.emptyLast(options.descending ? rising.reversed() : rising)))
                .toList();
    }

    /** With "No. 9" before "No. 10". */
    private static Comparator<String> alphabetical() {
        RuleBasedCollator collator = (RuleBasedCollator) Collator.getInstance(ULocale.ROOT);
        collator.setNumericCollation(true);
        return collator::compare;
    }
}
