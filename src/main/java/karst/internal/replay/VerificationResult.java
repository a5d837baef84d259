package karst.internal.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import karst.app.Simulation;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelArchive;
import karst.dungeon.LevelLocation;
import karst.ecs.WorldStorage;
import karst.ecs.WorldView;
import karst.ecs.snapshot.Difference;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.SnapshotComparator;
import karst.ecs.snapshot.Table;
import karst.files.Content;
import karst.files.ErrorCollector;
import karst.input.Input;
import org.jspecify.annotations.Nullable;

/// The result of replaying the inputs of a run under the current rules.
///
/// @param isMatch whether every tick matches the recording
/// @param report human-readable lines: the result, followed by what has changed since the recording
public record VerificationResult(boolean isMatch, List<String> report) {
    private static final int MAX_REPORTED_DIFFERENCES = 8;

    /// Replays the inputs of `run` on `simulation`, which must come from `Engine.startVerification` for `run`.
    public static VerificationResult verifyRun(RunFile run, Simulation simulation) {
        List<String> report = new ArrayList<>();
        SnapshotComparator comparator = new SnapshotComparator();
        fingerprintRecordedFiles(run.getHeader(), simulation);
        RunHeader current = RunHeader.of(run.getHeader().gameName(), simulation);
        boolean isMatch = compareTicks(run, simulation, comparator, report);
        if (!comparator.getUnmatchedNames().isEmpty()) {
            report.add("Not compared, because they are missing from the recording: "
                    + String.join(", ", comparator.getUnmatchedNames()) + ".");
        }
        List<String> storedLevelIds =
                simulation.world().resource(LevelArchive.class).getRecordedLevelIds();
        if (!storedLevelIds.isEmpty()) {
            report.add("These levels were read from the run file: " + String.join(", ", storedLevelIds) + ".");
        }
        describeHeaderChanges(run.getHeader(), current, isMatch, report);
        return new VerificationResult(isMatch, List.copyOf(report));
    }

    private static boolean compareTicks(
            RunFile run, Simulation simulation, SnapshotComparator comparator, List<String> report) {
        LevelArchive archive = simulation.world().resource(LevelArchive.class);
        for (long tick = 0; tick <= run.getLastTick(); tick++) {
            Snapshot recorded = simulation.migrateSnapshot(run.readSnapshot(tick));
            if (tick == 0) {
                simulation.matchTurnScheduling(recorded);
            }
            archive.setExitsRefused(wasExitRefused(run, recorded, tick, simulation.world()));
            Throwable exception = tick == 0
                    ? null
                    : tryRunTick(
                            simulation,
                            run.callWithFileContext(() -> WorldStorage.readResource(recorded, Input.class)));
            if (exception != null) {
                report.add("Tick " + tick + " now fails: " + TickFailure.describeException(exception));
                return false;
            }
            List<Difference> differences =
                    comparator.findDifferences(recorded, simulation.world().createSnapshot());
            if (!differences.isEmpty()) {
                report.add("First difference at tick " + tick + ": " + differences.getFirst());
                differences.stream()
                        .limit(MAX_REPORTED_DIFFERENCES)
                        .skip(1)
                        .forEach(difference -> report.add("  also " + difference));
                if (differences.size() > MAX_REPORTED_DIFFERENCES) {
                    report.add("  and " + (differences.size() - MAX_REPORTED_DIFFERENCES) + " more in that tick");
                }
                if (simulation.world().hasResource(Dungeon.class)) {
                    simulation.world().resource(Dungeon.class).takeExitError().ifPresent(report::add);
                }
                return false;
            }
        }
        archive.setExitsRefused(false);
        report.add("Ticks 0 to " + run.getLastTick() + " are as recorded.");
        return run.getFailure()
                .map(failure -> retryFailedTick(failure, simulation, report))
                .orElse(true);
    }

    /// Returns whether `world` has a pending exit that the `recorded` state after `tick` did not take, which means that
    /// its level could not be loaded during the recording.
    private static boolean wasExitRefused(RunFile run, Snapshot recorded, long tick, WorldView world) {
        return world.hasResource(LevelLocation.class)
                && world.resource(LevelLocation.class).hasPendingExit()
                && recorded.findTable(Table.Kind.RESOURCE, LevelLocation.class.getSimpleName()) != null
                && run.callWithFileContext(() -> WorldStorage.readResource(recorded, LevelLocation.class))
                                .arrivalTick()
                        != tick;
    }

    /// Reads the files of the content directories that `header` has hashes for, so that `simulation` has their current
    /// hashes even if it uses stored copies. A name that could lead out of those directories is skipped.
    private static void fingerprintRecordedFiles(RunHeader header, Simulation simulation) {
        if (simulation.world().resource(LevelArchive.class).isVerifying()) {
            Content content = simulation.world().resource(Dungeon.class).getContent();
            ErrorCollector ignoredErrors = new ErrorCollector();
            header.contentHashes().keySet().stream()
                    .filter(name -> name.matches("(levels|textures)/[^\\\\:\\p{Cntrl}]+") && !name.contains("../"))
                    .forEach(name -> ignoredErrors.runCollecting(() -> content.readBytes(name)));
        }
    }

    private static boolean retryFailedTick(TickFailure failure, Simulation simulation, List<String> report) {
        Throwable exception = tryRunTick(simulation, failure.input());
        report.add("Tick " + failure.tick()
                + (exception == null
                        ? " no longer fails. It threw " + failure.error()
                        : " fails again: " + TickFailure.describeException(exception)));
        return exception == null;
    }

    private static @Nullable Throwable tryRunTick(Simulation simulation, Input input) {
        try {
            simulation.tick(input);
            return null;
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            return e;
        }
    }

    /// Adds the changes of content and engine version to `report`. A file that was added after the recording is listed
    /// only if `isMatch` is false, since it otherwise had no effect on the run.
    private static void describeHeaderChanges(
            RunHeader recorded, RunHeader current, boolean isMatch, List<String> report) {
        Map<String, String> recordedHashes = recorded.contentHashes();
        TreeSet<String> changedFiles = new TreeSet<>(recordedHashes.keySet());
        if (!isMatch) {
            changedFiles.addAll(current.contentHashes().keySet());
        }
        changedFiles.removeIf(file ->
                Objects.equals(recordedHashes.get(file), current.contentHashes().get(file)));
        if (!changedFiles.isEmpty()) {
            report.add("The content fingerprint has changed since the recording: " + String.join(", ", changedFiles)
                    + ".");
        }
        if (!recorded.engineVersion().equals(current.engineVersion())) {
            report.add("It was recorded on Karst " + recorded.engineVersion() + ", and this is "
                    + current.engineVersion() + ".");
        }
    }
}
