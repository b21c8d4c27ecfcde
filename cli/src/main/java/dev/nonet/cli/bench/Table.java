package dev.nonet.cli.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The figures in aligned columns: a row for each workload, ending with Nonet's speed over the fastest peer's. */
final class Table {
    private static final MathContext THREE_FIGURES = new MathContext(3);

    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    Table(List<String> peers) {
        List<String> header = new ArrayList<>(List.of("file", "puzzles", "nonet"));
        header.addAll(peers);
        if (!peers.isEmpty()) {
            header.add("ratio");
        }
        rows.add(header);
    }

    /** Takes the seconds a puzzle of Nonet and then of each peer, and shows them as microseconds. */
    void add(String file, long puzzles, double[] seconds) {
        List<String> row = new ArrayList<>(List.of(file, String.valueOf(puzzles)));
        Arrays.stream(seconds).forEach(each -> row.add(figure(each * 1e6)));
        Arrays.stream(seconds).skip(1).min().ifPresent(fastest -> row.add(figure(fastest / seconds[0])));
        rows.add(row);
    }

    /** A line below the table. */
    void note(String line) {
        notes.add(line);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column);
                String padding = " ".repeat(width(column) - cell.length());
                text.append(column == 0 ? cell + padding : "  " + padding + cell);
            }
            text.append('\n');
        }
        notes.forEach(line -> text.append(line).append('\n'));
        return text.toString();
    }

    private int width(int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0);
    }

    /** A time that was lost in the noise of start-up is no figure. */
    private static String figure(double value) {
        return value > 0 && Double.isFinite(value) ? new BigDecimal(value, THREE_FIGURES).toPlainString() : "-";
    }
}
