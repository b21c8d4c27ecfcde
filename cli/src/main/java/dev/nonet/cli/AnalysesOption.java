package dev.nonet.cli;

import dev.nonet.formats.results.Analysis;
import java.util.Set;
import picocli.CommandLine.Option;

/** {@code --with}, for every command that takes analyses. */
public final class AnalysesOption {
    @Option(
            names = "--with",
            paramLabel = "A,B",
            description = "Analyses for every puzzle: rating (Sudoku Explainer 1.2.1 scale), canonical, or both.")
    private String names = "";

    public Set<Analysis> get() {
        try {
            return Analysis.parseAll(names);
        } catch (IllegalArgumentException e) {
            throw new RequestException("--with: " + e.getMessage());
        }
    }
}
