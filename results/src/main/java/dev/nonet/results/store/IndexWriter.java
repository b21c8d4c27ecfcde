package dev.nonet.results.store;

import dev.nonet.core.Grid;
import dev.nonet.core.logic.Rating;
import dev.nonet.core.search.PuzzleBatch;
import dev.nonet.formats.results.ResultBatch;
import dev.nonet.formats.results.SolutionCheck;
import java.sql.SQLException;
import java.util.Optional;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** Appends a chunk's marker and a narrow row for each of its results. The columns are those of {@code schema.sql}. */
final class IndexWriter implements AutoCloseable {
    private final DuckDBAppender markers;
    private final DuckDBAppender bareRows;
    private final DuckDBAppender fullRows;
    private final byte[] scratch = new byte[PuzzleBatch.PACKED_LENGTH];

    IndexWriter(DuckDBConnection connection) throws SQLException {
        markers = connection.createAppender("chunks");
        bareRows = connection.createAppender("bare_results");
        fullRows = connection.createAppender("full_results");
    }

    void add(int number, ChunkFiles.Place place, ResultBatch results) throws SQLException {
        markers.beginRow().append(place.collection()).append(number);
        markers.append(place.offset())
                .append(place.length())
                .append(place.checksum())
                .endRow();
        boolean bare = results.records().names().extent() == 0
                && results.records().suppliedSolutions().extent() == 0
                && results.ratings().isEmpty()
                && results.canonicalForms().isEmpty();
        DuckDBAppender rows = bare ? bareRows : fullRows;
        for (int slot = 0; slot < results.size(); slot++) {
            rows.beginRow().append(place.collection()).append(number).append(results.firstIndex() + slot);
            addVerdict(rows, results, slot);
            if (!bare) {
                addFindings(rows, results, slot);
            }
            rows.endRow();
        }
    }

    /** An appender that is only closed keeps its failures to itself. */
    void flush() throws SQLException {
        markers.flush();
        bareRows.flush();
        fullRows.flush();
    }

    @Override
    public void close() throws SQLException {
        markers.close();
        bareRows.close();
        fullRows.close();
    }

    private void addVerdict(DuckDBAppender rows, ResultBatch results, int slot) throws SQLException {
        PuzzleBatch puzzles = results.records().puzzles();
        rows.append((byte) results.status(slot).ordinal());
        rows.append((byte) puzzles.clues(slot)).append(results.verdicts().guesses(slot));
        if (puzzles.isGap(slot)) {
            rows.appendNull().appendNull();
        } else {
            add(rows, PuzzleHash.of(puzzles, slot, scratch));
        }
    }

    private static void addFindings(DuckDBAppender rows, ResultBatch results, int slot) throws SQLException {
        String name = results.records().names().get(slot);
        if (name.isEmpty()) {
            rows.appendNull();
        } else {
            rows.append(name);
        }
        Optional<SolutionCheck> check = results.solutionCheck(slot);
        if (check.isEmpty()) {
            rows.appendNull();
        } else {
            rows.append((byte) check.get().ordinal());
        }
        Optional<Rating> rating = results.rating(slot);
        if (rating.isEmpty()) {
            rows.appendNull().appendNull();
        } else {
            rows.append((short) rating.get().er()).append(rating.get().technique());
        }
        Optional<Grid> form = results.canonicalForm(slot);
        if (form.isEmpty()) {
            rows.appendNull().appendNull();
        } else {
            add(rows, PuzzleHash.of(form.get()));
        }
    }

    private static void add(DuckDBAppender rows, PuzzleHash hash) throws SQLException {
        rows.append(hash.high()).append(hash.low());
    }
}
