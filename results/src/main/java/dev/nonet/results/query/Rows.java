package dev.nonet.results.query;

import dev.nonet.formats.results.ResultBatch;
import dev.nonet.results.store.ChunkFiles;
import dev.nonet.results.store.Store;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns what the index found into results, reading each chunk once and holding one at a time. */
final class Rows {
    /** A row of the index. */
    record Hit(int collection, int chunk, long index) {
        static final String COLUMNS = "collection, chunk, idx";

        static Hit of(ResultSet row) throws SQLException {
            return new Hit(row.getInt(1), row.getInt(2), row.getLong(3));
        }
    }

    @FunctionalInterface
    interface Renderer<T> {
        T render(Hit hit, ResultBatch results, int slot) throws IOException;
    }

    static final String PLACE_COLUMNS = "collection, byte_offset, byte_length, checksum";

    private final Store store;

    Rows(Store store) {
        this.store = store;
    }

    static ChunkFiles.Place placeOf(ResultSet row) throws SQLException {
        return new ChunkFiles.Place(row.getInt(1), row.getLong(2), row.getInt(3), row.getInt(4));
    }

    /** In the order of the hits. */
    <T> List<T> render(List<Hit> hits, Renderer<T> renderer) throws IOException {
        Map<Integer, Map<Integer, List<Hit>>> byChunk =
                hits.stream().collect(Collectors.groupingBy(Hit::collection, Collectors.groupingBy(Hit::chunk)));
        Map<Hit, T> rendered = new HashMap<>();
        for (Map.Entry<Integer, Map<Integer, List<Hit>>> collection : byChunk.entrySet()) {
            Map<Integer, List<Hit>> chunks = collection.getValue();
            for (Map.Entry<Integer, ChunkFiles.Place> chunk :
                    places(collection.getKey(), chunks).entrySet()) {
                ResultBatch results = store.chunkFiles().read(chunk.getValue());
                for (Hit hit : chunks.getOrDefault(chunk.getKey(), List.of())) {
                    rendered.put(hit, renderer.render(hit, results, (int) (hit.index() - results.firstIndex())));
                }
            }
        }
        List<T> inOrder = new ArrayList<>();
        for (Hit hit : hits) {
            T row = rendered.get(hit);
            if (row == null) {
                throw new IOException("the collection was deleted while it was read");
            }
            inOrder.add(row);
        }
        return inOrder;
    }

    private Map<Integer, ChunkFiles.Place> places(int collection, Map<Integer, ?> chunks) throws IOException {
        String numbers = chunks.keySet().stream().map(String::valueOf).collect(Collectors.joining(","));
        Map<Integer, ChunkFiles.Place> places = new TreeMap<>();
        store.database()
                .query(
                        "SELECT " + PLACE_COLUMNS + ", number FROM chunks WHERE collection = ? AND number IN ("
                                + numbers + ")",
                        List.of(collection),
                        row -> places.put(row.getInt(5), placeOf(row)));
        return places;
    }
}
