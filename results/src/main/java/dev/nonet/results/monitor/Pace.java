package dev.nonet.results.monitor;

import dev.nonet.results.store.Collection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** How fast each unfinished collection moves, over its last twenty changes however long they took. */
final class Pace {
    private static final int CHANGES_KEPT = 20;

    private record Point(long at, long stored) {}

    private final Map<String, Deque<Point>> points = new HashMap<>();

    synchronized void observe(List<Collection> unfinished, long now) {
        points.keySet().retainAll(unfinished.stream().map(Collection::id).collect(Collectors.toSet()));
        for (Collection collection : unfinished) {
            Deque<Point> own = points.computeIfAbsent(collection.id(), id -> new ArrayDeque<>());
            if (own.isEmpty() || own.getLast().stored() != collection.stored()) {
                own.add(new Point(now, collection.stored()));
            }
            if (own.size() > CHANGES_KEPT) {
                own.removeFirst();
            }
        }
    }

    /** Records a second; 0 until it has been seen to move. */
    synchronized double rateOf(Collection collection, long now) {
        Deque<Point> own = points.get(collection.id());
        if (own == null || own.size() < 2) {
            return 0;
        }
        return 1000.0
                * (collection.stored() - own.getFirst().stored())
                / Math.max(1, now - own.getFirst().at());
    }
}
