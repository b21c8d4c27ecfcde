package dev.nonet.cli.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Times contenders in turns, so that a busy moment on the machine falls on all alike, and keeps each one's best. */
final class Race {
    /** Bounds the file that a peer is given, if the peer does no work for a puzzle. */
    private static final int MOST_PUZZLES_A_TURN = 5_000_000;

    private static final int MOST_GROWTH = 10;

    private final int rounds;
    private final double turnSeconds;

    Race(int rounds, double turnSeconds) {
        this.rounds = rounds;
        this.turnSeconds = turnSeconds;
    }

    /** The seconds that each contender takes for one puzzle of a workload of that size. */
    double[] secondsEach(List<Contender> contenders, int size) throws IOException, InterruptedException {
        int[] passes = new int[contenders.size()];
        for (int i = 0; i < passes.length; i++) {
            passes[i] = passesForATurn(contenders.get(i), Math.max(1, MOST_PUZZLES_A_TURN / size));
        }
        double[] best = new double[contenders.size()];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        for (int round = 0; round < rounds; round++) {
            for (int i = 0; i < best.length; i++) {
                best[i] = Math.min(best[i], contenders.get(i).seconds(passes[i]) / passes[i] / size);
            }
        }
        return best;
    }

    /** Finding this out also warms the contender. */
    private int passesForATurn(Contender contender, int most) throws IOException, InterruptedException {
        int passes = 1;
        while (turnSeconds > 0 && passes < most) {
            double seconds = contender.seconds(passes);
            if (seconds >= 0.8 * turnSeconds) {
                break;
            }
            double growth = turnSeconds / Math.max(seconds, turnSeconds / MOST_GROWTH);
            passes = (int) Math.min(most, Math.ceil(passes * growth));
        }
        return passes;
    }
}
