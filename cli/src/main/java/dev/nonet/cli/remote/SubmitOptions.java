package dev.nonet.cli.remote;

import dev.nonet.analysis.job.Job;
import dev.nonet.cli.common.AnalysesOption;
import dev.nonet.cli.common.Figures;
import dev.nonet.cli.common.HelpHeading;
import dev.nonet.cli.common.RequestException;
import dev.nonet.cli.common.Terminal;
import dev.nonet.results.api.JobView;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code --submit}, with which {@code generate} and {@code derive} run on the workers. */
@HelpHeading(HelpHeading.JOB)
public final class SubmitOptions {
    private static final List<String> DEPENDENT =
            List.of("--with", "--wait", "--timeout", "--json", "--url", "--token");

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--submit",
            paramLabel = "NAME",
            description = "Have a pipeline's workers make the puzzles, as a collection of this name.")
    private @Nullable String name;

    @Mixin
    private AnalysesOption analyses;

    @Mixin
    private WaitOptions waiting;

    @Mixin
    private ServerOptions serverOptions;

    /** Refuses the command's own options that would have no effect: those for a local run, or else those for a job. */
    public boolean isAsked(List<String> localOnly, List<String> submittedOnly) {
        List<String> unfit = name != null
                ? localOnly
                : Stream.concat(DEPENDENT.stream(), submittedOnly.stream()).toList();
        for (String option : unfit) {
            if (command.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new RequestException(option
                        + (name != null
                                ? " has no use with --submit; 'nonet export' writes the collection"
                                : " needs --submit"));
            }
        }
        if (name != null && name.isBlank()) {
            throw new RequestException("--submit needs a name for the collection");
        }
        waiting.check();
        return name != null;
    }

    /** Returns the exit status. */
    public int generate(Job job, Terminal terminal) throws IOException {
        return send(job.options(), BodyPublishers.noBody(), serverOptions.connect(), terminal);
    }

    /** Returns the exit status. {@code options} are those of the job and of the reading of its files. */
    public int derive(Map<String, String> options, List<Path> files, ParentOptions parents, Terminal terminal)
            throws IOException {
        if (parents.areStored() && !files.isEmpty()) {
            throw new RequestException("give files or --from, not both");
        }
        Connection server = serverOptions.connect();
        Map<String, String> parameters = new HashMap<>(options);
        parameters.putAll(parents.parameters(server, terminal));
        if (parents.areStored()) {
            return send(parameters, BodyPublishers.noBody(), server, terminal);
        }
        List<Upload> uploads = Upload.of(files, terminal.in());
        List<Long> sizes = uploads.stream()
                .map(upload -> upload.body().contentLength())
                .toList()
                .subList(0, uploads.size() - 1);
        if (sizes.stream().anyMatch(size -> size < 0)) {
            throw new RequestException("with --submit, only the last of the files may be a pipe");
        }
        BodyPublisher body =
                BodyPublishers.concat(uploads.stream().map(Upload::body).toArray(BodyPublisher[]::new));
        long limit = Upload.limitOf(server);
        if (body.contentLength() > limit) {
            throw new RequestException("the files are larger than the server's limit of " + Figures.count(limit, "byte")
                    + "; compress them, or add them as a collection and use --from");
        }
        parameters.put("sizes", sizes.stream().map(String::valueOf).collect(Collectors.joining(",")));
        return send(parameters, body, server, terminal);
    }

    private int send(Map<String, String> options, BodyPublisher body, Connection server, Terminal terminal)
            throws IOException {
        Map<String, String> parameters = new HashMap<>(options);
        parameters.put("name", Objects.requireNonNull(name));
        parameters.put("with", analyses.get().toString());
        RemoteCollection started = RemoteCollection.of(server.post("jobs", parameters, body));
        started.view().read().ifPresent(report -> report.notes().forEach(terminal::say));
        started.view().job().flatMap(JobView::estimate).ifPresent(estimate -> terminal.say("estimate: " + estimate));
        return waiting.follow(List.of(started), false, server, terminal);
    }
}
