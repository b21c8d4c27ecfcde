package dev.nonet.formats.internal.container;

import static dev.nonet.formats.Read.UNREADABLE;
import static dev.nonet.formats.SampleFiles.A;
import static dev.nonet.formats.SampleFiles.B;
import static dev.nonet.formats.SampleFiles.C;
import static dev.nonet.formats.SampleFiles.S;
import static dev.nonet.formats.SampleFiles.grid;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nonet.formats.Packed;
import dev.nonet.formats.Packed.Entry;
import dev.nonet.formats.Read;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContainersTest {
    private static final byte[] LIST = (A + "\n" + B + "\n").getBytes(UTF_8);
    private static final List<Entry> ENTRIES = List.of(
            new Entry("a/p.txt", A),
            new Entry("b/p.txt", "Monday\n" + grid(B)),
            new Entry("README.md", "# Puzzles\n\nTwo of them, from 2024.\n"),
            new Entry("__MACOSX/a/._p.txt", "\0\5\26\7"),
            new Entry("../c.json", "[\"" + C + "\"]"));

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false",
        "UTF-8,true",
        "windows-1252,false",
        "UTF-16LE,true",
        "UTF-16LE,false",
        "UTF-16BE,true",
        "UTF-16BE,false",
        "UTF-32LE,true"
    })
    void theEncodingIsToldFromTheBytes(String encoding, boolean marked) {
        for (String text :
                List.of("puzzle,name\r\n" + A + ",Müller €\r\n", "{\"puzzle\":\"" + A + "\",\"name\":\"Müller €\"}")) {
            Read read = Read.of(((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(encoding)));
            assertThat(read.puzzles()).containsExactly(A);
            assertThat(read.names()).containsExactly("Müller €");
            assertThat(read.report().encoding()).isEqualTo(encoding);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252"})
    void aLoneAccentIsReadRightlyWhereverItStands(String encoding) {
        String prose = "the name of the thing that is in the town and on the hill of the nation, café".replace(",", "");
        for (String name : List.of("café", "Größe", "€5", "½", "“Hard” – one", prose)) {
            for (int rowsBefore : new int[] {0, 394, 395, 2000}) {
                String text = "puzzle,name\n" + (A + ",\n").repeat(rowsBefore) + A + "," + name;
                assertThat(Read.of(text.getBytes(Charset.forName(encoding))).names())
                        .endsWith(name);
            }
        }
    }

    @Test
    void textJoinedOnInAnotherEncodingGetsANote() {
        Read read = Read.of(Packed.bytes(out -> {
            out.write(("puzzle,name\n" + (A + ",Zoë\n").repeat(2000)).getBytes(UTF_8));
            out.write((B + ",Müller\n").getBytes(ISO_8859_1));
        }));
        assertThat(read.puzzles()).endsWith(A, B);
        assertThat(read.report().notes()).singleElement().asString().contains("line 2002", "encoding");
    }

    @Test
    void soundDataThatNeedsTooMuchMemoryIsNotCalledDamaged() {
        byte[] xz = Packed.compressed("xz", LIST);
        // The first block's header holds the dictionary's size, here 256 MB, and ends in its checksum.
        xz[16] = 32;
        CRC32 checksum = new CRC32();
        checksum.update(xz, 12, 8);
        ByteBuffer.wrap(xz).order(ByteOrder.LITTLE_ENDIAN).putInt(20, (int) checksum.getValue());
        byte[] zstd = Packed.compressed("zstd", LIST);
        zstd[5] = (byte) ((30 - 10) << 3); // a window of 2^30 bytes

        assertThat(Read.refusal(xz)).contains("limit of 64 MB").doesNotContain("damaged");
        assertThat(Read.refusal(zstd)).contains("limit of 128 MB").doesNotContain("damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "bzip2", "zstd"})
    void compressedFilesAreReadToTheEndOfTheirLastStream(String method) {
        byte[] once = Packed.compressed(method, LIST);
        byte[] twice = Packed.bytes(out -> {
            out.write(once);
            out.write(once);
        });
        assertThat(Read.of(twice).puzzles()).containsExactly(A, B, A, B);
        for (int lost : new int[] {1, once.length / 2}) {
            assertThat(Read.refusal(Arrays.copyOf(once, once.length - lost))).contains("cut short");
        }
    }

    @Test
    void eachPuzzleOfAnArchiveHasItsEntrysName() {
        for (byte[] archive :
                List.of(Packed.zip(ENTRIES), Packed.tar(ENTRIES), Packed.compressed("bzip2", Packed.tar(ENTRIES)))) {
            Read read = Read.of(archive);
            assertThat(read.puzzles()).containsExactly(A, B, C);
            assertThat(read.names()).containsExactly("a/p.txt", "b/p.txt: Monday", "../c.json");
            assertThat(read.report().notes()).containsExactly("README.md: no puzzle in this entry");
        }
    }

    @Test
    void anArchiveCutShortOrDamagedIsRefused() {
        byte[] zip = Packed.zip(ENTRIES);
        assertThat(Read.refusal(Arrays.copyOf(zip, zip.length - 30))).contains("cut short");
        zip[45] ^= 1;
        assertThat(Read.refusal(zip)).contains("damaged");
        for (int length : new int[] {550, 1024, 1100}) {
            assertThat(Read.refusal(Arrays.copyOf(Packed.tar(ENTRIES), length))).contains("cut short");
        }
    }

    @Test
    void anEntryThatCannotBeReadIsARecordAndSpoilsNoOther() {
        byte[] cut = Arrays.copyOf(Packed.compressed("gz", LIST), 40);
        Read read = Read.of(Packed.zip(List.of(
                new Entry("cut.gz", cut),
                new Entry("inner.zip", Packed.zip(List.of(new Entry("p", A)))),
                new Entry("solved", S))));
        assertThat(read.puzzles()).containsExactly(UNREADABLE, A, S);
        assertThat(read.names()).containsExactly("cut.gz", "inner.zip/p", "solved");
        assertThat(Read.refusal(Packed.zip(List.of(new Entry("cut.gz", cut))))).contains("cut.gz", "cut short");
    }

    @ParameterizedTest
    @CsvSource({
        "'',empty",
        "'  ',empty",
        "version https://git-lfs.github.com/spec/v1,Git LFS",
        "%PDF-1.7,PDF",
        "\u00D0\u00CF\u0011\u00E0\u00A1\u00B1\u001A\u00E1,.xls",
        "7z\u00BC\u00AF'\u001Cx,7z",
        "Rar!\u001A\u0007\u0000x,RAR",
        "SQLite format 3\u0000x,SQLite",
        "<!DOCTYPE html><html>,web page",
        "Nothing but words,no 9x9 puzzle"
    })
    void whatIsNotReadIsRefusedByCause(String start, String cause) {
        assertThat(Read.refusal(start.getBytes(ISO_8859_1))).contains(cause);
    }

    @Test
    void binaryDataIsRefused() {
        byte[] noise = new byte[5000];
        assertThat(Read.refusal(noise)).contains("binary");
        new Random(1).nextBytes(noise);
        assertThat(Read.refusal(noise)).contains("binary");
    }
}
