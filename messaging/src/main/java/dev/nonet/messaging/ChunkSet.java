package dev.nonet.messaging;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Chunk numbers, held as runs, which are few because chunks arrive nearly in order. Immutable. */
public final class ChunkSet {
    public static final ChunkSet EMPTY = new ChunkSet(List.of());

    /** From the first number of each run to the number after its last. */
    private final TreeMap<Integer, Integer> runs = new TreeMap<>();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    ChunkSet(List<List<Integer>> pairs) {
        pairs.forEach(pair -> runs.put(pair.get(0), pair.get(1)));
    }

    public boolean contains(int number) {
        Map.Entry<Integer, Integer> run = runs.floorEntry(number);
        return run != null && number < run.getValue();
    }

    /** The number after the greatest in the set. */
    public int end() {
        return runs.isEmpty() ? 0 : runs.lastEntry().getValue();
    }

    public ChunkSet with(int number) {
        if (contains(number)) {
            return this;
        }
        ChunkSet more = new ChunkSet(List.of());
        more.runs.putAll(runs);
        Map.Entry<Integer, Integer> before = runs.floorEntry(number);
        Integer endOfNext = more.runs.remove(number + 1);
        more.runs.put(
                before != null && before.getValue() == number ? before.getKey() : number,
                endOfNext != null ? endOfNext : number + 1);
        return more;
    }

    /** The first {@code most} numbers below {@code end} that are not in the set. */
    public List<Integer> missingBelow(int end, int most) {
        List<Integer> missing = new ArrayList<>();
        for (int number = runs.getOrDefault(0, 0); number < end && missing.size() < most; ) {
            missing.add(number++);
            number = runs.getOrDefault(number, number);
        }
        return missing;
    }

    @JsonValue
    List<List<Integer>> pairs() {
        return runs.entrySet().stream()
                .map(run -> List.of(run.getKey(), run.getValue()))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ChunkSet set && runs.equals(set.runs);
    }

    @Override
    public int hashCode() {
        return runs.hashCode();
    }

    @Override
    public String toString() {
        return pairs().toString();
    }
}
