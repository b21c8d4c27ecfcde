package dev.nonet.formats.internal.collect;

import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.Parsed;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps back the batches of a text, because answers at its back still change the records at its front. A text with no
 * answers costs nothing: its batches go on as they are. Records are known by their place among all of the file.
 */
final class HeldText {
    /** Lines of words that are kept for a record; an answer in prose starts within them. */
    private static final int MOST_WORDS_BELOW = 12;

    /** What a batch does not keep of a record that may be an answer. */
    private record Mark(Parsed found, AnswerCue cue) {}

    private final Batches batches;
    private final Map<Long, Mark> marks = new HashMap<>();
    private final Map<Long, List<String>> wordsBelow = new HashMap<>();

    /** The entry of an archive that starts at a place. */
    private final Map<Long, String> entries = new HashMap<>();

    private boolean anyAnswer;
    private long characters;

    HeldText(Batches batches) {
        this.batches = batches;
    }

    boolean mayHoldAnswers() {
        return anyAnswer;
    }

    boolean isFull(long records) {
        return records - batches.handedOn() > Limits.HELD_RECORDS || characters > Limits.HELD_TEXT;
    }

    void weigh(int length) {
        characters += length;
    }

    void startEntry(long place, String entry) {
        if (!batches.isHolding()) {
            entries.clear();
        }
        entries.put(place, entry);
    }

    void mark(long place, Parsed found, AnswerCue cue) {
        boolean answer = found.isFull() || cue != AnswerCue.NONE;
        if (answer || !found.isPuzzle()) {
            marks.put(place, new Mark(found, cue));
            anyAnswer |= answer;
            characters += found.written().length();
        }
    }

    void addWords(long place, String words) {
        List<String> below = wordsBelow.computeIfAbsent(place, unused -> new ArrayList<>(2));
        if (below.size() < MOST_WORDS_BELOW) {
            below.add(words);
            anyAnswer |= ProseAnswers.isReply(words);
            characters += words.length();
        }
    }

    /** Stops holding, and passes the batches on as they are. */
    void release() throws IOException {
        forget();
        batches.release();
    }

    /** Stops holding, and gives back the records with their answers joined to them. */
    List<Entry> withAnswers(ReportBuilder report) throws IOException {
        List<Entry> records = new ArrayList<>();
        List<Item> items = new ArrayList<>();
        long passedOn = batches.handedOn();
        long place = passedOn;
        String entry = entries.entrySet().stream()
                .filter(start -> start.getKey() <= passedOn)
                .max(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .orElse("");
        for (Entry record : batches.recall()) {
            if (entries.containsKey(place)) {
                records.addAll(pair(items, report));
                items.clear();
                entry = entries.get(place);
            }
            items.add(item(record, place++, entry));
        }
        records.addAll(pair(items, report));
        forget();
        return records;
    }

    private static List<Entry> pair(List<Item> items, ReportBuilder report) {
        return items.isEmpty() ? List.of() : AnswerPairing.pair(items, report);
    }

    private Item item(Entry record, long place, String entry) {
        Mark mark = marks.get(place);
        String name = record.details().name();
        return new Item(
                record,
                mark != null ? mark.found() : record.parsed().isFull() ? Parsed.NOTHING : record.parsed(),
                mark != null ? mark.cue() : AnswerCue.NONE,
                name.startsWith(entry) ? name.substring(entry.length()) : name,
                wordsBelow.getOrDefault(place, List.of()));
    }

    private void forget() {
        anyAnswer = false;
        characters = 0;
        marks.clear();
        wordsBelow.clear();
    }
}
