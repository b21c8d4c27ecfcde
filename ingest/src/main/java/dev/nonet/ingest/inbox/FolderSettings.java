package dev.nonet.ingest.inbox;

import com.google.common.base.Ascii;
import dev.nonet.analysis.Analyses;
import dev.nonet.formats.ReadOptions;
import dev.nonet.ingest.inbox.InboxScanner.Sighting;
import dev.nonet.messaging.Instructions;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.commons.io.input.XmlStreamReader;

/**
 * What the {@code nonet.properties} files of an inbox ask for, as of one scan. Each holds for its folder and for those
 * within it, and a nearer one overrides a key of a farther one. Immutable.
 */
public final class FolderSettings {
    public static final String FILE_NAME = "nonet.properties";

    private static final String WITH = "with";
    private static final String PUBLISH = "publish";
    private static final int MOST_BYTES = 64 << 10;
    private static final int KEY_SHOWN = 40;

    /** What is to be done with a dropped file. */
    public sealed interface Decision {}

    public record Ready(Instructions instructions) implements Decision {}

    /** The settings are still being written. */
    public record Unsettled() implements Decision {}

    /** The file stays where it is until the settings are mended. */
    public record Wrong() implements Decision {}

    /** A settings file: its own keys, or else why they cannot be used. */
    private record Source(Sighting sighting, Map<String, String> values, String fault) {}

    private final Inbox inbox;
    private final Instructions everywhere;

    /** By folder. */
    private final Map<Path, Source> sources = new TreeMap<>();

    /** With no settings file yet. {@code everywhere} is what the command line asks for. */
    public FolderSettings(Inbox inbox, Instructions everywhere) {
        this.inbox = inbox;
        this.everywhere = everywhere;
    }

    public static boolean isSettingsFile(Path file) {
        return FILE_NAME.equalsIgnoreCase(String.valueOf(file.getFileName()));
    }

    /** The settings after a scan that saw these settings files. Only those that have changed are read. */
    public FolderSettings after(List<Sighting> sightings) {
        FolderSettings next = new FolderSettings(inbox, everywhere);
        for (Sighting sighting : sightings) {
            Path folder = sighting.file().resolveSibling(".").normalize();
            Source known = sources.get(folder);
            next.sources.put(folder, known != null && known.sighting().equals(sighting) ? known : read(sighting));
        }
        return next;
    }

    public Decision of(Path file) {
        List<Source> around = sourcesAround(file);
        if (!around.stream().allMatch(source -> source.sighting().isSettled())) {
            return new Unsettled();
        }
        return around.stream().allMatch(source -> faultOf(source).isEmpty())
                ? new Ready(instructions(around, inbox.analysesOf(file)))
                : new Wrong();
    }

    /** A line for each settings file that is wrong. */
    public List<String> faults() {
        return sources.values().stream()
                .filter(source ->
                        source.sighting().isSettled() && !faultOf(source).isEmpty())
                .map(source -> source.sighting().file() + ": " + faultOf(source)
                        + "; the files in its folder wait until it is mended")
                .toList();
    }

    /** Outermost first. */
    private List<Source> sourcesAround(Path file) {
        List<Source> around = new ArrayList<>();
        for (Path folder = file.getParent(); folder != null && !sources.isEmpty(); folder = folder.getParent()) {
            Source source = sources.get(folder);
            if (source != null) {
                around.add(0, source);
            }
        }
        return around;
    }

    /** Two settings files may each be right, and clash. That is the inner one's fault. */
    private String faultOf(Source source) {
        try {
            instructions(sourcesAround(source.sighting().file()), Analyses.NONE);
            return source.fault();
        } catch (IllegalArgumentException clash) {
            return String.valueOf(clash.getMessage());
        }
    }

    private Instructions instructions(List<Source> around, Analyses ofFolderName) {
        Map<String, String> values = new HashMap<>(everywhere.options().asMap());
        values.put(PUBLISH, String.valueOf(everywhere.publish()));
        around.forEach(source -> values.putAll(source.values()));
        Instructions own = parse(values);
        return new Instructions(
                own.analyses().and(everywhere.analyses()).and(ofFolderName), own.options(), own.publish());
    }

    private static Source read(Sighting sighting) {
        if (!Files.isRegularFile(sighting.file()) || sighting.stamp().size() > MOST_BYTES) {
            return new Source(sighting, Map.of(), "it is not a regular file of at most " + MOST_BYTES + " bytes");
        }
        // This reader takes the encoding from a byte order mark, as editors on Windows write one, and else UTF-8.
        try (Reader text = XmlStreamReader.builder().setPath(sighting.file()).get()) {
            Properties properties = new Properties();
            properties.load(text);
            Map<String, String> values = new HashMap<>();
            for (String key : properties.stringPropertyNames()) {
                values.put(
                        key.toLowerCase(Locale.ROOT).replace('-', '_'),
                        properties.getProperty(key).strip());
            }
            parse(values);
            return new Source(sighting, values, "");
        } catch (IOException e) {
            return new Source(sighting, Map.of(), "it cannot be read (" + e + ")");
        } catch (IllegalArgumentException e) {
            return new Source(sighting, Map.of(), String.valueOf(e.getMessage()));
        }
    }

    private static Instructions parse(Map<String, String> values) {
        Map<String, String> reading = new HashMap<>(values);
        reading.keySet().removeAll(List.of(WITH, PUBLISH));
        for (String key : reading.keySet()) {
            if (!ReadOptions.NAMES.contains(key)) {
                throw new IllegalArgumentException("'" + Ascii.truncate(key, KEY_SHOWN, "...")
                        + "' is no setting; they are " + String.join(", ", ReadOptions.NAMES) + ", with and publish");
            }
        }
        String publish = values.getOrDefault(PUBLISH, "false");
        if (!publish.matches("(?i)true|false")) {
            throw new IllegalArgumentException("publish must be true or false");
        }
        return new Instructions(
                Analyses.parse(values.getOrDefault(WITH, "")), ReadOptions.of(reading), Boolean.parseBoolean(publish));
    }
}
