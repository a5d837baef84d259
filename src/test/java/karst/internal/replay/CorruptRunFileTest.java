package karst.internal.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import karst.RunFixtures;
import karst.app.Phase;
import karst.files.BadInput;
import karst.math.Dice;
import karst.shell.Game;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CorruptRunFileTest {
    record Roll(int value) {}

    private static final Game GAME = new Game(
            "Dice",
            app -> app.saved(new Roll(0))
                    .system(
                            Phase.REACT,
                            tick -> tick.setResource(
                                    new Roll(tick.random("roll").below(9)))),
            _ -> {});

    @TempDir
    Path tempDirectory;

    private Path file;
    private List<Long> hashes;
    private byte[] originalBytes;

    @BeforeEach
    void recordRun() throws IOException {
        file = tempDirectory.resolve("dice.karst");
        hashes = RunFixtures.recordRun(GAME, RunFixtures.IDLE_BOT, 400, file);
        originalBytes = Files.readAllBytes(file);
    }

    @Test
    void truncatedFileOpensUpToLastCompleteBlock() throws IOException {
        long previousLastTick = -1;
        for (int length = 0; length < originalBytes.length; length++) {
            long lastTick = readLastValidTick(Arrays.copyOf(originalBytes, length));
            assertThat(lastTick).as("at %d bytes", length).isGreaterThanOrEqualTo(previousLastTick);
            previousLastTick = lastTick;
        }
        assertThat(previousLastTick).isEqualTo(400);
    }

    @Test
    void corruptByteIsEquivalentToTruncationAtItsOffset() throws IOException {
        Dice random = new Dice(1);
        for (int i = 0; i < 1500; i++) {
            byte[] corrupted = originalBytes.clone();
            int offset = random.below(originalBytes.length);
            corrupted[offset] = (byte) (corrupted[offset] ^ random.between(1, 255));
            assertThat(readLastValidTick(corrupted))
                    .as("byte %d", offset)
                    .isEqualTo(readLastValidTick(Arrays.copyOf(originalBytes, offset)));
        }
    }

    @Test
    void detectsMissingBlock() throws IOException {
        int gapStart;
        int gapEnd;
        try (RunFile run = RunFile.openForReading(file, "Dice")) {
            gapEnd = run.findSegmentStart(400).getValue().intValue();
            gapStart = run.findSegmentStart(0).getValue().intValue();
            gapStart = (int) run.journal.readBlock(gapStart).getEndOffset();
        }
        byte[] spliced = Arrays.copyOf(originalBytes, gapStart + originalBytes.length - gapEnd);
        System.arraycopy(originalBytes, gapEnd, spliced, gapStart, originalBytes.length - gapEnd);

        assertThat(readLastValidTick(spliced)).isZero();
    }

    @Test
    void resumeBacksUpDamagedFileEachTime() throws IOException {
        for (String backupName : List.of("dice.karst.damaged", "dice.karst.damaged-2")) {
            byte[] damaged = Files.readAllBytes(file);
            damaged[damaged.length - 200] ^= 1;
            Files.write(file, damaged);

            RunFixtures.resumeRun(GAME, RunFixtures.IDLE_BOT, 200, file);

            assertThat(tempDirectory.resolve(backupName)).hasBinaryContent(damaged);
            try (RunFile run = RunFile.openForReading(file, "Dice")) {
                assertThat(run.describeDamage()).isEmpty();
                assertThat(RunFixtures.readHashes(run)).startsWith(hashes.toArray(Long[]::new));
            }
        }
    }

    @Test
    void resumeOnlyAppendsToValidFile() throws IOException {
        RunFixtures.resumeRun(GAME, RunFixtures.IDLE_BOT, 5, file);

        assertThat(Files.readAllBytes(file)).startsWith(originalBytes).hasSizeGreaterThan(originalBytes.length);
        assertThat(tempDirectory.toFile().list()).hasSize(1);
    }

    /// Opens `bytes` as a run file, asserts that its last tick is correct and that the damage is reported, and returns
    /// that tick. Returns -1 if the file is rejected with a message that names it.
    private long readLastValidTick(byte[] bytes) throws IOException {
        Path damaged = Files.write(tempDirectory.resolve("damaged.karst"), bytes);
        RunFile run;
        try {
            run = RunFile.openForReading(damaged, "Dice");
        } catch (BadInput e) {
            assertThat(e).hasMessageStartingWith(damaged + ": ");
            return -1;
        }
        try (run) {
            assertThat(run.describeDamage().orElseThrow()).contains("up to tick " + run.getLastTick() + ",");
            assertThat(run.readSnapshot(run.getLastTick()).computeHash())
                    .isEqualTo(hashes.get((int) run.getLastTick()));
            return run.getLastTick();
        }
    }
}
