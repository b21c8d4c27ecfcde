package dev.nonet.formats.internal.collect;

import dev.nonet.formats.internal.cells.AnswerCue;
import dev.nonet.formats.internal.cells.Parsed;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives each answer of a text to its puzzle: by number or name, and else by order. A run of answers belongs to the run
 * of puzzles before it, whether the runs are one grid long or each half a book. Being right plays no part, except that
 * full grids with no label are taken for answers only in a file that shows, as a whole, that it keeps its answers so.
 */
final class AnswerPairing {
    /** Puzzles in a row that may lack their answers, where only the order tells whose an answer is. */
    private static final int MOST_SKIPPED = 64;

    /** Puzzles and the answers that follow them. Either may be empty. */
    private record Round(List<Item> puzzles, List<Item> answers) {}

    private final List<Item> items;
    private final ReportBuilder report;
    private final List<Round> rounds = new ArrayList<>();

    private AnswerPairing(List<Item> items, ReportBuilder report) {
        this.items = items;
        this.report = report;
    }

    /** The records that are left, each with its supplied solution. */
    static List<Entry> pair(List<Item> items, ReportBuilder report) {
        AnswerPlaces.mark(items);
        return new AnswerPairing(items, report).pair();
    }

    private List<Entry> pair() {
        for (Item item : items) {
            if (rounds.isEmpty()
                    || (!item.isAnswer
                            && !rounds.get(rounds.size() - 1).answers().isEmpty())) {
                rounds.add(new Round(new ArrayList<>(), new ArrayList<>()));
            }
            Round round = rounds.get(rounds.size() - 1);
            (item.isAnswer ? round.answers() : round.puzzles()).add(item);
        }
        if (answersComeFirst()) {
            for (int at = 0; at < items.size(); at += 2) {
                items.get(at).pairWith(items.get(at + 1));
            }
        } else {
            LabelIndex index = new LabelIndex(items);
            rounds.forEach(round -> index.pair(round.puzzles(), round.answers()));
            rounds.forEach(this::pairInOrder);
            undoUnlessPlaceCounts();
        }
        return records();
    }

    /** As a generator prints them: the full grid, and then the puzzle that it made of it. */
    private boolean answersComeFirst() {
        int alike = 0;
        for (int at = 0; at < items.size(); at += 2) {
            if (!items.get(at).isAnswer
                    || at + 1 == items.size()
                    || !items.get(at + 1).awaitsAnswer()) {
                return false;
            }
            alike += items.get(at).resembles(items.get(at + 1)) ? 1 : 0;
        }
        return alike > 0 && (items.size() > 2 || items.get(0).cue != AnswerCue.NONE);
    }

    private void pairInOrder(Round round) {
        if (round.puzzles().size() == 1 && round.answers().size() == 1) {
            if (round.puzzles().get(0).awaitsAnswer() && round.answers().get(0).partner == null) {
                round.answers().get(0).pairWith(round.puzzles().get(0));
            }
            return;
        }
        List<Item> puzzles = round.puzzles().stream().filter(Item::awaitsAnswer).toList();
        List<Item> answers = round.answers().stream()
                .filter(answer -> answer.partner == null)
                .toList();
        Item last = puzzles.isEmpty() ? null : puzzles.get(puzzles.size() - 1);
        if (last != null && answers.size() < puzzles.size() && followsOnly(answers, last)) {
            answers.get(0).pairWith(last);
            return;
        }
        int next = 0;
        for (int at = 0; at < answers.size() && next < puzzles.size(); at++) {
            int spare = Math.min(MOST_SKIPPED, (puzzles.size() - next) - (answers.size() - at));
            int skipped = 0;
            while (skipped <= spare && spare > 0 && !answers.get(at).resembles(puzzles.get(next + skipped))) {
                skipped++;
            }
            next += skipped <= spare ? skipped : answers.size() == 1 ? puzzles.size() - 1 : 0;
            answers.get(at).pairWith(puzzles.get(next++));
        }
    }

