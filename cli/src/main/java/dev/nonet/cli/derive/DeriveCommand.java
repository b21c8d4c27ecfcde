package dev.nonet.cli.derive;

import dev.nonet.analysis.job.DeriveJob;
import dev.nonet.analysis.job.Job;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.core.derive.Derivation;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code nonet derive}, with a subcommand for each kind of {@link Derivation}. */
@Command(
        name = "derive",
        header = "Make puzzles from others: disguises, minimal or expanded forms, and neighbours.",
        description = "The output is in a fixed order, and a seed gives the same bytes at any thread count.",
        commandListHeading = "%nKinds:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet derive shuffles train.csv --copies 100 --seed 1 -o augmented.csv",
            "  nonet derive neighbours hardest.txt | nonet solve --with depth --format csv",
            "  nonet derive expanded hardest.txt | nonet derive minimal --all --format csv",
            "  nonet derive neighbours --from round-1 --te-depth 2- --submit round-2 --with depth --wait"
        })
public final class DeriveCommand {

    private static final String ONLY_UNIQUE =
            " A puzzle that is not unique or not classic gives nothing, and is counted.";

    private final Terminal terminal;

    public DeriveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Command(
            name = "shuffles",
            header = "Disguise each puzzle at random, with every disguise equally likely.",
            description = "A supplied solution moves with its puzzle, and a table keeps names and own columns.",
            footerHeading = "%nExample:%n",
            footer = "  nonet derive shuffles train.csv --copies 100 --seed 1 -o augmented.csv")
    int shuffles(
            @Option(
                            names = "--copies",
                            required = true,
                            paramLabel = "N",
                            description = "Required. Disguises of each puzzle.")
                    long copies,
            @Mixin DeriveOptions options)
            throws IOException {
        return run(Map.of(Job.KIND, "shuffles", "copies", String.valueOf(copies)), options);
    }

    @Command(
            name = "minimal",
            header = "Remove givens until every one is needed.",
            description = "Gives one minimal puzzle within each puzzle, chosen at random." + ONLY_UNIQUE,
            footerHeading = "%nExample:%n",
            footer = "  nonet derive minimal book.csv --all -o minimal.csv")
    int minimal(
            @Option(names = "--all", description = "Give all of them. A puzzle of 45 clues may hold millions.")
                    boolean all,
            @Mixin DeriveOptions options)
            throws IOException {
        return run(Map.of(Job.KIND, "minimal", "all", String.valueOf(all)), options);
    }

    @Command(
            name = "expanded",
            header = "Fill in all that naked and hidden singles place.",
            description = "A puzzle that singles solve becomes its solution." + ONLY_UNIQUE,
            footerHeading = "%nExample:%n",
            footer = "  nonet derive expanded hardest.txt > expanded.txt")
    int expanded(@Mixin DeriveOptions options) throws IOException {

        return run(Map.of(Job.KIND, "expanded"), options);
    }

    @Command(
            name = "neighbours",
            aliases = "neighbors",
            header = "Remove some givens and add some, in every way that leaves one solution.",
            description = "Gives each other puzzle that can be reached once for each parent." + ONLY_UNIQUE,
            footerHeading = "%nExample:%n",
            footer = "  nonet derive neighbours hardest.txt --remove 2 --add 1 -o neighbours.csv")
    int neighbours(
            @Option(
                            names = "--remove",
                            paramLabel = "N",
                            defaultValue = "1",
                            description = "Givens to remove: 0, 1 or 2. Default: 1.")
                    int remove,
            @Option(
                            names = "--add",
                            paramLabel = "N",
                            defaultValue = "1",
                            description = "Givens to add, in any free cell and with any digit: 0, 1 or 2. Default: 1.")
                    int add,
            @Mixin DeriveOptions options)
            throws IOException {
        return run(
                Map.of(Job.KIND, "neighbours", "remove", String.valueOf(remove), "add", String.valueOf(add)), options);
    }

    private int run(Map<String, String> asked, DeriveOptions options) throws IOException {
        Map<String, String> seeded = new HashMap<>(asked);
        seeded.put("seed", String.valueOf(options.seed().get()));
        DeriveJob job;
        try {
            job = DeriveJob.of(seeded);
        } catch (IllegalArgumentException impossible) {
            throw new RequestException(String.valueOf(impossible.getMessage()));
        }
        boolean isSubmitted = options.isSubmitted();
        if (job.derivation().isRandom()) {
            options.seed().report(terminal);
        }
        return isSubmitted
                ? options.submit(job, terminal)
                : new LocalDerivation(job.derivation(), job.seed(), options, terminal).run();
    }
}
