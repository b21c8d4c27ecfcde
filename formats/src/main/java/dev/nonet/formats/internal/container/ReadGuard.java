package dev.nonet.formats.internal.container;

import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Limits;
import dev.nonet.formats.internal.collect.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps apart the two kinds of failure, and holds a file to its limits. Libraries wrap whatever passes through them, so
 * a failure of the disk or the sink is remembered where it happens, and thrown again as it was. Anything else that a
 * library throws is a fault of the content.
 */
public final class ReadGuard {
    private @Nullable Exception fatal;
    private long fileBytes;
    private long expandedBytes;

    @FunctionalInterface
    public interface Step<T> {
        T run() throws IOException;
    }

    /** Remembers a failure that ends the whole reading. */
    <T extends Exception> T fatal(T failure) {
        fatal = fatal == null ? failure : fatal;
        return failure;
    }

    void rethrow() throws IOException {
        if (fatal instanceof IOException failure) {
            throw failure;
        } else if (fatal instanceof RuntimeException failure) {
            throw failure;
        }
    }

    /** Runs a step whose failure is not the content's fault. */
    public <T> T outside(Step<T> step) throws IOException {
        try {
            return step.run();
        } catch (IOException failure) {
            throw fatal(failure);
        } catch (RuntimeException failure) {
            throw fatal(failure);
        }
    }

    /** Runs a step of a library that unpacks the named form. */
    <T> T unpacking(String form, Step<T> step) throws IOException {
        try {
            return step.run();
        } catch (IOException | RuntimeException failure) {
            rethrow();
            if (failure instanceof Refusal refusal) {
                throw refusal;
            }
            String detail = Ellipsis.shorten(String.valueOf(failure.getMessage()));
            boolean cut =
                    failure instanceof EOFException || detail.contains("runcated") || detail.contains("nexpected end");
            throw new Refusal(
                    "the " + form + " data is " + (cut ? "cut short (truncated)" : "damaged or cut short: " + detail),
                    failure);
        }
    }

    /** Counts the file's own bytes. Every read is filled, so that nothing depends on how the bytes arrive. */
    InputStream source(InputStream in) {
        return new BlockStream() {
            private boolean drained;

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                if (drained) {
                    return -1;
                }
                int count = outside(() -> in.readNBytes(target, offset, length));
                fileBytes += count;
                drained = count < length;
                return count == 0 && drained ? -1 : count;
            }
        };
    }

    /** Counts a file that is read in place as if it had been read through. */
    void countWholeFile(long size) {
        fileBytes = size;
    }

    /** Counts the bytes that a library unpacks. Once it has failed, it fails again. */
    InputStream unpacked(String form, Runnable before, InputStream in) {
        return new BlockStream() {
            private @Nullable Refusal failure;

            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                if (failure != null) {
                    throw failure;
                }
                try {
                    before.run();
                    int count = unpacking(form, () -> in.read(target, offset, length));
                    expand(Math.max(0, count));
                    return count;
                } catch (Refusal refusal) {
                    failure = refusal;
                    throw refusal;
                }
            }
        };
    }

    void expand(long bytes) throws Refusal {
        expandedBytes += bytes;
        if (expandedBytes > Limits.FREE_EXPANSION + Limits.EXPANSION_RATIO * fileBytes) {
            throw fatal(new Refusal("it expands beyond the limit of " + (Limits.FREE_EXPANSION >> 20) + " MB plus "
                    + Limits.EXPANSION_RATIO + " times its own size"));
        }
    }
}
