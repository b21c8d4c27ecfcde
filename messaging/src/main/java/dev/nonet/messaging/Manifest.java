package dev.nonet.messaging;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.nonet.formats.ReadReport;
import java.util.Optional;

/**
 * What ingest knows of a drop. It is repeated until the results service has seen the collection to its end.
 *
 * @param folder where the file was dropped, as a path in the inbox with {@code /} between its names; else empty
 * @param contents absent until the file has been read through, and if it was refused
 * @param chunksSent every chunk before this one is stored, or was acknowledged by the broker
 * @param resendServed the {@link Resend#ticket} that was served last
 * @param reason why it failed; otherwise empty
 */
public record Manifest(
        Drop drop,
        String name,
        String folder,
        @JsonUnwrapped Instructions instructions,
        Optional<Contents> contents,
        Phase phase,
        int chunksSent,
        long resendServed,
        String reason)
        implements DropMessage {
    /** The totals, known from a first pass over the file before any chunk is sent, and the topic of its chunks. */
    public record Contents(
            ReadReport report, int chunks, boolean hasSuppliedSolutions, boolean hasVariants, Topic topic) {
        /** With the totals of a job, which are known only at its end. */
        public Contents counting(long records, int allChunks) {
            ReadReport counted = new ReadReport(
                    report.form(),
                    report.encoding(),
                    report.columns(),
                    records,
                    report.linesPassedOver(),
                    report.notes());
            return new Contents(counted, allChunks, hasSuppliedSolutions, hasVariants, topic);
        }
    }

    /** The news that a manifest brings. */
    public enum Phase {
        SENDING,
        /** Every chunk was sent, and the file is archived. */
        SENT,
        FAILED,
        /** The file was not yet whole when it was taken, and comes again as another collection. */
        WITHDRAWN
    }

    /** The first of a drop. */
    public static Manifest of(
            Drop drop, String name, String folder, Instructions instructions, Optional<Contents> contents) {
        return new Manifest(drop, name, folder, instructions, contents, Phase.SENDING, 0, 0, "");
    }

    public Manifest sentUpTo(int chunks) {
        return new Manifest(drop, name, folder, instructions, contents, phase, chunks, resendServed, reason);
    }

    public Manifest in(Phase next, String why) {
        return new Manifest(drop, name, folder, instructions, contents, next, chunksSent, resendServed, why);
    }

    public Manifest having(Resend served) {
        return new Manifest(drop, name, folder, instructions, contents, phase, chunksSent, served.ticket(), reason);
    }

    @Override
    public Topic topic() {
        return Topic.COLLECTIONS;
    }

    /** A store of format 1 would mix the readings. */
    @Override
    public int format() {
        return drop.reading() == Format1.READING ? 1 : 2;
    }
}
