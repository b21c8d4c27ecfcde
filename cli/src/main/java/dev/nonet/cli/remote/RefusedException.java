package dev.nonet.cli.remote;

import java.io.IOException;

/** The server answered with a problem document, whose detail is the message. */
final class RefusedException extends IOException {
    private final int status;

    RefusedException(int status, String detail) {
        super(detail);
        this.status = status;
    }

    boolean isNotFound() {
        return status == 404;
    }

    /** Whether the fault lies with what was sent rather than with the server. */
    boolean blamesRequest() {
        return status < 500;
    }
}
