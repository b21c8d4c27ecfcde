package dev.nonet.cli.generate;

import dev.nonet.analysis.job.Attempts;
import dev.nonet.analysis.job.GenerateJob;
import dev.nonet.analysis.job.Job;
import dev.nonet.analysis.job.JobProgress;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.SeedOption;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.common.ThreadsOption;
import dev.nonet.cli.remote.SubmitOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet generate}. */
@Command(
        name = "generate",
        header = "Make new puzzles, each with exactly one solution.",
        description = {
            "With no options, the puzzles are minimal and of any difficulty. The same seed and options give the same"
                    + " puzzles on any machine and at any thread count. The exit status is 1 if it gave up early."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet generate --difficulty hard --symmetry rotate180 --format grid",
            "  nonet generate --count 12 --difficulty easy --solutions -o weekend.html",
            "  nonet generate --count 100 --rating 7.0-8.5 --seed 1 --solutions --format csv",
            "  nonet generate --size 6 --count 20 --difficulty easy -o children.html",
            "  nonet generate --rules killer,diagonal --count 10 --solutions --format csv",
            "  nonet generate --count 1000000 --submit million --with rating --wait"
        })
public final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--count", paramLabel = "N", description = "How many puzzles. Default: ${DEFAULT-VALUE}.")
    private long count = 1;

    @Mixin
    private SeedOption seed;

    @Mixin
    private RecipeOptions recipeOptions;

    @Mixin
    private GenerateOutput outputOptions;

    @HelpHeading(HelpHeading.WORK)
    @Option(
            names = "--max-attempts",
            paramLabel = "N",
            description = "Give up after N attempts in a row make no puzzle. Default: " + GenerateJob.MAX_ATTEMPTS
                    + ", or "
                    + GenerateJob.MAX_ATTEMPTS_WHEN_RATING + " with a difficulty or rating, "
                    + GenerateJob.MAX_ATTEMPTS_FOR_VARIANTS
                    + " for other sizes and rules, or " + GenerateJob.MAX_ATTEMPTS_FOR_LARGE_VARIANTS + " above 9x9.")
    private @Nullable Long maxAttempts;

    @Mixin
    private ThreadsOption threadsOption;

    @Mixin
    private SubmitOptions submit;

    public GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        GenerateJob job = job();
        if (submit.isAsked(List.of("--output", "--format", "--solutions", "--threads"), List.of())) {
            seed.report(terminal);
            return submit.generate(job, terminal);
        }
        int threads = threadsOption.get();
        try (OutputFile file = outputOptions.open(terminal)) {
            OutputStream out = file.stream();

            int status = job.classic().isPresent()
                    ? produce(
                            job,
                            Attempts.of(job.classic().get(), job.seed()),
                            threads,
                            outputOptions.forClassic(out, job.seed(), count))
                    : produce(
                            job,
                            Attempts.of(job.variant().orElseThrow(), job.seed()),
                            threads,
                            outputOptions.forVariants(out, job.seed(), count));
            file.commit();
            return status;
        }
    }

    private GenerateJob job() {
        Map<String, String> options = new HashMap<>(recipeOptions.asMap());
        options.put(Job.KIND, GenerateJob.NAME);
        options.put("count", String.valueOf(count));
        options.put("seed", String.valueOf(seed.get()));
        options.put("max_attempts", Objects.toString(maxAttempts, ""));
        try {
            GenerateJob job = GenerateJob.of(options);
            job.checkPossible();
            return job;
        } catch (IllegalArgumentException impossible) {
            throw new RequestException(String.valueOf(impossible.getMessage()));
        }
    }

    private <T> int produce(GenerateJob job, Attempts<T> attempts, int threads, Output<T> output) throws IOException {
        long made;
        try (output;
                ProgressLine progress = new ProgressLine(terminal, count, System::nanoTime)) {
            seed.report(terminal);
            made = new LocalGeneration<>(attempts, job.quota(JobProgress.START)).run(threads, output, progress);
        }
        if (made < count) {
            terminal.say(job.shortfall(made));
            return ExitStatus.INCOMPLETE;
        }
        return ExitStatus.OK;
    }
}
