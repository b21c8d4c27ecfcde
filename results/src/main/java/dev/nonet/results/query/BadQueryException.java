package dev.nonet.results.query;

/** A parameter that cannot be used. The message names it. */
public final class BadQueryException extends RuntimeException {
    public BadQueryException(String parameter, String value, String wanted) {
        super(parameter + "=" + value + " is not valid: " + wanted);
    }
}
