package dev.nonet.results.http;

import com.google.common.io.ByteStreams;
import dev.nonet.analysis.derive.Estimate;
import dev.nonet.analysis.derive.ParentSurvey;
import dev.nonet.analysis.job.DeriveJob;
import dev.nonet.analysis.job.GenerateJob;
import dev.nonet.analysis.job.Job;
import dev.nonet.formats.PuzzleReader;
import dev.nonet.formats.ReadOptions;
import dev.nonet.formats.ReadReport;
import dev.nonet.formats.RecordBatch;
import dev.nonet.formats.RefusedFileException;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.TaskOrder;
import dev.nonet.store.JobChanges;
import dev.nonet.store.JobFile;
import dev.nonet.store.select.Selected;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** A job that is being handed in: its parents are written to its file and surveyed, and then its size is checked. */
final class JobDraft implements Closeable {
    private static final long MOST_PUZZLES = 1_000_000_000;
    private static final long MOST_STORED_PARENTS = 10_000_000;

    /** Tasks are numbered with 31 bits. */
    private static final Duration MOST_WORK = ChronoUnit.YEARS.getDuration().multipliedBy(2);

    private static final int BATCH_SIZE = 1024;
    private static final int ROWS_A_PAGE = 500_000;

    private final Job job;
    private final Path path;
    private final JobFile.Writer file;
    private final Optional<ParentSurvey> survey;
    private final List<String> notes = new ArrayList<>();
    private RecordBatch gathered = new RecordBatch(BATCH_SIZE);

    JobDraft(Job job, Path path) throws IOException {
        this.job = job;
        this.path = path;
        file = new JobFile.Writer(path, job);
        survey =
                job instanceof DeriveJob derive ? Optional.of(new ParentSurvey(derive.derivation())) : Optional.empty();
    }

    /** The body holds files end to end; {@code sizes} are those of all but the last. */
    void addFiles(Path body, List<Long> sizes, ReadOptions options) throws IOException {
        Path part = body.resolveSibling("part");
        try (InputStream in = Files.newInputStream(body)) {
            for (int number = 0; number <= sizes.size(); number++) {
                long size = number < sizes.size() ? sizes.get(number) : Long.MAX_VALUE;
                Files.copy(ByteStreams.limit(in, size), part, StandardCopyOption.REPLACE_EXISTING);
                addFile(part, sizes.isEmpty() ? "" : "file " + (number + 1) + ": ", options);
            }
        }
    }

    /** Each gets its index in its collection as its line, which its children keep. */
    void addSelected(Selected selected, List<String> notesOnIt) throws IOException {
        if (selected.count() > MOST_STORED_PARENTS) {
            throw Problem.badRequest(String.format(
                    Locale.ROOT,
                    "a job takes at most %,d parents from a collection; select fewer, as by index",
                    MOST_STORED_PARENTS));
        }
        notes.addAll(notesOnIt);
        for (Optional<String> after = Optional.of(""); after.isPresent(); ) {
            after = selected.page(after.get(), ROWS_A_PAGE, (results, slot) -> {
                results.records().numberLinesFrom(results.firstIndex());
                results.records().fields().keySet().forEach(gathered::field);
                gathered.add(results.records(), slot);
                if (gathered.size() == BATCH_SIZE) {
                    addGathered();
                }
                return true;
            });
        }
        addGathered();
    }

    /** Refuses it if it is too large, or would keep so many threads busy for longer than {@code longest}. */
    JobChanges.Submitted checked(int workerThreads, Duration longest) {
        long parents = survey.map(ParentSurvey::parents).orElse(0L);
        double seconds = survey.map(ParentSurvey::seconds).orElse(0.0);
        String costliest = survey.map(ParentSurvey::noteOnCostliest).orElse("");
        if (job.expectedPuzzles(parents).orElse(0L) > MOST_PUZZLES) {
            throw Problem.badRequest(
                    String.format(Locale.ROOT, "a job may be asked for at most %,d puzzles", MOST_PUZZLES));
        } else if (seconds > MOST_WORK.toSeconds()) {
            throw Problem.badRequest("this would take " + Estimate.inWords(seconds) + " on one core" + costliest
                    + "; the limit for a job is " + Estimate.inWords((double) MOST_WORK.toSeconds()));
        } else if (seconds / Math.max(1, workerThreads) > longest.toSeconds()) {
            throw Problem.badRequest(Estimate.onWorkers(seconds, workerThreads) + costliest
                    + "; ask for less, add workers, or raise --max-days from " + longest.toDays());
        }
        String form = job.options().entrySet().stream()
                .filter(option -> !option.getKey().equals(Job.KIND))
                .map(option -> " " + option.getKey() + "=" + option.getValue())
                .collect(Collectors.joining("", job.options().getOrDefault(Job.KIND, ""), ""));
        ReadReport report = new ReadReport(
                form, "no file", survey.map(ParentSurvey::columns).orElse(List.of()), 0, 0, notes);
        boolean hasVariants =
                job instanceof GenerateJob generate && generate.variant().isPresent();
        return new JobChanges.Submitted(
                job,
                path,
                parents,
                seconds,
                new Manifest.Contents(
                        report, 0, survey.map(ParentSurvey::hasSolutions).orElse(false), hasVariants, TaskOrder.TOPIC));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private void addFile(Path part, String label, ReadOptions options) throws IOException {
        try {
            new PuzzleReader(BATCH_SIZE, options)
                    .read(part, this::add)
                    .notes()
                    .forEach(note -> notes.add(label + note));
        } catch (RefusedFileException refusal) {
            throw Problem.badRequest(label + refusal.getMessage());
        }
    }

    private void addGathered() throws IOException {
        add(gathered);
        gathered = new RecordBatch(BATCH_SIZE);
    }

    private void add(RecordBatch parents) throws IOException {
        survey.orElseThrow().add(parents);
        file.add(parents);
    }
}
