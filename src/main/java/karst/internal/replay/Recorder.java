package karst.internal.replay;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import karst.app.Simulation;
import karst.dungeon.LevelArchive;
import karst.dungeon.LevelArchive.VisitedLevel;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import karst.files.BadInput;
import karst.files.IoErrorMessages;
import karst.input.Input;
import karst.internal.replay.codec.RunFormatException;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import org.jspecify.annotations.Nullable;

/// Runs and records the ticks of a simulation. The game thread only takes snapshots. Twice per second of game time it
/// passes them to a job that encodes, compresses and writes them. If writing fails, the run continues unrecorded.
public final class Recorder implements AutoCloseable {
    /// An operation on the run file that runs in a job.
    private interface WriteTask {
        void writeTo(RunWriter writer) throws IOException;
    }

    /// The game thread blocks on a slow disk once this many values are pending, which bounds memory use.
    private static final long MAX_PENDING_CELLS = 1 << 23;

    /// A batch is submitted early once it has this many values, so that the snapshots of a large world are released
    /// before the garbage collector copies them.
    private static final long BATCH_THRESHOLD_CELLS = 1 << 18;

    /// The memory cost of the snapshot of an empty world, expressed as a number of values.
    private static final int SNAPSHOT_OVERHEAD_CELLS = 2000;

    private final Simulation simulation;
    private final RecordingTarget target;
    private final JobQueue queue;
    private final Consumer<String> errorHandler;
    private RunHeader header;
    private List<Snapshot> pendingSnapshots = new ArrayList<>();
    private long pendingCellCount;
    private int submittedLevelCount;
    private boolean isStarted;
    private boolean isClosed;
    private @Nullable Job<?> pendingWrite;

    /// Only write jobs access this field, and they run one at a time.
    private @Nullable RunWriter writer;

    private volatile @Nullable String errorMessage;

    /// Creates a recorder that writes `simulation` to `target` on `queue`. If recording has to stop, `errorHandler` is
    /// called once, on a job thread.
    public Recorder(
            Simulation simulation,
            String gameName,
            RecordingTarget target,
            JobQueue queue,
            Consumer<String> errorHandler) {
        this.simulation = simulation;
        this.target = target;
        this.queue = queue;
        this.errorHandler = errorHandler;
        header = RunHeader.of(gameName, simulation);
    }

    public Path getPath() {
        return target.getPath();
    }

    /// Returns a short reason if an error has stopped the recording.
    public Optional<String> getErrorMessage() {
        return Optional.ofNullable(errorMessage);
    }

    /// Records that the following ticks are played as `metadata` describes. If recording has started, this writes
    /// another header.
    public void setPlayMetadata(PlayMetadata metadata) {
        RunHeader newHeader = header.withPlayMetadata(metadata);
        if (isStarted && !isClosed && !newHeader.equals(header)) {
            flushSnapshots();
            submitWrite(runWriter -> runWriter.writeHeader(newHeader));
        }
        header = newHeader;
    }

    /// Writes the header and, in a new file, the first snapshot. Repeated calls have no effect, and
    /// [#runTick] calls this method automatically.
    public void startRecording() {
        if (!isStarted) {
            isStarted = true;
            RunHeader firstHeader = header;
            List<VisitedLevel> levels = takeNewLevels();
            Snapshot firstSnapshot = simulation.world().createSnapshot();
            submitWrite(runWriter -> {
                runWriter.writeHeader(firstHeader);
                runWriter.appendLevels(levels);
                if (runWriter.getLastTick() < 0) {
                    runWriter.appendSnapshot(firstSnapshot);
                }
            });
        }
    }

    /// Runs one tick of the simulation with `input` and records it.
    ///
    /// @throws TickFailedException if a system throws; `input` is written and the file is closed first
    public void runTick(Input input) {
        startRecording();
        long tickNumber = simulation.getTickNumber() + 1;
        try {
            simulation.tick(input);
        } catch (RuntimeException | Error e) {
            submitNewLevels();
            finishRecording(new TickFailure(tickNumber, input, e.toString()));
            String locationPrefix = errorMessage == null
                    ? "The run and the failing input are recorded in "
                    : "A partial recording may exist at ";
            throw new TickFailedException(
                    "The game failed in tick " + tickNumber + ". " + locationPrefix
                            + getPath().toAbsolutePath(),
                    e);
        }
        if (errorMessage == null) {
            submitNewLevels();
            enqueueSnapshot(simulation.world().createSnapshot());
        }
    }

