package dev.nonet.results.http;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;

/** A request that is refused. Thrown from a handler, it is answered as an RFC 9457 problem document. */
public final class Problem extends RuntimeException {
    private record Document(String type, String title, int status, String detail, String instance) {}

    private final HttpStatus status;

    /** {@code detail} names the cause and the place. */
    public Problem(HttpStatus status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    public static Problem badRequest(String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, detail);
    }

    void answer(Context context) {
        context.res().setHeader("Content-Disposition", null);
        context.status(status)
                .json(new Document(
                        "about:blank",
                        status.getMessage(),
                        status.getCode(),
                        String.valueOf(getMessage()),
                        context.path()))
                .contentType("application/problem+json");
    }
}
