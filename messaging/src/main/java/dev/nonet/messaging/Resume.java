package dev.nonet.messaging;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/**
 * Asks ingest to take up a drop of which the store has no news. If ingest has the drop in hand, it repeats the manifest.
 * Otherwise it sends the file from its archive, or says in a manifest why it cannot.
 */
public record Resume(Drop drop, String name, @JsonUnwrapped Instructions instructions) implements DropMessage {
    @Override
    public Topic topic() {
        return Topic.PROGRESS;
    }

    @Override
    public int format() {
        return 2;
    }
}
