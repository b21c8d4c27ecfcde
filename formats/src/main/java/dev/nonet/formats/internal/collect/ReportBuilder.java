package dev.nonet.formats.internal.collect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How a file is being read: what becomes its report. Stays small, whatever the file. */
public final class ReportBuilder {
    private static final int NOTE_LENGTH = 400;

    private final Set<String> containers = new LinkedHashSet<>();
    private final Set<String> forms = new LinkedHashSet<>();
    private final Set<String> encodings = new LinkedHashSet<>();
    private final Set<String> columns = new LinkedHashSet<>();
    private final Map<String, Note> notes = new LinkedHashMap<>();

    private long notesLeftOut;
    private long linesPassedOver;

    private static final class Note {
        final String firstPlace;
        long times = 1;

        Note(String firstPlace) {
            this.firstPlace = firstPlace;
        }
    }

    public void container(String name) {
        containers.add(name);
    }

    public void form(String name) {
        forms.add(name);
    }

    public void encoding(String name) {
        encodings.add(name);
    }

    public void passOver(int lines) {
        linesPassedOver += lines;
    }

    public void note(long line, String sentence) {
        note("line " + line, sentence);
    }

    /** A sentence that comes again is counted, and keeps its first place. */
    public void note(String place, String sentence) {
        note(place, sentence, Limits.NOTES);
    }

    /** A file has one encoding, so a part that was joined on in another loses its accents. */
    public void noteIfUndecodable(long line, String text) {
        if (text.indexOf('\uFFFD') >= 0) {
            note(line, "a character is not in the file's encoding, and shows as \uFFFD");
        }
    }

    /** For the few fixed sentences which say that a limit cut something off. Other notes never crowd them out. */
    public void noteLoss(long line, String sentence) {
        note("line " + line, sentence, Integer.MAX_VALUE);
    }

    private void note(String place, String sentence, int room) {
        String text = TerminalEscapes.inName(Ellipsis.shorten(sentence, NOTE_LENGTH));
        Note known = notes.get(text);
        if (known != null) {
            known.times++;
        } else if (notes.size() < room) {
            notes.put(text, new Note(TerminalEscapes.inName(Ellipsis.shorten(place))));
        } else {
            notesLeftOut++;
        }
    }

    /** Whether the own column is kept. */
    public boolean admit(long line, String column) {
        if (column.length() > Limits.NAME_LENGTH) {
            noteLoss(line, "a column whose name has more than " + Limits.NAME_LENGTH + " characters is left out");
            return false;
        } else if (columns.size() == Limits.COLUMNS && !columns.contains(column)) {
            noteLoss(line, "own columns after the first " + Limits.COLUMNS + " are left out");
            return false;
        }
        columns.add(column);
        return true;
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        notes.forEach((sentence, note) -> sentences.add(
                note.firstPlace + (note.times > 1 ? " and " + (note.times - 1) + " more" : "") + ": " + sentence));
        if (notesLeftOut > 0) {
            sentences.add("further notes left out: " + notesLeftOut);
        }
        return sentences;
    }

    public String forms() {
        return String.join(" and ", forms) + (containers.isEmpty() ? "" : " in " + String.join(", ", containers));
    }

    /** Those other than UTF-8, if there are any. */
    public String encodings() {
        List<String> others =
                encodings.stream().filter(name -> !name.equals("UTF-8")).toList();
        return others.isEmpty() ? "UTF-8" : String.join(" and ", others);
    }

    public List<String> columns() {
        return List.copyOf(columns);
    }

    public long linesPassedOver() {
        return linesPassedOver;
    }
}
