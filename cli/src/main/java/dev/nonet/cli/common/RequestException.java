package dev.nonet.cli.common;

/** A wrong or impossible request. The user sees the message as one line, and the exit status is 2. */
public final class RequestException extends RuntimeException {
    public RequestException(String message) {
        super(message);
    }

    public static void requireAtLeast(int least, String option, long value) {
        if (value < least) {
            throw new RequestException(option + " must be at least " + least);
        }
    }

    public static void requireBetween(int least, int most, String option, long value) {
        if (value < least || value > most) {
            throw new RequestException(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
