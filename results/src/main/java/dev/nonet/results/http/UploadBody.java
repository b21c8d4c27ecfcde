package dev.nonet.results.http;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes a request's body to a file, and refuses one that is empty, cut off or too large. */
final class UploadBody {
    private UploadBody() {}

    static void save(Context context, Path spool, long uploadLimit) throws IOException {
        requireWithinLimit(context.req().getContentLengthLong(), uploadLimit);
        Transfer.allowPauses(context);
        InputStream body = context.req().getInputStream();
        byte[] block = new byte[1 << 16];
        long size = 0;
        try (OutputStream out = Files.newOutputStream(spool)) {
            for (int length = read(body, block); length >= 0; length = read(body, block)) {
                size += length;
                requireWithinLimit(size, uploadLimit);
                out.write(block, 0, length);
            }
        }
        if (size == 0) {
            throw Problem.badRequest("the body is empty; send the file as the body");
        }
    }

    private static int read(InputStream body, byte[] block) {
        try {
            return body.read(block);
        } catch (IOException e) {
            throw Problem.badRequest("the upload was cut off");
        }
    }

    private static void requireWithinLimit(long size, long uploadLimit) {
        if (size > uploadLimit) {
            throw new Problem(
                    HttpStatus.CONTENT_TOO_LARGE,
                    "the upload is larger than the limit of " + uploadLimit
                            + " bytes; compress it, or drop it in the inbox");
        }
    }
}
