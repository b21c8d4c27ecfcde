package dev.nonet.results.deliver;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.Multimap;
import dev.nonet.store.Collection;
import dev.nonet.store.Notice;
import dev.nonet.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives the notices of one channel, and then settles them in the store. One that fails holds up no other. */
final class Notices {
    private static final int MOST_AT_ONCE = 100;

    interface Sender {
        void give(Collection collection, Notice notice) throws IOException;
    }

    private final Store store;
    private final Notice.Channel channel;
    private final Sender sender;

    Notices(Store store, Notice.Channel channel, Sender sender) {
        this.store = store;
        this.channel = channel;
        this.sender = sender;
    }

    /** Those of the collections that have ended. */
    Multimap<Collection, Notice> due() {
        return ownOf(store.catalog().owingNotices());
    }

    /** Those that are due, and those of collections that are at work again. */
    Multimap<Collection, Notice> owed() {
        return ownOf(store.catalog().all());
    }

    /** Returns how many it gave; or, when all the others are given, throws the first failure. */
    int give() throws IOException {
        List<Map.Entry<Collection, Notice>> given = new ArrayList<>();
        IOException failure = null;
        for (Map.Entry<Collection, Notice> each : due().entries()) {
            try {
                sender.give(each.getKey(), each.getValue());
                given.add(each);
            } catch (IOException e) {
                failure = failure != null
                        ? failure
                        : new IOException(each.getValue().name() + " waits: " + e, e);
            }
            if (given.size() == MOST_AT_ONCE) {
                break;
            }
        }
        if (!given.isEmpty()) {
            store.write(transaction ->
                    given.forEach(each -> transaction.settle(each.getKey().id(), each.getValue())));
        }
        if (failure != null) {
            throw failure;
        }
        return given.size();
    }

    private Multimap<Collection, Notice> ownOf(List<Collection> collections) {
        Multimap<Collection, Notice> notices = LinkedListMultimap.create();
        collections.forEach(collection -> collection.notices().stream()
                .filter(notice -> notice.channel() == channel)
                .forEach(notice -> notices.put(collection, notice)));
        return notices;
    }
}
