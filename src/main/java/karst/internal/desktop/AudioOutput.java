package karst.internal.desktop;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import karst.internal.audio.Mixer;

/// Writes the output of a [Mixer] to the audio device whenever there is one.
final class AudioOutput {
    /// Provides the lines of an audio device.
    interface LineProvider {
        /// Returns a line for `format` that is not open yet.
        /// @throws IllegalArgumentException if there is no device for `format`
        SourceDataLine getLine(AudioFormat format) throws LineUnavailableException;
    }

    /// The buffer holds about 45 ms of audio, which keeps latency low and still covers a garbage collection pause.
    private static final int BUFFERED_BLOCK_COUNT = 8;

    /// The pause after the buffer has been filled, in which the device plays two blocks. Waking up less often than once
    /// per block saves CPU time.
    private static final long REFILL_INTERVAL_NANOS = 2 * Mixer.FRAMES_PER_BLOCK * 1_000_000_000L / Mixer.SAMPLE_RATE;

    private final Mixer mixer = new Mixer();
    private final LineProvider lineProvider;
    private final Duration reopenInterval;
    private final CountDownLatch stopSignal = new CountDownLatch(1);
    private volatile boolean playing;

    /// Creates an output for the system's default device.
    AudioOutput() {
        this(format -> AudioSystem.getSourceDataLine(format), Duration.ofSeconds(2));
    }

    /// Creates an output that asks `lineProvider` for a new line `reopenInterval` after each failure.
    AudioOutput(LineProvider lineProvider, Duration reopenInterval) {
        this.lineProvider = lineProvider;
        this.reopenInterval = reopenInterval;
    }

    Optional<Mixer> getMixer() {
        return playing ? Optional.of(mixer) : Optional.empty();
    }

    /// Mixes and writes audio until [#stopPlayback] is called. A device that is absent or lost is opened again.
    void runPlaybackLoop() {
        try {
            do {
                playUntilLineFails();
            } while (!stopSignal.await(reopenInterval.toNanos(), TimeUnit.NANOSECONDS));
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    void stopPlayback() {
        stopSignal.countDown();
    }

    private void playUntilLineFails() {
        AudioFormat format = new AudioFormat(Mixer.SAMPLE_RATE, Short.SIZE, 2, true, false);
        short[] samples = new short[2 * Mixer.FRAMES_PER_BLOCK];
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (SourceDataLine line = lineProvider.getLine(format)) {
            line.open(format, BUFFERED_BLOCK_COUNT * bytes.capacity());
            line.start();
            int blocksSincePause = 0;
            // Java Sound reports a lost device only by returning early from a write.
            do {
                playing = true;
                // The block count also pauses a device whose buffer never fills, such as a null device.
                if (++blocksSincePause > BUFFERED_BLOCK_COUNT || line.available() < bytes.capacity()) {
                    LockSupport.parkNanos(REFILL_INTERVAL_NANOS);
                    blocksSincePause = 1;
                }
                mixer.mixBlock(samples);
                bytes.asShortBuffer().put(samples);
            } while (line.write(bytes.array(), 0, bytes.capacity()) == bytes.capacity() && stopSignal.getCount() > 0);
        } catch (LineUnavailableException | IllegalArgumentException _) {
            // No audio device is available, so the game runs without sound until the next attempt.
        } finally {
            playing = false;
        }
    }
}
