package dev.nonet.formats.internal.text;

import dev.nonet.core.variant.VariantPuzzle;
import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.CellSymbols;
import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Limits;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What stands above the next record: a title, .sdk headers, and any variant that has been declared. */
final class Heading {
    /** Where a title comes from, which decides how surely it names the next record. */
    enum Source {
        /** A comment, which names only what is directly below it. */
        COMMENT,
        /** A line of words, which names a grid further down too. */
        TITLE,
        /** The form says that it is the name. */
        NAME
    }

    private final Map<String, String> fields = new LinkedHashMap<>();
    private final DeclaredRules declared = new DeclaredRules();
    private String title = "";
    private Source source = Source.COMMENT;
    private boolean adjacent;
    private boolean amongAnswers;

    void set(String text, Source newSource) {
        if (source != Source.NAME || newSource == Source.NAME) {
            boolean fit = newSource == Source.NAME || text.length() <= Limits.NAME_LENGTH;
            title = fit ? text : "";
            source = newSource;
            adjacent = true;
        }
    }

    /** Takes note of rules that the words declare, and of their heading the answers. */
    void noteDeclarations(String words) {
        if (!words.isEmpty() && words.length() <= Limits.NAME_LENGTH) {
            declared.noteDeclarations(words);
            amongAnswers |= AnswerCue.of(words) == AnswerCue.SECTION;
        }
    }

    void put(String column, String value) {
        fields.merge(
                column, value, (above, below) -> above.length() > Limits.RECORD_TEXT ? above : above + "\n" + below);
    }

    void blank() {
        adjacent = false;
        title = source == Source.COMMENT ? "" : title;
    }

    /** Forgets a title that may head a whole list, where a single line follows it. */
    void keepOnlyIfOwn(boolean listGoesOn) {
        boolean own = adjacent || isOwnTitle();
        title = source == Source.NAME || (own && !listGoesOn) ? title : "";
    }

    /** Such as "Puzzle 7" or "Solution", which head no list. */
    private boolean isOwnTitle() {
        List<String> key = AnswerCue.key(title);
        return AnswerCue.of(title).isOwn()
                || (key.size() == 1 && CellSymbols.isNumber(key.get(0)) && !CellSymbols.isNumber(title));
    }

    boolean hasTitle() {
        return !title.isEmpty();
    }

    String title() {
        return title;
    }

    /** What a grid's own name, or else the titles above it, say about its being an answer. */
    AnswerCue cue(String name) {
        AnswerCue own = AnswerCue.of(name);
        own = own.isOwn() ? own : AnswerCue.of(title);
        return own.isOwn() ? own : amongAnswers ? AnswerCue.SECTION : AnswerCue.NONE;
    }

    Details applyTo(Details details) {
        if (title.isEmpty() && fields.isEmpty()) {
            return details;
        }
        String name = details.name().isEmpty() ? title : details.name();
        return details.columns().isEmpty()
                ? new Details(name, details.solution(), List.copyOf(fields.keySet()), List.copyOf(fields.values()))
                : details.withName(name);
    }

    boolean declares(String rule) {
        return declared.contain(rule);
    }

    String rulesFor(String label, Parsed parsed) {
        return declared.forRecord(label, parsed);
    }

    /** Whether a title has named the size of this puzzle, and that is all that it lacks. */
    boolean namesSideOf(Parsed parsed) {
        VariantPuzzle puzzle = parsed.variant();
        return puzzle != null && puzzle.rules().boxes().isPresent() && declared.namesSide(parsed.side());
    }

    boolean isEmpty() {
        return title.isEmpty() && fields.isEmpty() && declared.isEmpty();
    }

    void clear() {
        title = "";
        source = Source.COMMENT;
        fields.clear();
    }
}
