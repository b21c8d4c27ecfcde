package dev.nonet.worker;

import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Lists;
import dev.nonet.analysis.JudgePool;
import dev.nonet.analysis.TableShape;
import dev.nonet.core.Status;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.results.JudgedBatch;
import dev.nonet.formats.results.ResultColumns;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Answers one kind of request, and passes over the other. Each kind has a consumer group of its own, which reads the
 * whole topic, so that no backlog of slow requests can stand before a quick one.
 */
final class RequestSolver implements WorkLoop.Jobs<byte[]> {
    private static final Logger LOG = LoggerFactory.getLogger(RequestSolver.class);

    /** They would only tell how the requests happened to be batched. */
    private static final Set<String> PLACE_COLUMNS = Set.of("index", "line");

    enum Kind {
        QUICK(4096, 512),
        /** Few are taken at once, since all of those are done again after a kill. */
        SLOW(128, 2);

        final int takenAtOnce;
        private final int inOneJob;

        Kind(int takenAtOnce, int inOneJob) {
            this.takenAtOnce = takenAtOnce;
            this.inOneJob = inOneJob;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private record Asked(ConsumerRecord<byte[], byte[]> source, Request request) {}

    private final Kind kind;
    private final ExecutorService threads;
    private final JudgePool judges = new JudgePool();
    private final Counter answered;
    private final Counter bad;

    RequestSolver(Kind kind, ExecutorService threads, MeterRegistry meters) {
        this.kind = kind;
        this.threads = threads;
        answered = counter("answered", meters);
        bad = counter("bad", meters);
    }

    @Override
    public List<Future<WorkOutput>> start(List<ConsumerRecord<byte[], byte[]>> records) {
        List<Asked> own = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            Request request = Request.parse(record.value());
            if (request.isSlow() == (kind == Kind.SLOW)) {
                own.add(new Asked(record, request));
            }
        }
        return Lists.partition(own, kind.inOneJob).stream()
                .map(part -> threads.submit(() -> answer(part)))
                .toList();
    }

    /** The bad ones too. */
    long requests() {
        return (long) (answered.count() + bad.count());
    }

    long badRequests() {
        return (long) bad.count();
    }

    /** Requests whose answers have the same fields are solved together; the answers keep the requests' order. */
    private WorkOutput answer(List<Asked> part) {
        Map<TableShape, List<Integer>> placesByShape = IntStream.range(0, part.size())
                .boxed()
                .collect(groupingBy(place -> part.get(place).request().shape()));
        Answer[] answers = new Answer[part.size()];
        placesByShape.forEach((shape, places) -> {
            RecordBatch records = new RecordBatch(places.size());
            places.forEach(place -> part.get(place).request().addTo(records));
            Iterator<byte[]> rows = rowsOf(shape, records).iterator();
            for (int place : places) {
                ConsumerRecord<byte[], byte[]> source = part.get(place).source();
                answers[place] = new Answer(source.key(), source.headers(), rows.next());
            }
        });
        return new WorkOutput(List.of(answers), List.of());
    }

    private List<byte[]> rowsOf(TableShape shape, RecordBatch records) {
        JudgedBatch results = judge(shape, records);
        long unreadable = results.countByStatus().getOrDefault(Status.UNREADABLE, 0L);
        bad.increment((double) unreadable);
        answered.increment((double) (results.size() - unreadable));
        ResultColumns all = shape.columns();
        return Answer.rows(
                all.only(all.names().stream()
                        .filter(name -> !PLACE_COLUMNS.contains(name))
                        .toList()),
                results);
    }

    private JudgedBatch judge(TableShape shape, RecordBatch records) {
        try {
            return judges.judge(1, records, shape.analyses(), Map.of());
        } catch (CancellationException interrupted) {
            throw interrupted;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            LOG.error("the work on {} requests failed", records.size(), e);
            return JudgedBatch.givenUp(1, records, "the work failed: " + e);
        }
    }

    private Counter counter(String outcome, MeterRegistry meters) {
        return Counter.builder("nonet.worker.requests")
                .description("Records of the requests topic that this worker has answered")
                .tags("kind", kind.toString(), "outcome", outcome)
                .register(meters);
    }
}
