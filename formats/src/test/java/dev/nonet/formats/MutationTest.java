package dev.nonet.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The fuzzer's seeds, cut and spliced at random: a quick and repeatable share of what the fuzzer does. */
class MutationTest {
    private static final String SYMBOLS = "0123456789..,,;\t\n\n\r \"'|-+*#[]{}<>/:=xeE_\0\u00E9";

    @Test
    void mutatedFilesGiveRecordsOrARefusal() {
        List<String> seeds = ReaderFuzzTest.seeds()
                .map(bytes -> new String(bytes, ISO_8859_1))
                .toList();
        Random random = new Random(Long.getLong("nonet.seed", 1));
        for (int trial = Integer.getInteger("nonet.trials", 2000); trial > 0; trial--) {
            StringBuilder text = new StringBuilder(seeds.get(random.nextInt(seeds.size())));
            for (int change = random.nextInt(8); change >= 0; change--) {
                int at = random.nextInt(text.length() + 1);
                String other = seeds.get(random.nextInt(seeds.size()));
                int from = random.nextInt(other.length());
                String insert = switch (random.nextInt(4)) {
                    case 0 -> "";
                    case 1 -> other.substring(from, Math.min(other.length(), from + random.nextInt(300)));
                    default -> String.valueOf(SYMBOLS.charAt(random.nextInt(SYMBOLS.length())));
                };
                text.replace(at, at + random.nextInt(random.nextInt(4) == 0 ? 100 : 2), insert);
            }
            assertThatCode(() -> ReaderFuzzTest.check(text.toString().getBytes(ISO_8859_1)))
                    .as("%s", text)
                    .doesNotThrowAnyException();
        }
    }
}