    private static boolean followsOnly(List<Item> answers, Item puzzle) {
        return !answers.isEmpty() && answers.stream().allMatch(answer -> answer.resembles(puzzle));
    }

    /**
     * Place counts where most of the unlabelled answers resemble their puzzles, or most puzzles have one and some do
     * or the layout is perfect. It never does in a file that starts with full grids, for there they are the puzzles.
     */
    private void undoUnlessPlaceCounts() {
        List<Item> bare = items.stream()
                .filter(item -> item.isAnswer && item.cue == AnswerCue.NONE)
                .toList();
        long puzzles = items.stream().filter(item -> !item.isAnswer).count();
        long paired = items.stream()
                .filter(item -> item.isAnswer && item.partner != null)
                .count();
        long alike = bare.stream()
                .filter(answer -> answer.partner != null && answer.resembles(answer.partner))
                .count();
        boolean perfect = paired == puzzles
                && 2 * paired == items.size()
                && items.stream()
                        .anyMatch(item -> !item.isAnswer && item.found().isPuzzle());
        boolean fullFirst = items.get(0).isAnswer;
        if (!fullFirst && (2 * alike > bare.size() || (2 * paired > puzzles && alike > 0) || perfect)) {
            if (alike == 0 && !bare.isEmpty()) {
                note(
                        bare.get(0),
                        "full grids stand where solutions do, and are checked as such, though none fits its puzzle");
            }
            return;
        }
        for (Item answer : bare) {
            Item puzzle = answer.partner;
            boolean fits = puzzle != null
                    && answer.isFull
                    && (fullFirst ? answer.found().keepsGivensOf(puzzle.found()) : answer.resembles(puzzle));
            if (puzzle != null && !fits) {
                puzzle.partner = null;
                answer.partner = null;
            }
        }
    }

    private List<Entry> records() {
        Map<Item, String> prose = ProseAnswers.find(items);
        boolean mostAnswered = 2
                        * items.stream()
                                .filter(item -> !item.isAnswer && item.partner != null)
                                .count()
                > items.stream().filter(item -> !item.isAnswer).count();
        List<Entry> records = new ArrayList<>();
        Item above = null;
        for (Item item : items) {
            Entry entry = item.entry();
            if (item.isAnswer) {
                if (item.partner == null) {
                    leftOver(item, above).ifPresent(records::add);
                }
                continue;
            }
            if (item.partner != null && !item.partner.regions().isEmpty()) {
                records.add(entry.with(entry.parsed().under(item.partner.regions())));
                above = item;
                continue;
            }
            String solution = item.partner != null ? item.partner.text() : prose.getOrDefault(item, "");
            if (item.partner == null && !solution.isEmpty()) {
                note(item, "words stand in the place of this puzzle's solution, and are taken for it");
            } else if (item.awaitsAnswer() && mostAnswered) {
                note(item, "this puzzle has no solution in the file, though most have");
            }
            Details details =
                    solution.isEmpty() ? entry.details() : entry.details().withSolution(solution);
            boolean namedByAnswer = above != null && details.name().equals(prose.get(above));
            records.add(new Entry(entry.line(), entry.parsed(), namedByAnswer ? details.withName("") : details));
            above = item;
        }
        return records;
    }

    /** What becomes of an answer with no puzzle. */
    private Optional<Entry> leftOver(Item answer, @Nullable Item above) {
        Entry entry = answer.entry();
        if (above == null || !answer.isFull) {
            return Optional.of(entry);
        } else if (answer.found().keepsGivensOf(above.found())
                || (above.partner != null && above.partner.text().equals(answer.text()))) {
            note(answer, "a further solution of the puzzle above is passed over");
            return Optional.empty();
        } else if (answer.cue == AnswerCue.NONE) {
            note(answer, "a full grid that is no puzzle's solution is read as a puzzle");
            return Optional.of(entry);
        }
        return Optional.of(
                entry.with(Parsed.damaged("a solution with no puzzle").writtenAs(answer.text())));
    }

    private void note(Item item, String sentence) {
        report.note(item.entry().line(), sentence);
    }
}
