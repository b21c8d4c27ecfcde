package dev.nonet.messaging;

/**
 * One arrival of a collection. The same file dropped again is the same collection and a new drop, which is how a
 * cancelled or deleted collection can be started again while chunks of the earlier drop are still under way.
 *
 * @param collection the collection's id; see {@link CollectionId}
 * @param at when the file was taken, in epoch milliseconds; it tells the drops of one collection apart
 */
public record Drop(String collection, long at) {
    public Drop {
        CollectionId.check(collection);
    }
}
