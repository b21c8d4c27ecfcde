package dev.nonet.cli;

import dev.nonet.cli.common.ExitStatus;
import dev.nonet.cli.common.Failures;
import dev.nonet.cli.common.FromEnvironment;
import dev.nonet.cli.common.Terminal;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** Reads the command line, and runs the command that it names. */
@Command(
        name = "nonet",
        header = "Solve, rate, select, generate and print Sudoku puzzles, from one to billions.",
        parameterListHeading = "%n",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = false,
        usageHelpWidth = 100)
final class Parser {
    private static final String[] EXIT_STATUSES = {
        "  0  Every record got a verdict.",
        "  1  A record was unreadable or gave_up, or a file was refused. With --strict, also:",
        "     a puzzle was not unique, or its supplied solution was wrong.",
        "  2  A wrong or impossible request, or an I/O failure."
    };

    private Parser() {}

    static int run(Terminal terminal, String... args) {
        return commandLine(args.length == 0 ? "" : args[0], terminal)
                .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
                .setExpandAtFiles(false)
                .setDefaultValueProvider(FromEnvironment.defaults(terminal.environment()))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, unused) -> explain(mistake, terminal))
                .setExecutionExceptionHandler((failure, unused, parsed) -> Failures.report(failure, terminal))
                .execute(args.length == 0 ? new String[] {"--help"} : args);
    }

    /** With the command of this name, or with all of them if there is none. */
    static CommandLine commandLine(String name, Terminal terminal) {
        CommandLine line = new CommandLine(new Parser());
        // A command inherits the version as it is added.
        line.getCommandSpec().version("nonet " + Nonet.class.getPackage().getImplementationVersion());
        Commands.neededFor(name, terminal).forEach(line::addSubcommand);
        line.setHelpSectionMap(with(line, UsageMessageSpec.SECTION_KEY_OPTION_LIST, OptionList::render));
        // Only now, or the commands would inherit these.
        line.getCommandSpec()
                .usageMessage()
                .sectionMap(with(line, UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Commands::list))
                .commandListHeading("")
                .footerHeading("%nExit status:%n")
                .footer(EXIT_STATUSES);
        return line;
    }

    private static Map<String, IHelpSectionRenderer> with(CommandLine line, String key, IHelpSectionRenderer section) {
        Map<String, IHelpSectionRenderer> sections = new HashMap<>(line.getHelpSectionMap());
        sections.put(key, section);
        return sections;
    }

    private static int explain(ParameterException mistake, Terminal terminal) {
        if (mistake.getArgSpec() instanceof OptionSpec option
                && option.completionCandidates() != null
                && mistake.getValue() != null) {
            terminal.say(option.longestName() + ": '" + mistake.getValue() + "' is not a "
                    + option.paramLabel().toLowerCase(Locale.ROOT) + "; use one of "
                    + String.join(", ", option.completionCandidates()));
            return ExitStatus.FAILED;
        }
        terminal.say(String.valueOf(mistake.getMessage()));
        UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.say("see '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'");
        return ExitStatus.FAILED;
    }
}
