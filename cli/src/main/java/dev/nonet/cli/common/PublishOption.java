package dev.nonet.cli.common;

import picocli.CommandLine.Option;

/** {@code --publish}, for every command that adds files to a pipeline. */
public final class PublishOption {
    @Option(names = "--publish", description = "Also put every result on the answers topic.")
    private boolean publish;

    public boolean get() {
        return publish;
    }
}
