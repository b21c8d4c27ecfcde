package dev.nonet.messaging;

import java.io.IOException;

/** Bytes that are no message of a format that this release knows. */
public final class UndecodableException extends IOException {
    public UndecodableException(String cause) {
        super(cause);
    }
}
