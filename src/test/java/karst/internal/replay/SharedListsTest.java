package karst.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import karst.RunFixtures;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.files.Journal;
import karst.files.JournalBlock;
import karst.input.Input;
import karst.math.Dice;
import karst.math.Seed;
import karst.shell.Engine;
import karst.shell.Game;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedListsTest {
    record Log(List<String> messages) {}

    private static final String GAME_NAME = "Logger";

    /// Appends in most changes, and otherwise drops, inserts, replaces or clears messages.
    private static final Game EDITING_GAME = createGame(2, (tick, messages) -> {
        Dice random = new Dice(tick.number());
        int index = random.below(messages.size() + 1);
        switch (tick.number() == 1500 ? -1 : random.below(tick.number() > 2000 ? 40 : 800)) {
            case -1 -> messages.clear();
            case 0 -> messages.subList(0, index / 8).clear();
            case 1 -> messages.add(index, "inserted");
            case 2 -> messages.addFirst("first");
            case 3 ->
                messages.subList(index, Math.min(messages.size(), index + 3)).replaceAll(_ -> "replaced");
            default -> messages.add(random.rollPercent(50) ? "repeated" : createMessage(tick));
        }
    });

    @TempDir
    Path tempDirectory;

    @ParameterizedTest
    @ValueSource(ints = {10, 60, 600})
    void fileSizeIsLinearInRunLength(int ticksPerMessage) throws IOException {
        Game game = createGame(ticksPerMessage, (tick, messages) -> messages.add(createMessage(tick)));

        assertThat((double) measureFileBytes(game, 7200) / measureFileBytes(game, 1800))
                .isLessThan(4.5);
    }

    @Test
    void seeksInAnyOrderAfterResumeAndBranch() throws IOException {
        Path file = tempDirectory.resolve("run.karst");
        Path branchFile = tempDirectory.resolve("branch.karst");
        List<Long> hashes = new ArrayList<>(RunFixtures.recordRun(EDITING_GAME, RunFixtures.IDLE_BOT, 1300, file));
        hashes.removeLast();
        hashes.addAll(RunFixtures.resumeRun(EDITING_GAME, RunFixtures.IDLE_BOT, 1200, file));
        try (Engine engine = RunFixtures.createEngine(EDITING_GAME);
                RunFile run = RunFile.openForReading(file, GAME_NAME);
                Simulation simulation = engine.restoreSimulation(run, 650)) {
            RunFixtures.recordTicks(
                    engine, simulation, RecordingTarget.forBranch(run, 650, branchFile), RunFixtures.IDLE_BOT, 1850);
        }

        Dice random = new Dice(1);
        for (Path path : List.of(file, branchFile)) {
            try (RunFile run = RunFile.openForReading(path, GAME_NAME)) {
                assertThat(run.index.sharedListBlockOffsets).hasSizeGreaterThan(3);
                assertThat(RunFixtures.readHashes(run)).isEqualTo(hashes);
                for (int i = 0; i < 60; i++) {
                    int tick = random.below(hashes.size());
                    assertThat(run.readSnapshot(tick).computeHash()).isEqualTo(hashes.get(tick));
                }
            }
        }
    }

    @Test
    void seekInBoundedListDoesNotReadEarlyBlocks() throws IOException {
        Game game = createGame(10, (tick, messages) -> {
            messages.add(createMessage(tick));
            messages.subList(0, Math.max(0, messages.size() - 100)).clear();
        });
        Path file = tempDirectory.resolve("run.karst");
        List<Long> hashes = RunFixtures.recordRun(game, RunFixtures.IDLE_BOT, 6000, file);

        try (RunFile run = RunFile.openForReading(file, GAME_NAME)) {
            List<Long> offsets = List.copyOf(run.index.sharedListBlockOffsets);
            assertThat(offsets).hasSizeGreaterThan(15);
            byte[] bytes = Files.readAllBytes(file);
            offsets.subList(0, offsets.size() - 5).forEach(offset -> bytes[offset.intValue() + 15] ^= 1);
            Files.write(file, bytes);

            assertThat(run.readSnapshot(6000).computeHash()).isEqualTo(hashes.getLast());
        }
    }

    @Test
    void resumedVersion1FileRepeatsWholeLists() throws IOException {
        Path version2File = tempDirectory.resolve("version-2.karst");
        Path file = tempDirectory.resolve("version-1.karst");
        RunFixtures.recordRun(EDITING_GAME, RunFixtures.IDLE_BOT, 1, version2File);
        copyAsVersion1(version2File, file);

        List<Long> hashes = RunFixtures.resumeRun(EDITING_GAME, RunFixtures.IDLE_BOT, 700, file);
        RunFixtures.resumeRun(EDITING_GAME, RunFixtures.IDLE_BOT, 700, version2File);

        try (RunFile run = RunFile.openForReading(file, GAME_NAME)) {
            assertThat(RunFormat.readVersion(run.journal)).isOne();
            assertThat(run.index.sharedListBlockOffsets).isEmpty();
            assertThat(RunFixtures.readHashes(run)).endsWith(hashes.toArray(Long[]::new));
        }
        assertThat(Files.size(file)).isGreaterThan(Files.size(version2File));
    }

    /// Writes a block twice per second of game time, as real-time play does. The blocks of a faster run, and therefore
    /// its size, depend on the timing of the writer thread.
    private long measureFileBytes(Game game, int tickCount) throws IOException {
        Path file = tempDirectory.resolve(tickCount + ".karst");
        try (Engine engine = RunFixtures.createEngine(game);
                Simulation simulation = engine.start(new RunOptions(Seed.of(1)));
                Recorder recorder =
                        engine.createRecorder(simulation, RecordingTarget.forNewRun(file), Assertions::fail)) {
            for (int tick = 1; tick <= tickCount; tick++) {
                recorder.runTick(Input.NONE);
                if (tick % 30 == 0) {
                    recorder.flushSnapshots();
                }
            }
        }
        return Files.size(file);
    }

    private static void copyAsVersion1(Path sourceFile, Path targetFile) throws IOException {
        try (Journal source = Journal.openForReading(sourceFile);
                Journal target = Journal.createFile(targetFile)) {
            byte[] preamble = RunFormat.createPreamble();
            preamble[preamble.length - 1] = 1;
            target.appendBytes(preamble);
            for (long offset = preamble.length; offset < source.getSize(); ) {
                JournalBlock block = RunIndex.readIndexedBlock(source, offset);
                target.appendBlock(block.getKind(), block.getTag(), block.decompressPayload());
                offset = block.getEndOffset();
            }
        }
    }

    private static String createMessage(Tick tick) {
        return "Message " + new Dice(tick.number()).below(Integer.MAX_VALUE);
    }

    private static Game createGame(int ticksPerChange, BiConsumer<Tick, List<String>> editMessages) {
        return new Game(
                GAME_NAME,
                app -> app.saved(new Log(List.of())).system(Phase.REACT, tick -> {
                    if (tick.number() % ticksPerChange == 0) {
                        List<String> messages =
                                new ArrayList<>(tick.resource(Log.class).messages());
                        editMessages.accept(tick, messages);
                        tick.setResource(new Log(messages));
                    }
                }),
                _ -> {});
    }
}
