package dev.nonet.cli.service;

import com.google.common.collect.Maps;
import dev.nonet.cli.common.RequestException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/** A file of Kafka settings. */
final class PropertiesFile {
    private PropertiesFile() {}

    /** No settings if no file is named. */
    static Map<String, String> read(@Nullable Path file) throws IOException {
        Properties properties = new Properties();
        if (file != null) {
            try (Reader text =
                    new InputStreamReader(BOMInputStream.builder().setPath(file).get(), StandardCharsets.UTF_8)) {
                properties.load(text);
            } catch (IllegalArgumentException e) {
                throw new RequestException(file + " is not a properties file: " + e.getMessage());
            }
        }
        return Maps.fromProperties(properties);
    }
}
