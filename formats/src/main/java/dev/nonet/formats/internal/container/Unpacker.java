package dev.nonet.formats.internal.container;

import dev.nonet.formats.internal.cells.Parsed;
import dev.nonet.formats.internal.collect.Details;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Records;
import dev.nonet.formats.internal.collect.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;

/** One reading of one file: opens it layer by layer, and hands what is inside to the reader of its form. */
public final class Unpacker {
    final Records records;
    final ReadGuard guard;
    private int depth;

    private Unpacker(Records records, ReadGuard guard) {
        this.records = records;
        this.guard = guard;
    }

    /** Reads the stream; {@code file} is where it comes from, if that is a file that can be read again. */
    public static void read(InputStream in, Optional<Path> file, Records records, ReadGuard guard) throws IOException {
        Unpacker unpacker = new Unpacker(records, guard);
        try {
            unpacker.read(Content.of(guard.source(in), file));
            unpacker.requireColumn("--puzzle-column", records.options().puzzleColumn());
            unpacker.requireColumn("--solution-column", records.options().solutionColumn());
            records.finish();
        } catch (IOException | RuntimeException failure) {
            guard.rethrow();
            throw failure;
        }
    }

    private void requireColumn(String option, Optional<String> name) throws Refusal {
        if (name.isPresent() && !records.chosenColumns().require(name.get())) {
            records.report().note(option, "not used, as the file has no named columns");
        }
    }

    int depth() {
        return depth;
    }

    /** Reads what a compressed stream holds. */
    void readInner(InputStream in) throws IOException {
        read(Content.of(in, Optional.empty()));
    }

    /**
     * Reads a file of an archive. One that cannot be read is an unreadable record, and the others go on; one that could
     * not hold puzzles, such as a README or a picture, gets a note.
     */
    void readEntry(String name, InputStream in) throws IOException {
        String file = name.substring(name.lastIndexOf('/') + 1);
        if (file.startsWith("._") || file.equals(".DS_Store") || file.startsWith("~$")) {
            return;
        }
        Records.Part outer = records.part();
        records.enter(outer.entry(name));
        long before = records.count();
        try {
            readInner(in);
        } catch (Refusal refusal) {
            guard.rethrow();
            records.add(1, Parsed.foreign(String.valueOf(refusal.getMessage())), Details.NONE);
        }
        if (records.count() == before) {
            records.report().note(records.part().entry(), "no puzzle in this entry");
        }
        records.enter(outer);
    }

    /** For what cannot hold puzzles, such as a picture: an archive is whole without it. */
    void refuseUnlessEntry(String reason) throws Refusal {
        if (records.part().entry().isEmpty()) {
            throw new Refusal(reason);
        }
    }

    private void read(Content content) throws IOException {
        if (depth > Limits.NESTING) {
            throw guard.fatal(new Refusal("archives nested deeper than the limit of " + Limits.NESTING));
        }
        depth++;
        try {
            FileForm.read(content, this);
        } finally {
            depth--;
        }
    }
}
