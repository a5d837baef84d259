package karst.internal.audio;

/// A look-ahead limiter, which reduces the gain of loud audio instead of clipping it. Its output is delayed by one
/// block.
final class Limiter {
    private static final float MAX_AMPLITUDE = 0.95f * Short.MAX_VALUE;

    /// The maximum gain increase per block. A full release takes about 0.25 seconds.
    private static final float GAIN_RELEASE_PER_BLOCK = 0.02f;

    private final float[] delayedBlock = new float[2 * Mixer.FRAMES_PER_BLOCK];
    private float maxGainForDelayedBlock = 1;
    private float gain = 1;

    /// Buffers `input` and writes the previous block, limited, to `output`.
    void processBlock(float[] input, short[] output) {
        float peak = MAX_AMPLITUDE;
        for (float sample : input) {
            peak = Math.max(peak, Math.abs(sample));
        }
        float nextGain =
                Math.min(gain + GAIN_RELEASE_PER_BLOCK, Math.min(maxGainForDelayedBlock, MAX_AMPLITUDE / peak));
        for (int index = 0; index < output.length; index++) {
            output[index] = (short)
                    Math.round(delayedBlock[index] * (gain + (nextGain - gain) * (float) index / output.length));
        }
        System.arraycopy(input, 0, delayedBlock, 0, input.length);
        maxGainForDelayedBlock = MAX_AMPLITUDE / peak;
        gain = nextGain;
    }
}
