package dev.nonet.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line, and runs the command that it names. */
@Command(
        name = "nonet",
        description = "Solves, checks, rates and generates Sudoku puzzles, from one to billions.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpAutoWidth = false,
        usageHelpWidth = 100)
final class Parser {
    private Parser() {}

    static int run(Terminal terminal, String... args) {
        CommandLine line = commandLine(args.length == 0 ? "" : args[0], terminal);
        line.getCommandSpec().version("nonet " + Nonet.class.getPackage().getImplementationVersion());
        return line.setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setExpandAtFiles(false)
                .setDefaultValueProvider(FromEnvironment.defaults(terminal.environment()))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, unused) -> explain(mistake, terminal))
                .setExecutionExceptionHandler((failure, unused, parsed) -> Nonet.report(failure, terminal))
                .execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    /** With the command of this name, or with all of them if there is none. */
    static CommandLine commandLine(String name, Terminal terminal) {
        CommandLine line = new CommandLine(new Parser());
        Commands.neededFor(name, terminal).forEach(line::addSubcommand);
        return line;
    }

    private static int explain(ParameterException mistake, Terminal terminal) {
        terminal.say(String.valueOf(mistake.getMessage()));
        UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.say("see '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
        return ExitStatus.FAILED;
    }
}
