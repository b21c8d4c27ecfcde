package dev.nonet.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The one executable. */
@Command(
        name = "nonet",
        description = "Solves, checks, rates and generates Sudoku puzzles, from one to billions.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = false,
        usageHelpWidth = 100)
public final class Nonet {
    private Nonet() {}

    public static void main(String[] args) {
        Terminal terminal = new Terminal(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, StandardCharsets.UTF_8),
                System.getenv(),
                Boolean.getBoolean("nonet.interactive"));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            // A service that has lost a thread would look alive and do nothing; a restart loses no work.
            failure.printStackTrace(terminal.err());
            Runtime.getRuntime().halt(ExitStatus.FAILED);
        });
        System.exit(run(terminal, args));
    }

    /** Runs one command to its end and returns its {@link ExitStatus}. */
    public static int run(Terminal terminal, String... args) {
        CommandLine line = commandLine(args.length == 0 ? "" : args[0], terminal);
        line.getCommandSpec().version("nonet " + Nonet.class.getPackage().getImplementationVersion());
        return line.setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setExpandAtFiles(false)
                .setDefaultValueProvider(FromEnvironment.defaults(terminal.environment()))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, unused) -> explain(mistake, terminal))
                .setExecutionExceptionHandler((failure, unused, parsed) -> report(failure, terminal))
                .execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    /** With the command of this name, or with all of them if there is none. */
    static CommandLine commandLine(String name, Terminal terminal) {
        CommandLine line = new CommandLine(new Nonet());
        Commands.neededFor(name, terminal).forEach(line::addSubcommand);
        return line;
    }

    private static int explain(ParameterException mistake, Terminal terminal) {
        terminal.say(String.valueOf(mistake.getMessage()));
        UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.say("see '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
        return ExitStatus.FAILED;
    }

    private static int report(Throwable failure, Terminal terminal) {
        if (failure instanceof UncheckedIOException unchecked && unchecked.getCause() != null) {
            return report(unchecked.getCause(), terminal);
        } else if (failure instanceof NoSuchFileException missing) {
            terminal.say(missing.getFile() + ": no such file or folder");
        } else if (failure instanceof AccessDeniedException denied) {
            terminal.say(denied.getFile() + ": permission denied");
        } else if (failure instanceof IOException || failure instanceof RequestException) {
            // A reader that has seen enough, such as head, needs no message.
            if (!"Broken pipe".equals(failure.getMessage())) {
                terminal.say(String.valueOf(failure.getMessage()));
            }
        } else {
            failure.printStackTrace(terminal.err());
        }
        return ExitStatus.FAILED;
    }
}
