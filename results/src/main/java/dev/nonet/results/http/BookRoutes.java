package dev.nonet.results.http;

import static dev.nonet.results.http.CollectionRoutes.COLLECTIONS;

import dev.nonet.print.book.Book;
import dev.nonet.print.book.BookException;
import dev.nonet.print.book.BookOptions;
import dev.nonet.print.book.Length;
import dev.nonet.print.book.PageSize;
import dev.nonet.results.api.Coverage;
import dev.nonet.store.Store;
import dev.nonet.store.select.BadSelectionException;
import dev.nonet.store.select.Selected;
import dev.nonet.store.select.Selection;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** A selection as a printed book. */
final class BookRoutes {
    /** Each is made whole in memory, and stays there until its client has taken it. */
    private static final int MOST_AT_ONCE = 2;

    private static final List<String> PARAMETERS = Stream.concat(
                    Selection.PARAMETERS.stream().filter(name -> !name.equals("columns")),
                    Stream.of(
                            "title",
                            "author",
                            "page",
                            "inner_margin",
                            "per_page",
                            "chapters",
                            "no_names",
                            "solutions",
                            "unsound"))
            .toList();

    private final Store store;
    private final Semaphore places = new Semaphore(MOST_AT_ONCE);

    BookRoutes(Store store) {
        this.store = store;
    }

    void addTo(RoutesConfig routes) {
        routes.get(COLLECTIONS + "/{id}/book", this::print);
    }

    private void print(Context context) throws IOException {
        Parameters parameters = new Parameters(context, PARAMETERS);
        if (!places.tryAcquire()) {
            context.header(Header.RETRY_AFTER, "5");
            throw new Problem(
                    HttpStatus.TOO_MANY_REQUESTS,
                    MOST_AT_ONCE + " books are being made, which is the most at once; try again in a moment");
        }
        try (Sources sources = new Sources(store)) {
            String id = context.pathParam("id");
            Book book = new Book(optionsOf(parameters));
            fill(book, sources.select(id, parameters.selection()));
            ByteArrayOutputStream pdf = new ByteArrayOutputStream();
            List<String> notes = book.write(pdf);
            Coverage coverage = sources.coverage();
            DownloadHeaders.describe(
                    context,
                    sources.open(id).collection(),
                    ".pdf",
                    new Coverage(
                            coverage.complete(),
                            Stream.concat(coverage.notes().stream(), notes.stream())
                                    .toList()));
            context.contentType("application/pdf").res().setContentLength(pdf.size());
            pdf.writeTo(context.res().getOutputStream());
        } catch (BookException e) {
            throw Problem.badRequest(String.valueOf(e.getMessage()));
        } finally {
            places.release();
        }
    }

    private static void fill(Book book, Selected selected) throws IOException {
        Book.checkSize(selected.count());
        selected.page("", Book.MOST_PUZZLES, (results, slot) -> {
            book.add(results, new int[] {slot});
            return true;
        });
    }

    private static BookOptions optionsOf(Parameters parameters) {
        String solutions = parameters.text("solutions");
        if (!solutions.matches("back|none|")) {
            throw new BadSelectionException("solutions", solutions, "use back or none");
        }
        BookOptions options = BookOptions.DEFAULT
                .withAuthor(parameters.text("author"))
                .withNames(!parameters.flag("no_names"))
                .withChapters(parameters.text("chapters"))
                .withSolutions(!solutions.equals("none"))
                .withUnsound(parameters.flag("unsound"));
        if (!parameters.text("title").isEmpty()) {
            options = options.withTitle(parameters.text("title"));
        }
        if (!parameters.text("page").isEmpty()) {
            options = options.withPage(PageSize.parse(parameters.text("page")));
        }
        if (!parameters.text("inner_margin").isEmpty()) {
            options = options.withInnerMargin(Length.parse(parameters.text("inner_margin")));
        }
        if (!parameters.text("per_page").isEmpty()) {
            options = options.withPerPage((int) parameters.number("per_page", 1, BookOptions.MOST_A_PAGE));
        }
        return options;
    }
}
