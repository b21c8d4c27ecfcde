package dev.nonet.print.book;

import dev.nonet.core.Status;
import dev.nonet.core.variant.Rules;
import dev.nonet.print.book.Pagination.GridPage;
import dev.nonet.print.book.TextPages.Content;
import dev.nonet.print.book.TextPages.Strip;
import dev.nonet.print.draw.Canvas;
import dev.nonet.print.draw.RuleWords;
import dev.nonet.print.draw.TextStyle;
import dev.nonet.print.draw.TextStyle.Anchor;
import dev.nonet.print.draw.TextStyle.Weight;
import dev.nonet.print.pdf.PdfFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The pages of a book, in order: the title, the rules, the contents, each chapter, and the solutions. A chapter opens on
 * the right, and the number of pages is even. All pages are planned before any is drawn, since they refer ahead.
 */
final class PageOrder {
    private static final double MARGIN_TEXT_SIZE = 8;
    private static final double MARGIN_TEXT_GAP = 20;
    private static final String SOLUTIONS = "Solutions";
    private static final Content BLANK = (canvas, area) -> {};

    /** @param head the running head of a page on the right; one on the left has the book's title in its place */
    private record PlannedPage(Content content, boolean numbered, String head, Supplier<String> foot) {}

    private final BookOptions options;
    private final PageDesign design;
    private final TextFitter fitter;
    private final TextPages text;
    private final GridPages grids;
    private final String title;
    private final List<PlannedPage> pages = new ArrayList<>();

    /** The page on which each chapter opens, and last that of the solutions. */
    private final List<Integer> openings = new ArrayList<>();

    /** By puzzle, from 0. */
    private final List<Integer> solutionPages = new ArrayList<>();

    PageOrder(BookOptions options, PageDesign design, TextFitter fitter, List<Chapter> chapters) {
        this.options = options;
        this.design = design;
        this.fitter = fitter;
        text = new TextPages(design, fitter.typesetter());
        grids = new GridPages(fitter);
        title = fitter.printable(options.title, "the title", BookOptions.DEFAULT.title);

        List<BookPuzzle> puzzles =
                chapters.stream().flatMap(chapter -> chapter.puzzles().stream()).toList();
        List<String> titles = new ArrayList<>();
        for (Chapter chapter : chapters) {
            int number = titles.size() + 1;
            titles.add(fitter.printable(chapter.title(), "the title of chapter " + number, "Chapter " + number));
        }
        planTitle(puzzles.size());
        planRules(puzzles);
        if (options.chapters.isPresent()) {
            planContents(titles);
        }
        int before = 0;
        for (int chapter = 0; chapter < chapters.size(); chapter++) {
            planChapter(titles.get(chapter), chapters.get(chapter).puzzles(), before);
            before += chapters.get(chapter).puzzles().size();
        }
        if (options.solutions) {
            planSolutions(puzzles);
        }
        endOnTheLeft();
    }

    void addTo(PdfFile pdf) throws IOException {
        for (int index = 0; index < pages.size(); index++) {
            PlannedPage page = pages.get(index);
            int number = index + 1;
            pdf.addPage(canvas -> {
                page.content().draw(canvas, design.area(number));
                if (page.numbered()) {
                    drawMargins(canvas, page, number);
                }
            });
        }
    }

    private void planTitle(int count) {
        String counted = String.format(Locale.ROOT, "%,d %s", count, count == 1 ? "puzzle" : "puzzles")
                + (!options.solutions ? "" : count == 1 ? " with its solution" : " with solutions");
        addPlain(text.title(
                title,
                fitter.printable(options.subtitle.isEmpty() ? counted : options.subtitle, "the subtitle", counted),
                fitter.printable(options.author, "the author", "")));
    }

    private void planRules(List<BookPuzzle> puzzles) {
        List<Rules> rules =
                puzzles.stream().map(puzzle -> puzzle.diagram().rules()).toList();
        List<Strip> strips = new ArrayList<>(List.of(text.heading("How to play")));
        boolean allUnique = puzzles.stream().allMatch(puzzle -> puzzle.status() == Status.UNIQUE);
        strips.add(text.paragraph(
                "", RuleWords.task(rules) + (allUnique ? " Every puzzle has exactly one solution." : "")));
        rules.stream()
                .flatMap(each -> RuleWords.further(each).stream())
                .distinct()
                .forEach(rule -> strips.add(text.paragraph(rule.title(), rule.sentence())));
        if (puzzles.stream().anyMatch(puzzle -> puzzle.diagram().marks().isPresent())) {
            strips.add(text.paragraph("Candidates", "A cell with small digits holds one of them."));
        }
        text.flow(strips).forEach(this::addNumbered);
    }

