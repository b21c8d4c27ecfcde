package dev.nonet.results.query;

import dev.nonet.formats.results.Analysis;
import dev.nonet.results.store.Collection;
import java.util.Locale;

/** When two records count as copies of one puzzle. */
public enum Sameness {
    /** The same cells hold the same digits. */
    PUZZLE,
    /** They have one canonical form. */
    CANONICAL;

    static Sameness bestFor(Collection one, Collection other) {
        return one.source().analyses().contains(Analysis.CANONICAL)
                        && other.source().analyses().contains(Analysis.CANONICAL)
                ? CANONICAL
                : PUZZLE;
    }

    String columns() {
        return this + "_high, " + this + "_low";
    }

    String isKnown() {
        return this + "_high IS NOT NULL";
    }

    String between(String table, String otherTable) {
        return "%1$s.%3$s_high = %2$s.%3$s_high AND %1$s.%3$s_low = %2$s.%3$s_low".formatted(table, otherTable, this);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
