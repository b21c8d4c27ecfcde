package dev.nonet.cli;

/** What every command returns. */
public final class ExitStatus {
    /** Every record got a verdict. */
    public static final int OK = 0;

    /** Some record was unreadable or given up, or a file was refused. */
    public static final int INCOMPLETE = 1;

    /** A wrong or impossible request, or an I/O failure. */
    public static final int FAILED = 2;

    private ExitStatus() {}
}
