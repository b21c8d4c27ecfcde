package dev.nonet.core;

/** Two peers that hold the same digit. */
public record Clash(int digit, int firstCell, int secondCell) {
    /** For example {@code 6 at r1c1 and r1c3}. */
    @Override
    public String toString() {
        return digit + " at " + Cells.name(firstCell) + " and " + Cells.name(secondCell);
    }
}
