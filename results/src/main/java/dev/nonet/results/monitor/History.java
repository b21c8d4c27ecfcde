package dev.nonet.results.monitor;

import dev.nonet.results.store.Store;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** What happened in each second of the last day. Seconds in which nothing did are not kept. */
public final class History {
    public static final Duration KEPT = Duration.ofDays(1);

    private static final int MOST_POINTS = 600;

    /** The records that passed each stage in one second, and those that were then still to do. */
    record Sample(long epochSecond, long ingested, long solved, long stored, long backlog) {}

    /** Columns of equal length: the start of each step in epoch seconds, mean rates a second, and the peak backlog. */
    public record Series(
            int step, List<Long> time, List<Long> ingest, List<Long> solve, List<Long> store, List<Long> backlog) {}

    private final Store store;
    private final Deque<Sample> samples = new ArrayDeque<>();
    private final List<Sample> unsaved = new ArrayList<>();

    History(Store store) throws IOException {
        this.store = store;
        store.database()
                .query(
                        "FROM history ORDER BY epoch_second",
                        List.of(),
                        row -> samples.add(new Sample(
                                row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4), row.getLong(5))));
    }

    synchronized void add(Sample sample) {
        if (sample.ingested() + sample.solved() + sample.stored() + sample.backlog() > 0) {
            samples.add(sample);
            unsaved.add(sample);
        }
        while (!samples.isEmpty() && samples.getFirst().epochSecond() < sample.epochSecond() - KEPT.toSeconds()) {
            samples.removeFirst();
        }
    }

    /** Samples that cannot be written are given up: they are only for the chart. */
    void save() throws IOException {
        List<Sample> saving;
        synchronized (this) {
            saving = List.copyOf(unsaved);
            unsaved.clear();
        }
        if (!saving.isEmpty()) {
            String rows = saving.stream()
                    .map(s -> "(" + s.epochSecond() + "," + s.ingested() + "," + s.solved() + "," + s.stored() + ","
                            + s.backlog() + ")")
                    .collect(Collectors.joining(","));
            long oldest = saving.get(0).epochSecond() - KEPT.toSeconds();
            store.write(transaction -> {
                transaction.execute("DELETE FROM history WHERE epoch_second < ?", oldest);
                transaction.execute("INSERT INTO history VALUES " + rows);
            });
        }
    }

    /** The {@code seconds} before {@code end}, which is left out because its second is not over. */
    public synchronized Series series(long end, int seconds) {
        int step = (seconds + MOST_POINTS - 1) / MOST_POINTS;
        int points = seconds / step;
        long start = end - (long) points * step;
        long[][] sums = new long[points][4];
        for (Sample sample : samples) {
            if (sample.epochSecond() >= start && sample.epochSecond() < end) {
                long[] sum = sums[(int) ((sample.epochSecond() - start) / step)];
                sum[0] += sample.ingested();
                sum[1] += sample.solved();
                sum[2] += sample.stored();
                sum[3] = Math.max(sum[3], sample.backlog());
            }
        }
        Series series = new Series(
                step, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int point = 0; point < points; point++) {
            series.time().add(start + (long) point * step);
            series.ingest().add(sums[point][0] / step);
            series.solve().add(sums[point][1] / step);
            series.store().add(sums[point][2] / step);
            series.backlog().add(sums[point][3]);
        }
        return series;
    }
}
