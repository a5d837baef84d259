package karst.internal.audio;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// A group of voices that share a volume.
final class MixerBus {
    final List<Voice> voices = new ArrayList<>();
    float volume = 1;

    private final float[] voiceSamples = new float[2 * Mixer.FRAMES_PER_BLOCK];
    private float previousVolume;

    /// Adds the next block to `stereoSamples`. A change of `volume` is ramped over the block to avoid a click.
    void mixInto(float[] stereoSamples) {
        Arrays.fill(voiceSamples, 0);
        voices.forEach(voice -> voice.mixInto(voiceSamples));
        voices.removeIf(Voice::isFinished);
        for (int index = 0; index < voiceSamples.length; index++) {
            stereoSamples[index] += voiceSamples[index]
                    * (previousVolume + (volume - previousVolume) * (float) index / voiceSamples.length);
        }
        previousVolume = volume;
    }
}
