package dev.nonet.formats.internal.cells;

import dev.nonet.core.variant.Rules;
import dev.nonet.formats.internal.variant.Alphabet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Rows in which only their place tells the cells apart, because a blank is a space: {@code |5| |3|} or {@code |5 3  |}. */
final class BarredRow {
    private static final int BOXES = 3;

    /** The widths of a box of three cells: {@code |5 3|}, {@code |5   3|} and {@code | 5   3 |}. */
    private static final int PACKED = 3;

    private static final int SPACED = 5;
    private static final int WITH_MARGINS = 7;

    private BarredRow() {}

    /** None unless the line has bars, and a cell between them that is left empty. */
    static List<String> cells(String line) {
        String text = line.strip();
        List<String> parts = new ArrayList<>(Arrays.asList(text.split("\\|", -1)));
        if (parts.size() == Parsed.SIDE + 2 && text.startsWith("|") && text.endsWith("|")) {
            parts = parts.subList(1, Parsed.SIDE + 1);
        } else {
            parts.removeIf(String::isEmpty);
        }
        List<String> cells =
                isOneCellEach(parts) ? parts.stream().map(String::strip).toList() : inBoxes(parts);
        return cells.contains("") || cells.contains(" ") ? cells : List.of();
    }

    /** The cells between two bars, where bars part a row of so many evenly; otherwise 0. */
    static int boxWidth(String text, int cells) {
        List<String> parts =
                Stream.of(text.split("\\|")).filter(part -> !part.isBlank()).toList();
        boolean even = parts.size() > 1
                && cells % parts.size() == 0
                && parts.stream().map(part -> Tokens.of(part).size()).distinct().count() == 1;
        return even ? cells / parts.size() : 0;
    }

    private static boolean isOneCellEach(List<String> parts) {
        int longest = Integer.toString(parts.size()).length();
        return parts.size() >= Rules.MIN_SIDE
                && parts.stream().allMatch(part -> part.strip().length() <= longest)
                && !startsWithLabel(parts);
    }

    private static boolean startsWithLabel(List<String> parts) {
        return parts.size() == BOXES + 1
                && parts.get(0).strip().length() == 1
                && parts.get(0).length() < parts.get(1).length() - 1;
    }

    /** Three boxes of three cells, or the two boxes of a 4x4 or a 6x6, which are drawn with margins. */
    private static List<String> inBoxes(List<String> parts) {
        boolean labelled = startsWithLabel(parts);
        List<String> boxes = parts.subList(labelled ? 1 : 0, parts.size());
        int width = boxes.isEmpty() ? 0 : boxes.get(0).length();
        boolean small = boxes.size() == BOXES - 1;
        boolean spaced = width == SPACED || width == WITH_MARGINS;
        if (small ? !spaced : boxes.size() != BOXES || !(spaced || width == PACKED)) {
            return List.of();
        }
        List<String> cells = new ArrayList<>(labelled ? List.of(parts.get(0).strip()) : List.of());
        for (String box : boxes) {
            StringBuilder placed = new StringBuilder();
            for (int at = small || width == WITH_MARGINS ? 1 : 0; at < box.length(); at += spaced ? 2 : 1) {
                placed.append(box.charAt(at));
            }
            if (box.length() != width || !placed.toString().replace(" ", "").equals(box.replace(" ", ""))) {
                return List.of();
            }
            cells.addAll(Alphabet.characters(placed.toString()));
        }
        return cells;
    }
}
