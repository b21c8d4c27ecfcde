package dev.nonet.cli.derive;

import dev.nonet.analysis.OrderedOutput;
import dev.nonet.analysis.Task;
import dev.nonet.analysis.derive.DerivePlanner;
import dev.nonet.analysis.derive.DerivedRecords;
import dev.nonet.analysis.derive.ParentSurvey;
import dev.nonet.analysis.derive.RecordDeriver;
import dev.nonet.analysis.job.DeriveJob;
import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.OutputFile;
import dev.nonet.cli.common.Terminal;
import dev.nonet.cli.local.Inputs;
import dev.nonet.core.derive.Derivation;
import dev.nonet.core.derive.Obstacle;
import dev.nonet.core.search.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Queue;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One run of {@code derive} on this machine's cores. */
final class LocalDerivation {
    private static final int BATCH_SIZE = 1024;

    /** Tasks differ in cost, so the other threads must be able to run ahead of a slow one. */
    private static final int TASKS_AHEAD = 8;

    /** A pipe is read to its end for an estimate only if a puzzle of so many clues would take this long. */
    private static final int MANY_CLUES = 40;

    private static final double SLOW_SECONDS = 0.1;

    /** The guess is for the vector kernel. The scalar one needs several times as long. */
    private static final double WORTH_A_WARM_UP_SECONDS = 0.3;

    private final Derivation derivation;
    private final long seed;
    private final DeriveOptions options;
    private final Terminal terminal;
    private final Queue<RecordDeriver> idleDerivers = new ConcurrentLinkedQueue<>();
    private final Map<Obstacle, Long> passedOver = new EnumMap<>(Obstacle.class);
    private long parents;
    private long children;

    LocalDerivation(Derivation derivation, long seed, DeriveOptions options, Terminal terminal) {
        this.derivation = derivation;
        this.seed = seed;
        this.options = options;
        this.terminal = terminal;
    }

    int run() throws IOException {
        long start = System.nanoTime();
        int cores = Math.min(options.threads(), Runtime.getRuntime().availableProcessors());
        ChildOutput.Form form = options.output().format();
        boolean allRead;
        try (Inputs inputs = options.inputs(terminal);
                OutputFile file = options.output().open(terminal)) {
            ParentSurvey survey = new ParentSurvey(derivation);
            if (needsSurvey(form)) {
                inputs.preview(survey::add);
            }
            Forecast forecast = new Forecast(terminal, survey, System::nanoTime);
            forecast.announce(cores);
            if (survey.seconds() >= WORTH_A_WARM_UP_SECONDS && !(derivation instanceof Derivation.Shuffles)) {
                Solver.warmUp();
            }
            try (ChildOutput output = new ChildOutput(form, survey.table(), file.stream())) {
                allRead = derive(inputs, output, forecast);
                output.finish();
            }
            file.commit();
        }
        summarise(Duration.ofNanos(System.nanoTime() - start));
        return allRead && !DeriveJob.lacksVerdict(passedOver) ? ExitStatus.OK : ExitStatus.INCOMPLETE;
    }

    private boolean needsSurvey(ChildOutput.Form form) {
        return options.readsOnlyFiles()
                || derivation.seconds(MANY_CLUES) >= SLOW_SECONDS
                || (form.hasHeader() && RecordDeriver.keepsColumns(derivation));
    }

    private boolean derive(Inputs inputs, ChildOutput output, Forecast forecast) throws IOException {
        DerivePlanner planner = new DerivePlanner(derivation);
        try (OrderedOutput ordered = new OrderedOutput(output.rows(), options.threads(), TASKS_AHEAD)) {
            boolean allRead = inputs.read(BATCH_SIZE, batch -> {
                for (Task task : planner.tasks(batch, parents + 1)) {
                    ordered.submit(() -> output.render(carryOut(task).children()));
                    forecast.advance(task.seconds());
                }
                parents += batch.size();
            });
            ordered.finish();
            return allRead;
        }
    }

    private DerivedRecords carryOut(Task task) {
        RecordDeriver idle = idleDerivers.poll();
        RecordDeriver deriver = idle != null ? idle : new RecordDeriver(derivation, seed);
        DerivedRecords derived = deriver.run(task);
        idleDerivers.add(deriver);
        count(derived);
        return derived;
    }

    private synchronized void count(DerivedRecords derived) {
        children += derived.children().size();
        derived.passedOver().forEach((obstacle, count) -> passedOver.merge(obstacle, count, Long::sum));
    }

    private void summarise(Duration taken) {
        StringJoiner reasons = new StringJoiner(", ", "; nothing from ", "").setEmptyValue("");
        passedOver.forEach((obstacle, count) -> reasons.add(Figures.count(count) + " " + obstacle));
        terminal.say(Figures.count(children, "puzzle") + " from " + Figures.count(parents, "record") + " in "
                + Figures.duration(taken.toMillis()) + reasons);
    }
}
