package dev.nonet.messaging;

import java.util.List;

/**
 * Asks ingest for chunks that were lost.
 *
 * @param ticket comes back in the manifest once the request is served
 * @param again chunks to send to the workers again
 * @param abandoned chunks lost too often, whose records are to end as {@code gave_up} with {@code cause}
 */
public record Resend(Drop drop, long ticket, List<Integer> again, List<Integer> abandoned, String cause)
        implements DropMessage {
    @Override
    public Topic topic() {
        return Topic.PROGRESS;
    }
}
