package dev.nonet.system.guides;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.cli.Invocation;
import dev.nonet.system.faults.Jvm;
import dev.nonet.system.faults.Programs;
import dev.nonet.system.pipeline.Pipeline;
import dev.nonet.testkit.Tools;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/** What a guide's commands printed, and the folder that they ran in. */
record GuideRun(String output, Path folder) {
    static final Path ROOT = Path.of(System.getProperty("nonet.root"));
    static final Path GUIDES = ROOT.resolve("docs/guides");

    private static final Pattern BLOCK = Pattern.compile("^```sh\n(.*?)^```$", Pattern.MULTILINE | Pattern.DOTALL);

    /** Runs the guide's {@code sh} blocks in one bash, beside a copy of the examples. Each command must succeed. */
    static GuideRun of(String guide, Path scratch) throws IOException {
        String script = BLOCK.matcher(Files.readString(GUIDES.resolve(guide)))
                .results()
                .map(block -> block.group(1))
                .collect(joining());
        assertThat(script).contains("nonet ");
        Path folder = Files.createDirectory(scratch.resolve("work"));
        PathUtils.copyDirectory(ROOT.resolve("examples"), folder.resolve("examples"));
        ProcessBuilder bash = new ProcessBuilder(Tools.find("bash").toString(), "-euo", "pipefail", "-c", script)
                .directory(folder.toFile());
        bash.environment().keySet().removeIf(name -> name.startsWith("NONET_"));
        bash.environment().merge("PATH", launcherIn(scratch).toString(), (old, bin) -> bin + File.pathSeparator + old);
        try (Pipeline pipeline = Pipeline.running(scratch.resolve("pipeline"))) {
            bash.environment().put("NONET_URL", pipeline.api().url());
            return new GuideRun(Programs.run(bash), folder);
        }
    }

    String path(String file) {
        return folder.resolve(file).toString();
    }

    /** The puzzles of a file that the guide wrote, in whatever form. */
    List<String> puzzles(String file) {
        Invocation lines = Invocation.of("convert", path(file), "--to", "line");
        assertThat(lines.status()).as(lines.err()).isZero();
        return lines.out().lines().toList();
    }

    private static Path launcherIn(Path scratch) throws IOException {
        Path bin = Files.createDirectory(scratch.resolve("bin"));
        String java = Jvm.untethered().stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" "));
        Path launcher = Files.writeString(bin.resolve("nonet"), "#!/bin/sh\nexec " + java + " \"$@\"\n");
        Files.setPosixFilePermissions(launcher, PosixFilePermissions.fromString("rwx------"));
        return bin;
    }
}
