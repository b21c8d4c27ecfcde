package dev.nonet.cli.bench;

import dev.nonet.cli.RequestException;
import dev.nonet.cli.Terminal;
import dev.nonet.cli.local.Inputs;
import dev.nonet.core.Puzzle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The puzzles of one file, never none. */
record Workload(String name, List<Puzzle> puzzles) {
    private static final int BATCH_SIZE = 4096;

    /** Takes the first {@code limit} puzzles, leaving out records that cannot be read. */
    static Workload read(Path file, int limit, Terminal terminal) throws IOException {
        List<Puzzle> puzzles = new ArrayList<>();
        new Inputs(List.of(file), terminal).read(BATCH_SIZE, batch -> {
            for (int slot = 0; slot < batch.size() && puzzles.size() < limit; slot++) {
                batch.puzzles().get(slot).ifPresent(puzzles::add);
            }
        });
        String name = file.toString().equals("-") ? "standard input" : String.valueOf(file.getFileName());
        if (puzzles.isEmpty()) {
            throw new RequestException(name + " has no puzzle to time");
        }
        return new Workload(name, List.copyOf(puzzles));
    }

    int size() {
        return puzzles.size();
    }

    Workload first() {
        return new Workload(name, puzzles.subList(0, 1));
    }
}
