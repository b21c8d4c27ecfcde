package dev.nonet.print.pdf;

import dev.nonet.print.draw.TextStyle;
import dev.nonet.print.draw.TextStyle.Weight;
import java.io.IOException;
import java.nio.file.Path;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.PDDocument;

/**
 * Chooses a font for each character, and measures text. It tries Roboto, then the user's fonts, then DejaVu Sans. A
 * character that cannot be printed rightly becomes an empty square. For one thread.
 */
public final class Typesetter {
    private static final String ROBOTO = "/com/formdev/flatlaf/fonts/roboto/Roboto-";
    private static final String DEJAVU = "/net/sf/jasperreports/fonts/dejavu/DejaVuSans";
    private static final int EMPTY_SQUARE = 0x25A1;
    private static final String ELLIPSIS = "…";

    /** No line of a page holds more, so longer text need not be measured. */
    private static final int MOST_CHARACTERS_A_LINE = 400;

    /** Nearly all of a book's text is single digits and sums. */
    private static final int LONGEST_REMEMBERED = 2;

    private final PDDocument document;
    private final List<Face> usersFaces = new ArrayList<>();
    private final Map<String, Face> bundledFaces = new HashMap<>();
    private final Map<Weight, Map<String, List<Run>>> alreadySet = new EnumMap<>(Weight.class);

    /** Characters in one font. The width is a multiple of the font's size. */
    record Run(Face face, String text, double width) {}

    Typesetter(PDDocument document, List<Path> fonts) throws IOException {
        this.document = document;
        for (Path font : fonts) {
            usersFaces.add(Face.of(document, font));
        }
    }

    /** Why the text cannot be printed rightly, naming the first character at fault. */
    public Optional<String> problem(String text) {
        for (int character : Scripts.inPrintOrder(text).codePoints().toArray()) {
            if (!Scripts.standsAlone(character)) {
                return Optional.of(describe(character) + " must be shaped or placed by its neighbours, which Nonet"
                        + " cannot do");
            } else if (faceWith(character, Weight.REGULAR).isEmpty()) {
                return Optional.of("no font has " + describe(character) + "; nonet book --font adds one");
            }
        }
        return Optional.empty();
    }

    public double width(String text, TextStyle style) {
        double width = 0;
        for (Run run : runs(text, style.weight())) {
            width += run.width();
        }
        return width * style.size();
    }

    /** The text if it fits the width, or else its start and an ellipsis. */
    public String shorten(String text, TextStyle style, double width) {
        if (text.length() <= MOST_CHARACTERS_A_LINE && width(text, style) <= width) {
            return text;
        }
        String start = text.substring(0, fittingLength(text, style, width - width(ELLIPSIS, style)));
        return start.isBlank() ? "" : start.stripTrailing() + ELLIPSIS;
    }

    /** Breaks the text into lines that fit the width, between words where it can. */
    public List<String> wrap(String text, TextStyle style, double width) {
        List<String> lines = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        for (String rest = text.strip(); !rest.isEmpty(); ) {
            int end = Math.max(fittingLength(rest, style, width), rest.offsetByCodePoints(0, 1));
            if (end < rest.length()) {
                breaks.setText(rest);
                int betweenWords = rest.charAt(end) == ' ' ? end : breaks.preceding(end + 1);
                end = betweenWords > 0 ? betweenWords : end;
            }
            lines.add(rest.substring(0, end).strip());
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    /** The width of the longest stretch that {@link #wrap} would rather not break. */
    public double widestWord(String text, TextStyle style) {
        BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
        breaks.setText(text);
        double widest = 0;
        for (int start = breaks.first(); breaks.next() != BreakIterator.DONE; start = breaks.current()) {
            widest = Math.max(widest, width(text.substring(start, breaks.current()), style));
        }
        return widest;
    }

    List<Run> runs(String text, Weight weight) {
        Map<String, List<Run>> known = alreadySet.computeIfAbsent(weight, unused -> new HashMap<>());

        return text.length() <= LONGEST_REMEMBERED
                ? known.computeIfAbsent(text, unused -> set(text, weight))
                : set(text, weight);
    }

    private int fittingLength(String text, TextStyle style, double width) {
        int fits = 0;
        int tooMany = Math.min(text.codePointCount(0, text.length()), MOST_CHARACTERS_A_LINE) + 1;
        while (tooMany - fits > 1) {
            int tried = (fits + tooMany) / 2;
            if (width(text.substring(0, text.offsetByCodePoints(0, tried)), style) <= width) {
                fits = tried;
            } else {
                tooMany = tried;
            }
        }
        return text.offsetByCodePoints(0, fits);
    }

    private List<Run> set(String text, Weight weight) {
        List<Run> runs = new ArrayList<>();
        for (int wanted : Scripts.inPrintOrder(text).codePoints().toArray()) {
            boolean printable =
                    Scripts.standsAlone(wanted) && faceWith(wanted, weight).isPresent();
            int character = printable ? wanted : EMPTY_SQUARE;
            Face face = faceWith(character, weight).orElseThrow();
            boolean continues = !runs.isEmpty() && runs.get(runs.size() - 1).face() == face;
            Run before = continues ? runs.remove(runs.size() - 1) : new Run(face, "", 0);
            runs.add(new Run(
                    face, before.text() + Character.toString(character), before.width() + face.advance(character)));
        }
        return runs;
    }

    private Optional<Face> faceWith(int character, Weight weight) {
        Face roboto = bundled(ROBOTO + (weight == Weight.BOLD ? "Bold.ttf" : "Regular.ttf"));
        if (roboto.has(character)) {
            return Optional.of(roboto);
        }
        return usersFaces.stream()
                .filter(face -> face.has(character))
                .findFirst()
                .or(() -> Optional.of(bundled(DEJAVU + ".ttf")).filter(face -> face.has(character)));
    }

    private Face bundled(String resource) {
        return bundledFaces.computeIfAbsent(resource, unused -> Face.bundled(document, resource));
    }

    private static String describe(int character) {
        return String.format(Locale.ROOT, "'%c' (U+%04X)", character, character);
    }
}