    private void planContents(List<String> titles) {
        List<Strip> strips = new ArrayList<>(List.of(text.heading("Contents")));
        Stream.concat(titles.stream(), options.solutions ? Stream.of(SOLUTIONS) : Stream.empty())
                .forEach(line -> {
                    int opening = strips.size() - 1;
                    strips.add(text.contentsLine(line, () -> openings.get(opening)));
                });
        text.flow(strips).forEach(this::addNumbered);
    }

    private void planChapter(String chapterTitle, List<BookPuzzle> puzzles, int before) {
        if (options.chapters.isPresent()) {
            addOpening(chapterTitle, before + 1, before + puzzles.size());
        }
        List<CaptionedGrid> captioned = new ArrayList<>();
        puzzles.forEach(puzzle -> captioned.add(asPuzzle(puzzle, before + captioned.size() + 1)));
        int next = before;
        for (GridPage page :
                Pagination.ofPuzzles(design.area(1), options.perPage).pages(captioned)) {
            int first = next;
            int last = first + page.grids().size() - 1;
            addGrids(page, chapterTitle.isEmpty() ? title : chapterTitle, () -> whereSolved(first, last));
            next = last + 1;
        }
    }

    private void planSolutions(List<BookPuzzle> puzzles) {
        addOpening(SOLUTIONS, 1, puzzles.size());
        List<CaptionedGrid> captioned = new ArrayList<>();
        puzzles.forEach(puzzle -> captioned.add(asSolution(puzzle, captioned.size() + 1)));
        for (GridPage page : Pagination.ofSolutions(design.area(1)).pages(captioned)) {
            addGrids(page, SOLUTIONS, () -> "");
            page.grids().forEach(grid -> solutionPages.add(pages.size()));
        }
    }

    private CaptionedGrid asPuzzle(BookPuzzle puzzle, int number) {
        String label = options.label
                .map(column -> Chapter.shown(column, puzzle.value(options.label)))
                .orElse("");
        return new CaptionedGrid(
                puzzle.diagram().unsolved(),
                "Puzzle " + number,
                fitter.printable(puzzle.name(), "the name of puzzle " + number, ""),
                Stream.of(
                                RuleWords.kind(puzzle.diagram().rules()),
                                fitter.printable(label, "the label of puzzle " + number, ""))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" · ")));
    }

    private static CaptionedGrid asSolution(BookPuzzle puzzle, int number) {
        String label = switch (puzzle.status()) {
            case UNIQUE -> "";
            case MULTIPLE -> "one of many";
            case GAVE_UP -> "unknown";
            default -> "none";
        };
        return new CaptionedGrid(puzzle.diagram(), "Solution " + number, "", label);
    }

    private String whereSolved(int first, int last) {
        if (!options.solutions) {
            return "";
        }
        int from = solutionPages.get(first);
        int to = solutionPages.get(last);
        return (first == last ? "Solution" : SOLUTIONS)
                + (from == to ? " on page " + from : " on pages " + from + "–" + to);
    }

    private void addOpening(String heading, int first, int last) {
        endOnTheLeft();
        addPlain(text.opening(heading, first == last ? "Puzzle " + first : "Puzzles " + first + " to " + last));
        openings.add(pages.size());
    }

    private void endOnTheLeft() {
        if (PageDesign.isOnTheRight(pages.size())) {
            addPlain(BLANK);
        }
    }

    private void addPlain(Content content) {
        pages.add(new PlannedPage(content, false, "", () -> ""));
    }

    private void addNumbered(Content content) {
        pages.add(new PlannedPage(content, true, "", () -> ""));
    }

    private void addGrids(GridPage page, String head, Supplier<String> foot) {
        pages.add(new PlannedPage((canvas, area) -> grids.draw(canvas, area, page), true, head, foot));
    }

    /** The running head and the page's number stand at the outer edge, where a thumb finds them. */
    private void drawMargins(Canvas canvas, PlannedPage page, int number) {
        boolean right = PageDesign.isOnTheRight(number);
        Area area = design.area(number);
        TextStyle outer = design.style(MARGIN_TEXT_SIZE, Weight.REGULAR, right ? Anchor.END : Anchor.START);
        TextStyle folio = design.style(MARGIN_TEXT_SIZE, Weight.BOLD, outer.anchor());
        double edge = right ? 1 : 0;
        double gap = design.scaled(MARGIN_TEXT_GAP);
        double foot = area.height() + gap + outer.size() * TextStyle.CAP_HEIGHT;
        String head = right || page.head().isEmpty() ? page.head() : title;
        canvas.text(fitter.typesetter().shorten(head, outer, area.width()), area.at(edge, -gap), outer);
        canvas.text(page.foot().get(), area.at(1 - edge, foot), outer.withAnchor(right ? Anchor.START : Anchor.END));
        canvas.text(String.valueOf(number), area.at(edge, foot), folio);
    }
}
