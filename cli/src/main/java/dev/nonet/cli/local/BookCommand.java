package dev.nonet.cli.local;

import dev.nonet.analysis.Analyses;
import dev.nonet.cli.common.BudgetOption;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.OutputOptions;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.print.book.Book;
import dev.nonet.print.book.BookException;
import dev.nonet.print.book.BookOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet book}. */
@Command(
        name = "book",
        header = "Lay puzzles out as a PDF for a printer.",
        description = "A title page, numbered puzzles with their levels, and solutions at the back. No book is written"
                + " if a puzzle is not unique.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet book puzzles.xlsx -o book.pdf --page 6x9in --chapters level --sort effort",
            "  nonet generate --count 60 | nonet book -o sixty.pdf --title 'Sixty for Sunday'"
        })
public final class BookCommand implements Callable<Integer> {
    private final Terminal terminal;
    private int records;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = OutputOptions.REQUIRED_HELP)
    private Path output = Path.of("-");

    @Mixin
    private LayoutOptions layout;

    @Mixin
    private InputOptions input;

    @Mixin
    private BudgetOption budget;

    @Mixin
    private ThreadsOption threads;

    public BookCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        try {
            return print(layout.get());
        } catch (BookException refusal) {
            throw new RequestException(String.valueOf(refusal.getMessage()));
        }
    }

    private int print(BookOptions options) throws IOException {
        Book book = new Book(options);
        book.checkFonts();
        try (OutputFile file = OutputFile.open(output, terminal);
                Inputs inputs = input.open(terminal)) {
            JudgedInputs judged = new JudgedInputs(inputs, Analyses.NONE, budget.get());
            judged.surveyFor(options.columns(), batch -> {
                records += batch.size();
                Book.checkSize(records);
                book.checkFits(batch);
            });
            Map<Long, JudgedBatch> results = new ConcurrentSkipListMap<>();
            if (!judged.gather(threads.get(), batch -> results.put(batch.firstIndex(), batch))) {
                terminal.say("no book is written");
                return ExitStatus.INCOMPLETE;
            }
            results.values().forEach(book::add);
            Optional<String> unsound = book.whyUnsound();
            if (unsound.isPresent()) {
                terminal.say(unsound.get());
                terminal.say("no book is written; leave those out, or give --allow-unsound");
                return ExitStatus.INCOMPLETE;
            }
            book.write(file.stream()).forEach(terminal::say);
            file.commit();
            if (judged.wrongSolutions() > 0) {
                terminal.say("the input has " + Figures.count(judged.wrongSolutions(), "wrong supplied solution")
                        + "; a book prints only the solutions that Nonet finds");
            }
        }
        terminal.say("the book has " + Figures.count(book.size(), "puzzle"));
        return ExitStatus.OK;
    }
}
