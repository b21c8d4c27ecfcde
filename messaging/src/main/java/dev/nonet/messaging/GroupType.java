package dev.nonet.messaging;

import java.util.Locale;

/** How workers divide the chunks among them. */
public enum GroupType {
    /** A share group: any worker takes the next chunk. Needs Kafka 4.2. */
    SHARE,
    /** A classic consumer group: each partition belongs to one consumer. */
    CLASSIC;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