    /// Submits the pending snapshots for writing. Call it before a pause.
    public void flushSnapshots() {
        if (!pendingSnapshots.isEmpty()) {
            List<Snapshot> batch = pendingSnapshots;
            pendingSnapshots = new ArrayList<>(batch.size());
            pendingCellCount = 0;
            submitWrite(runWriter -> {
                for (Snapshot snapshot : batch) {
                    runWriter.appendSnapshot(snapshot);
                }
                runWriter.flushBlocks();
            });
        }
    }

    /// Finishes the file and waits until the entire run is written.
    @Override
    public void close() {
        finishRecording(null);
    }

    private void submitNewLevels() {
        List<VisitedLevel> levels = takeNewLevels();
        if (!levels.isEmpty() && !isClosed) {
            submitWrite(runWriter -> runWriter.appendLevels(levels));
        }
    }

    /// Returns the levels that have been visited since the previous call.
    private List<VisitedLevel> takeNewLevels() {
        List<VisitedLevel> levels =
                simulation.world().resource(LevelArchive.class).getVisitedLevels();
        List<VisitedLevel> newLevels = levels.subList(submittedLevelCount, levels.size());
        submittedLevelCount = levels.size();
        return newLevels;
    }

    private void enqueueSnapshot(Snapshot snapshot) {
        pendingCellCount += SNAPSHOT_OVERHEAD_CELLS
                + countNewCells(snapshot, pendingSnapshots.isEmpty() ? Snapshot.EMPTY : pendingSnapshots.getLast());
        pendingSnapshots.add(snapshot);
        boolean isBatchDue =
                2 * pendingSnapshots.size() >= header.ticksPerSecond() || pendingCellCount > BATCH_THRESHOLD_CELLS;
        if (pendingCellCount > MAX_PENDING_CELLS || (isBatchDue && (pendingWrite == null || pendingWrite.isDone()))) {
            flushSnapshots();
        }
    }

    /// Returns the number of values in those tables of `snapshot` that it does not share with `previous`.
    @SuppressWarnings("ReferenceEquality") // Only an identical table takes no additional memory.
    private static long countNewCells(Snapshot snapshot, Snapshot previous) {
        long cellCount = 0;
        for (int i = 0; i < snapshot.tables().size(); i++) {
            Table table = snapshot.tables().get(i);
            if (i >= previous.tables().size() || table != previous.tables().get(i)) {
                cellCount += (long) table.rows().length() * table.columns().size();
            }
        }
        return cellCount;
    }

    private void finishRecording(@Nullable TickFailure failure) {
        if (isStarted && !isClosed) {
            isClosed = true;
            flushSnapshots();
            submitWrite(runWriter -> {
                runWriter.writeEndBlock(failure);
                runWriter.close();
            });
            awaitPendingWrite();
        }
    }

    private void submitWrite(WriteTask task) {
        awaitPendingWrite();
        pendingWrite = queue.submitRunnable(() -> {
            try {
                if (errorMessage == null) {
                    writer = writer == null ? target.writerFactory.openWriter() : writer;
                    task.writeTo(writer);
                }
            } catch (IOException e) {
                abortRecording(IoErrorMessages.describeError(e));
            } catch (RunFormatException | BadInput | IllegalArgumentException e) {
                abortRecording(String.valueOf(e.getMessage()));
            }
        });
    }

    private void awaitPendingWrite() {
        if (pendingWrite != null) {
            pendingWrite.await();
        }
    }

    private void abortRecording(String reason) {
        errorMessage = reason;
        errorHandler.accept(
                "Cannot record to '" + getPath() + "': " + reason + ". The ticks already written remain readable.");
        try {
            if (writer != null) {
                writer.close();
            }
        } catch (IOException _) {
            // The original failure has already been reported.
        }
    }
}
