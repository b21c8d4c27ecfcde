package dev.nonet.cli.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nonet.cli.ExitStatus;
import dev.nonet.cli.RequestException;
import dev.nonet.cli.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code nonet bench}. */
@Command(
        name = "bench",
        header = "Times the solver kernel, alone or beside other programs.",
        description = {
            "Times the warm kernel on one core, with uniqueness proved and every answer checked, and prints"
                    + " microseconds a puzzle for each file. Contenders take turns, and each one's best round counts.",
            "",
            "A peer is a shell command in which {} stands for a file with one puzzle a line, and {out} for a file"
                    + " that it may write. Its start-up, timed on one puzzle, is subtracted. Its answers are not"
                    + " checked: for a fair race, make it use one core and prove uniqueness."
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  nonet bench puzzles.txt",
            "  nonet bench --kernel scalar --limit 5000 hardest.txt",
            "  nonet bench *.txt --peer 'tdoku {}' --peer 'schoku -t1 -rM {} {out}'",
            "  nonet bench easy.txt --peer 'qqwing=qqwing --solve --count-solutions < {}'"
        })
public final class BenchCommand implements Callable<Integer> {
    private static final double MOST_SECONDS = 600;

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "Files in any form that Nonet reads; standard input if none.")
    private List<Path> files = List.of();

    @Option(names = "--peer", paramLabel = "[NAME=]COMMAND", description = "Another program to time. Repeatable.")
    private List<String> peerCommands = List.of();

    @Option(names = "--kernel", paramLabel = "KERNEL", description = "scalar, vector or best (the default).")
    private KernelJob.Choice kernel = KernelJob.Choice.BEST;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "Use a file's first N puzzles (default: ${DEFAULT-VALUE}).")
    private int limit = 100_000;

    @Option(names = "--rounds", paramLabel = "N", description = "Turns for each contender (default: ${DEFAULT-VALUE}).")
    private int rounds = 5;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Repeat the puzzles until a turn lasts about this long (default: ${DEFAULT-VALUE}).")
    private double seconds = 0.3;

    public BenchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkOptions();
        List<Peer> peers = peerCommands.stream().map(Peer::parse).toList();
        List<Workload> workloads = new ArrayList<>();
        for (Path file : files.isEmpty() ? List.of(Path.of("-")) : files) {
            workloads.add(Workload.read(file, limit, terminal));
        }

        Job job = new KernelJob(kernel);
        Race race = new Race(rounds, seconds);
        Table table = new Table(peers.stream().map(Peer::name).toList());
        try (Scratch scratch = new Scratch()) {
            for (Workload workload : workloads) {
                List<Contender> contenders = new ArrayList<>(List.of(job.on(workload, scratch)));
                peers.forEach(peer -> contenders.add(peer.on(workload, scratch)));
                table.add(workload, race.secondsEach(contenders, workload.size()));
            }
        }
        String heading = job.description() + "\n" + Machine.description() + "\n\n";
        terminal.out().write((heading + table).getBytes(UTF_8));
        return ExitStatus.OK;
    }

    private void checkOptions() {
        if (limit < 1 || rounds < 1) {
            throw new RequestException((limit < 1 ? "--limit" : "--rounds") + " must be at least 1");
        }
        if (!(seconds >= 0 && seconds <= MOST_SECONDS)) {
            throw new RequestException("--seconds must be from 0 to " + (int) MOST_SECONDS);
        }
    }
}
