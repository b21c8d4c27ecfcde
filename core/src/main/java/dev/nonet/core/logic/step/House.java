package dev.nonet.core.logic.step;

import dev.nonet.core.Cells;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;

/** A box, a row or a column, with its index from 0. */
public record House(Kind kind, int index) {
    /** The three kinds of house. */
    public enum Kind {
        BOX,
        ROW,
        COLUMN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public House {
        Objects.checkIndex(index, 9);
    }

    /** The nine cells, in ascending order. */
    public List<Integer> cells() {
        return IntStream.range(0, Cells.COUNT).filter(this::contains).boxed().toList();
    }

    public boolean contains(int cell) {
        return index
                == switch (kind) {
                    case BOX -> Cells.box(cell);
                    case ROW -> Cells.row(cell);
                    case COLUMN -> Cells.column(cell);
                };
    }

    /** The name that people use, counted from 1, such as {@code row 3}. */
    @Override
    public String toString() {
        return kind + " " + (index + 1);
    }
}
