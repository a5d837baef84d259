package karst.internal.audio;

import karst.files.BadInput;

/// An immutable decoded sound: 16-bit mono or stereo PCM at its original sample rate.
public final class Sound {
    /// The maximum number of samples, which is over 11 minutes of stereo at 48 kHz.
    static final int MAX_SAMPLE_COUNT = 1 << 26;

    private static final int MIN_SAMPLE_RATE = 4000;
    private static final int MAX_SAMPLE_RATE = 192_000;

    final short[] samples;
    final int channelCount;
    final int sampleRate;
    final int frameCount;

    /// Creates a sound of `sampleRate` Hz backed by `samples`, which is not copied. Stereo samples are interleaved,
    /// left channel first.
    public Sound(short[] samples, int channelCount, int sampleRate) {
        this.samples = samples;
        this.channelCount = channelCount;
        this.sampleRate = sampleRate;
        frameCount = samples.length / channelCount;
    }

    /// Checks a format before its samples are decoded.
    /// @throws BadInput naming `fileName`, if `channelCount`, `sampleRate` or `frameCount` is unsupported
    static void validateFormat(String fileName, int channelCount, int sampleRate, long frameCount) {
        if (channelCount < 1 || channelCount > 2 || sampleRate < MIN_SAMPLE_RATE || sampleRate > MAX_SAMPLE_RATE) {
            throw new BadInput(fileName + ": expected 1 or 2 channels at " + MIN_SAMPLE_RATE + " to " + MAX_SAMPLE_RATE
                    + " Hz, got " + channelCount + " at " + sampleRate
                    + " Hz. Convert the file to a supported format.");
        }
        if (frameCount < 1 || frameCount * channelCount > MAX_SAMPLE_COUNT) {
            throw new BadInput(fileName + ": expected 1 to " + MAX_SAMPLE_COUNT + " samples, got "
                    + frameCount * channelCount + ". Change the duration of the sound.");
        }
    }
}
