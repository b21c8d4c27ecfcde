package dev.nonet.formats;

import java.io.IOException;

/** The content is at fault, not the disk: reading it again would end the same way. The message names the cause. */
public final class RefusedFileException extends IOException {
    public RefusedFileException(String reason) {
        super(reason);
    }

    public RefusedFileException(String reason, Throwable cause) {
        super(reason, cause);
    }
}
