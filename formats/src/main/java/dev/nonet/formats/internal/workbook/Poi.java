package dev.nonet.formats.internal.workbook;

import dev.nonet.formats.internal.collect.Ellipsis;
import dev.nonet.formats.internal.collect.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/** POI tells of a damaged workbook by exceptions of every kind. Here they become refusals. */
final class Poi {
    @FunctionalInterface
    interface Call<T extends @Nullable Object> {
        T run() throws IOException, OpenXML4JException, SAXException;
    }

    private Poi() {}

    /** An {@link UncheckedIOException} carries a failure of the disk through POI. */
    static <T extends @Nullable Object> T call(Call<T> call) throws IOException {
        try {
            return call.run();
        } catch (UncheckedIOException disk) {
            throw disk.getCause();
        } catch (IOException | OpenXML4JException | SAXException | RuntimeException damage) {
            for (Throwable cause = damage; cause != null; cause = cause.getCause()) {
                if (cause instanceof Refusal refusal) {
                    throw refusal;
                }
            }
            String detail = Ellipsis.shorten(String.valueOf(damage.getMessage()));
            throw new Refusal("the workbook is damaged: " + detail, damage);
        }
    }
}
