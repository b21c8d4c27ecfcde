package dev.nonet.system.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nonet.cli.Invocation;
import dev.nonet.store.Collection;
import dev.nonet.store.Store;
import dev.nonet.store.StoreFolder;
import dev.nonet.store.chunks.StoredResults;
import dev.nonet.store.select.ExportFormat;
import dev.nonet.store.select.Selected;
import dev.nonet.system.pipeline.Api;
import dev.nonet.system.release.Fixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A store that is damaged, or put back to an earlier moment. */
@Tag("faults")
class StoreFaultTest {
    @Test
    void aLostDatabaseAndAShortChunkFileAreNamedAndMadeGood() throws IOException {
        try (Stage stage = Stage.forCorpus("damaged-store")) {
            Child up = stage.up();
            Dropped dropped = stage.drop(Corpus.file());
            String id = dropped.awaitDone().get("id").asText();
            up.kill();
            Path results = stage.data("up/results");
            Files.delete(results.resolve("nonet.duckdb"));
            Files.deleteIfExists(results.resolve("nonet.duckdb.wal"));
            try (RandomAccessFile chunks =
                    new RandomAccessFile(results.resolve("chunks/1").toFile(), "rw")) {
                chunks.setLength(chunks.length() * 9 / 10);
            }
            up.start();
            up.address();

            assertThat(stage.api().json("collections/" + id).get("reason").asText())
                    .contains("chunks/1 is cut short");
            assertThat(Invocation.of("resume", id, "--url", stage.api().url()).status())
                    .isZero();
            dropped.assertAsUndisturbed();
        }
    }

    /** The restored folder has a Kafka of its own, which holds nothing, and ingest has forgotten the file. */
    @Test
    void aBackupTakenDuringALoadFinishesWithTheSameExport() throws IOException {
        try (Stage stage = Stage.forCorpus("backup")) {
            Child up = stage.up();
            Dropped dropped = stage.drop(Corpus.file()).underWay();
            String backup = stage.data("backup.zip").toString();
            assertThat(Invocation.of(
                                    "backup", "-o", backup, "--url", stage.api().url())
                            .status())
                    .isZero();
            dropped.awaitDone();
            Wait.until(
                    "ingest forgets the file",
                    () -> PathUtils.isEmptyDirectory(stage.inbox().resolve(".nonet/ledger")));
            assertThat(up.terminate()).isZero();
            Stage.delete(stage.data("up"));
            assertThat(Invocation.of(
                                    "restore",
                                    backup,
                                    "--data",
                                    stage.data("up").toString())
                            .status())
                    .isZero();
            up.start();

            assertThat(dropped.stored()).isLessThan(Corpus.RECORDS);
            dropped.assertAsUndisturbed();
        }
    }

    @Test
    void aMigrationThatIsKilledAtAnyMomentLosesNothing() throws IOException {
        Random random = new Random(Plan.SEED);
        try (Stage stage = new Stage("migration")) {
            for (int round = 0, kills = 0; kills < Plan.times(3, 20); round++) {
                assertThat(round).as("rounds that it took to land the kills").isLessThan(100);
                Stage.delete(stage.data("fixture"));
                Fixture fixture = Fixture.unpack(1, stage.data("fixture"));
                Path inProgress = fixture.data().resolve("results/next");
                Child migrating =
                        stage.startMain("migrate", Opener.class, fixture.data().toString());
                Wait.until(
                        "the migration begins",
                        () -> Files.exists(inProgress) || migrating.output().contains("open"));
                Wait.millis(random.nextInt(2000));
                migrating.kill();
                kills += Files.exists(inProgress) ? 1 : 0;
                assertExportsAsReleased(fixture);
            }
        }
    }

    private static void assertExportsAsReleased(Fixture fixture) throws IOException {
        JsonNode answers = Api.parse(Files.readString(fixture.answers()));
        try (StoreFolder folder = new StoreFolder(fixture.data());
                Store store = new Store(folder, Clock.systemUTC())) {
            List<Collection> done = store.catalog().all().stream()
                    .filter(each -> each.shown().isDone())
                    .toList();
            assertThat(done).hasSizeGreaterThanOrEqualTo(3);
            for (Collection collection : done) {
                ByteArrayOutputStream export = new ByteArrayOutputStream();
                try (StoredResults results = store.open(collection)) {
                    Selected.all(results, folder.temporary()).write(ExportFormat.CSV, export);
                }
                assertThat(export.toString(UTF_8))
                        .isEqualTo(answers.get("collections/" + collection.id() + "/export")
                                .asText());
            }
        }
    }

    /** Opens a data folder as a service does, with no broker to wait for. */
    static final class Opener {
        public static void main(String[] args) throws IOException {
            new Store(new StoreFolder(Path.of(args[0])), Clock.systemUTC()).close();
            System.out.println("open");
        }
    }
}
