package dev.nonet.results.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.util.RawValue;
import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.JudgePool;
import dev.nonet.analysis.TableShape;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.ReadReport;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.RefusedFileException;
import dev.nonet.formats.results.ResultFormat;
import dev.nonet.messaging.service.Daemons;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code POST /api/v1/solve}: a few puzzles, judged here and now, and not stored. */
final class SolveRoute implements AutoCloseable {
    private static final int MOST_PUZZLES = 1000;
    private static final int MOST_BYTES = 4 << 20;
    private static final int MOST_CHARACTERS_READ = 8 << 20;
    private static final int RECORDS_A_BATCH = 64;
    private static final Duration LONGEST_WORK = Duration.ofSeconds(30);
    private static final String ADVICE = "; upload it as a collection";

    private record Document(List<RawValue> results, List<String> notes) {}

    private record Puzzles(List<RecordBatch> batches, ReadReport report) {}

    /** Slow work has one thread, so that it neither starves the store nor delays a request that only needs solving. */
    private final ExecutorService quick = Executors.newFixedThreadPool(2, Daemons.named("solve route"));

    private final ExecutorService slow = Executors.newSingleThreadExecutor(Daemons.named("slow solve route"));
    private final JudgePool judges = new JudgePool();

    void addTo(RoutesConfig routes) {
        routes.post("/api/v1/solve", this::solve);
    }

    @Override
    public void close() {
        quick.shutdownNow();
        slow.shutdownNow();
    }

    private void solve(Context context) throws IOException, InterruptedException {
        Parameters parameters = new Parameters(context, Parameters.names(ReadOptions.NAMES, "with"));
        Analyses analyses = parameters.analyses();
        ReadOptions options = parameters.readOptions();
        byte[] body = context.req().getInputStream().readNBytes(MOST_BYTES + 1);
        if (body.length > MOST_BYTES) {
            throw tooLarge("the body has more than " + MOST_BYTES + " bytes");
        }
        Puzzles puzzles = inTurn(quick, () -> read(body, options));
        boolean isSlow = analyses.isSlow() || puzzles.batches().stream().anyMatch(RecordBatch::hasVariants);
        context.json(inTurn(isSlow ? slow : quick, () -> judge(puzzles, analyses)));
    }

    private static Puzzles read(byte[] body, ReadOptions options) throws IOException {
        List<RecordBatch> batches = new ArrayList<>();
        try {
            ReadReport report = new PuzzleReader(RECORDS_A_BATCH, options)
                    .read(new ByteArrayInputStream(body), batch -> {
                        batches.add(batch);
                        if (batches.stream().mapToInt(RecordBatch::size).sum() > MOST_PUZZLES) {
                            throw tooLarge("the body holds more than " + MOST_PUZZLES + " puzzles");
                        } else if (batches.stream()
                                        .mapToLong(SolveRoute::ownText)
                                        .sum()
                                > MOST_CHARACTERS_READ) {
                            throw tooLarge(
                                    "the body's own columns hold more than " + MOST_CHARACTERS_READ + " characters");
                        }
                    });
            return new Puzzles(batches, report);
        } catch (RefusedFileException e) {
            throw new Problem(HttpStatus.UNPROCESSABLE_CONTENT, String.valueOf(e.getMessage()));
        }
    }

    private static long ownText(RecordBatch batch) {
        return batch.fields().values().stream()
                .mapToLong(texts -> IntStream.range(0, texts.extent())
                        .mapToLong(slot -> texts.get(slot).length())
                        .sum())
                .sum();
    }

    private Document judge(Puzzles puzzles, Analyses analyses) {
        List<RecordBatch> batches = puzzles.batches();
        TableShape shape = new TableShape(
                analyses,
                batches.stream().anyMatch(batch -> batch.suppliedSolutions().extent() > 0),
                batches.stream().anyMatch(RecordBatch::hasVariants),
                puzzles.report().columns());
        List<RawValue> rows = new ArrayList<>();
        for (RecordBatch batch : batches) {
            byte[] lines = ResultFormat.JSON_LINES.rows(
                    shape.columns(), judges.judge(rows.size() + 1L, batch, analyses, Map.of()));
            new String(lines, UTF_8).lines().map(RawValue::new).forEach(rows::add);
        }
        return new Document(
                rows,
                Stream.concat(
                                puzzles.report().notes().stream(),
                                analyses.noteOnVariants().filter(note -> shape.hasVariants()).stream())
                        .toList());
    }

    /** The time counts from the asking, so a request that waited for most of it is told to come again. */
    private static <T> T inTurn(ExecutorService threads, Callable<T> work) throws IOException, InterruptedException {
        Stopwatch working = Stopwatch.createUnstarted();
        Future<T> outcome = threads.submit(() -> {
            working.start();
            return work.call();
        });
        try {
            return outcome.get(LONGEST_WORK.toSeconds(), TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw working.elapsed().compareTo(LONGEST_WORK.dividedBy(2)) > 0
                    ? tooLarge("the work takes longer than " + LONGEST_WORK.toSeconds() + " seconds")
                    : new Problem(HttpStatus.TOO_MANY_REQUESTS, "other requests are being solved; try again shortly");
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            Throwables.throwIfUnchecked(cause);
            throw new IOException(cause.getMessage(), cause);
        } finally {
            outcome.cancel(true);
        }
    }

    private static Problem tooLarge(String cause) {
        return new Problem(HttpStatus.CONTENT_TOO_LARGE, cause + ADVICE);
    }
}
