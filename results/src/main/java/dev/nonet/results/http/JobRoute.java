package dev.nonet.results.http;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import dev.nonet.analysis.job.DeriveJob;
import dev.nonet.analysis.job.GenerateJob;
import dev.nonet.analysis.job.Job;
import dev.nonet.formats.ReadOptions;
import dev.nonet.messaging.CollectionId;
import dev.nonet.messaging.Instructions;
import dev.nonet.results.api.Coverage;
import dev.nonet.results.view.CollectionViews;
import dev.nonet.results.view.PipelineViews;
import dev.nonet.store.JobChanges;
import dev.nonet.store.Store;
import dev.nonet.store.select.BadSelectionException;
import dev.nonet.store.select.Selected;
import dev.nonet.store.select.Selection;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;

/** Takes a job, with its parents from the body or from a collection, or refuses it at once. */
final class JobRoute {
    private static final int USUAL_MOST_DAYS = 2;
    private static final int MOST_DAYS = 366;

    private final Store store;
    private final CollectionViews views;
    private final PipelineViews pipeline;
    private final long uploadLimit;

    JobRoute(Store store, CollectionViews views, PipelineViews pipeline, long uploadLimit) {
        this.store = store;
        this.views = views;
        this.pipeline = pipeline;
        this.uploadLimit = uploadLimit;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/v1/jobs", this::submit);
    }

    private void submit(Context context) throws IOException {
        String kind = Objects.requireNonNullElse(context.queryParam(Job.KIND), "");
        Parameters parameters =
                new Parameters(context, known(kind, !Strings.isNullOrEmpty(context.queryParam("from"))));
        String name = parameters.collectionName(kind);
        Instructions instructions = Instructions.of(parameters.analyses());
        Duration longest = Duration.ofDays(parameters.number("max_days", USUAL_MOST_DAYS, MOST_DAYS));
        Job job = jobOf(kind, parameters);
        Path folder = Files.createTempDirectory(store.folder().temporary(), "job");
        try {
            JobChanges.Submitted submitted;
            try (JobDraft draft = new JobDraft(job, folder.resolve("job"))) {
                if (job instanceof DeriveJob && parameters.text("from").isEmpty()) {
                    UploadBody.save(context, folder.resolve("body"), uploadLimit);
                    draft.addFiles(folder.resolve("body"), sizes(parameters), parameters.readOptions());
                } else if (job instanceof DeriveJob) {
                    addStored(parameters, draft);
                }
                submitted = draft.checked(pipeline.workerThreads(), longest);
            }
            String id = CollectionId.of(submitted.file(), instructions);
            store.write(transaction -> transaction.jobs().submit(id, name, instructions, submitted));
            context.status(HttpStatus.ACCEPTED)
                    .header("Location", CollectionRoutes.COLLECTIONS + "/" + id)
                    .json(views.summary(CollectionRoutes.find(store, id)));
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private void addStored(Parameters parameters, JobDraft draft) throws IOException {
        try (Sources sources = new Sources(store)) {
            // The name is the job's, and so is the seed unless there is a sample to draw.
            Selection selection = parameters.text("sample").isEmpty()
                    ? parameters.selection("name", "seed")
                    : parameters.selection("name");
            Selected selected = sources.select(parameters.text("from"), selection);
            Coverage coverage = sources.coverage();
            if (!coverage.complete()) {
                throw new Problem(
                        HttpStatus.CONFLICT,
                        "a job takes its parents only from collections that are done; "
                                + coverage.notes().get(0));
            }
            draft.addSelected(selected, coverage.notes());
        }
    }

    private static List<String> known(String kind, boolean hasStoredParents) {
        List<String> names = new ArrayList<>(List.of(Job.KIND, "name", "with"));
        names.addAll(refusing(() -> Job.optionsOf(kind)));
        if (!kind.equals(GenerateJob.NAME)) {
            names.addAll(List.of("from", "max_days"));
            names.addAll(hasStoredParents ? Selection.PARAMETERS : Parameters.names(ReadOptions.NAMES, "sizes"));
            names.removeAll(List.of("columns", "split", "part"));
        }
        return names.stream().distinct().toList();
    }

    private static Job jobOf(String kind, Parameters parameters) {
        Map<String, String> options =
                new HashMap<>(Maps.toMap(Parameters.names(Job.optionsOf(kind), Job.KIND), parameters::text));
        if (parameters.text("seed").isEmpty()) {
            options.put("seed", String.valueOf(Job.randomSeed()));
        }
        return refusing(() -> {
            Job job = Job.of(options);
            if (job instanceof GenerateJob generation) {
                generation.checkPossible();
            }
            return job;
        });
    }

    private static List<Long> sizes(Parameters parameters) {
        return Splitter.on(',')
                .omitEmptyStrings()
                .splitToStream(parameters.text("sizes"))
                .map(size -> BadSelectionException.parseNumber("sizes", size, 0, Long.MAX_VALUE))
                .toList();
    }

    private static <T> T refusing(Supplier<T> request) {
        try {
            return request.get();
        } catch (IllegalArgumentException impossible) {
            throw Problem.badRequest(String.valueOf(impossible.getMessage()));
        }
    }
}
