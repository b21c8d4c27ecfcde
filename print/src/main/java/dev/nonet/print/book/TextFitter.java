package dev.nonet.print.book;

import dev.nonet.print.draw.TextStyle;
import dev.nonet.print.pdf.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Fits users' text to the page, and keeps account of all that is left out or cut short. */
final class TextFitter {
    private final Typesetter typesetter;
    private final Remarks unprintable = new Remarks();
    private final Remarks cut = new Remarks();

    TextFitter(Typesetter typesetter) {
        this.typesetter = typesetter;
    }

    Typesetter typesetter() {
        return typesetter;
    }

    /** The text if it can be printed rightly, or else the substitute. {@code what} names it for the user. */
    String printable(String text, String what, String substitute) {
        Optional<String> problem = typesetter.problem(text);
        problem.ifPresent(cause -> unprintable.add(what + " ('" + Remarks.shortened(text) + "'): " + cause));
        return problem.isPresent() ? substitute : text;
    }

    /** As much of the text as fits the width. */
    String fitted(String text, TextStyle style, double width, String what) {
        String fitted = typesetter.shorten(text, style, width);
        if (!fitted.equals(text)) {
            cut.add(what);
        }
        return fitted;
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!unprintable.isEmpty()) {
            notes.add(unprintable.count("text is", "texts are") + " not printed: " + unprintable);
        }
        if (!cut.isEmpty()) {
            notes.add(cut.count("text is", "texts are") + " cut short to fit: " + cut);
        }
        return notes;
    }
}
