package dev.nonet.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterators;
import dev.nonet.analysis.Analyses;
import dev.nonet.analysis.Judge;
import dev.nonet.analysis.Task;
import dev.nonet.analysis.job.Job;
import dev.nonet.analysis.job.JobProgress;
import dev.nonet.formats.ReadReport;
import dev.nonet.messaging.Drop;
import dev.nonet.messaging.DropState;
import dev.nonet.messaging.Instructions;
import dev.nonet.messaging.Manifest;
import dev.nonet.messaging.TaskOrder;
import dev.nonet.messaging.packed.PackedResults;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A job's life in the store, with this test in place of the workers. */
class JobChangesTest {
    private static final String ID = "ab".repeat(12);
    private static final Job JOB = Job.of(Map.of(Job.KIND, "generate", "count", "24"));

    @TempDir
    Path data;

    private StoreFolder folder;
    private Store store;

    @BeforeEach
    void open() throws IOException {
        folder = new StoreFolder(data);
        store = new Store(folder, Clock.systemUTC());
    }

    @AfterEach
    void close() throws IOException {
        store.close();
        folder.close();
    }

    @Test
    void aJobIsNotDoneUntilItHasItsAnalyses() throws IOException {
        submit(Analyses.parse("structure"));
        storeNextTask();
        assertThat(collection().shown().total()).isEmpty();
        storeNextTask();
        assertThat(collection().shown().total()).contains(24L);
        assertThat(collection().state().isOver()).isFalse();
        assertThat(collection().notices()).as("one for each channel").hasSize(2);
        store.write(transaction -> transaction.cancel(ID));
        assertThat(collection().state()).isEqualTo(DropState.CANCELLED);
        store.write(transaction -> transaction.jobs().resume(ID));
        assertThat(collection().analysisDrop()).isPresent();
    }

    @Test
    void aLostDatabaseStoresNoPuzzleTwice() throws IOException {
        submit(Analyses.NONE);
        storeNextTask();
        close();
        Files.delete(folder.database());
        open();
        storeNextTask();
        storeNextTask();
        assertThat(collection().state()).isEqualTo(DropState.DONE);
        assertThat(collection().shown().tally().records()).isEqualTo(24);
    }

    @Test
    void lostResultsAreMadeAnew() throws IOException {
        submit(Analyses.NONE);
        storeNextTask();
        close();
        Files.delete(folder.chunks().resolve(String.valueOf(collection().shown().key())));
        open();
        assertThat(collection().state()).isEqualTo(DropState.FAILED);
        store.write(transaction -> transaction.jobs().resume(ID));
        assertThat(collection().job().orElseThrow().progress()).isEqualTo(JobProgress.START);
        assertThat(collection().jobDrop()).isPresent();
    }

    @Test
    void aJobGoesOnFromABackupAndIsDeletedWithItsCollection(@TempDir Path elsewhere) throws IOException {
        submit(Analyses.NONE);
        storeNextTask();
        try (OutputStream out = Files.newOutputStream(elsewhere.resolve("backup"))) {
            store.backUp(out);
        }
        close();
        Backup.restore(elsewhere.resolve("backup"), elsewhere);
        data = elsewhere;
        open();
        storeNextTask();
        assertThat(collection().state()).isEqualTo(DropState.DONE);
        store.write(transaction -> transaction.delete(ID));
        assertThat(folder.chunks()).isEmptyDirectory();
    }

    private void submit(Analyses analyses) throws IOException {
        Path file = folder.temporary().resolve("job");
        new JobFile.Writer(file, JOB).close();
        var contents = new Manifest.Contents(
                new ReadReport("", "", List.of(), 0, 0, List.of()), 0, false, false, TaskOrder.TOPIC);
        var submitted = new JobChanges.Submitted(JOB, file, 0, 0, contents);
        store.write(transaction -> transaction.jobs().submit(ID, "fresh", Instructions.of(analyses), submitted));
    }

    /** The first task makes 8 puzzles, and the second the other 16. */
    private void storeNextTask() throws IOException {
        JobState state = collection().job().orElseThrow();
        Drop drop = collection().jobDrop().orElseThrow();
        try (JobFile file = store.open(state)) {
            Task task =
                    Iterators.get(JOB.tasks(file.parents()), state.progress().tasks());
            Job.Made made = JOB.run(task);
            PackedResults results = PackedResults.of(new Judge(1).judge(1, made.records(), Analyses.NONE));
            store.write(transaction -> transaction
                    .jobs()
                    .add(drop, state, List.of(results), JOB.advance(state.progress(), task, made.figures())));
        }
    }

    private Collection collection() {
        return store.catalog().find(ID).orElseThrow();
    }
}
