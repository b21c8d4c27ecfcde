package dev.nonet.messaging;

import dev.nonet.formats.ReadReport;
import dev.nonet.formats.results.Analysis;
import java.util.Optional;
import java.util.Set;

/**
 * What ingest knows of a drop. It is repeated until the results service has seen the collection to its end.
 *
 * @param contents absent if the file was refused
 * @param chunksSent every chunk before this one is stored, or was acknowledged by the broker
 * @param resendServed the {@link Resend#ticket} that was served last
 * @param reason why it failed; otherwise empty
 */
public record Manifest(
        Drop drop,
        String name,
        Set<Analysis> analyses,
        Optional<Contents> contents,
        Phase phase,
        int chunksSent,
        long resendServed,
        String reason)
        implements Message {

    /** The totals, known from a first pass over the file before any chunk is sent. */
    public record Contents(ReadReport report, int chunks, boolean hasSuppliedSolutions) {}

    public enum Phase {
        SENDING,
        /** Every chunk was sent, and the file is archived. */
        SENT,
        FAILED,
        /** The file was not yet whole when it was taken, and comes again as another collection. */
        WITHDRAWN
    }

    public Manifest sentUpTo(int chunks) {
        return new Manifest(drop, name, analyses, contents, phase, chunks, resendServed, reason);
    }

    public Manifest in(Phase next, String why) {
        return new Manifest(drop, name, analyses, contents, next, chunksSent, resendServed, why);
    }

    public Manifest having(Resend served) {
        return new Manifest(drop, name, analyses, contents, phase, chunksSent, served.ticket(), reason);
    }

    @Override
    public Topic topic() {
        return Topic.COLLECTIONS;
    }

    @Override
    public String key() {
        return drop.collection();
    }
}
