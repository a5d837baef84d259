package karst.internal.audio;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/// Mixes sound effects and music into 16-bit stereo. It is thread-safe, so the game can start sounds while an audio
/// device reads blocks.
public final class Mixer {
    /// The output sample rate, in frames per second.
    public static final int SAMPLE_RATE = 48_000;

    /// The number of frames that one call of [#mixBlock] produces, which is about 5 milliseconds.
    public static final int FRAMES_PER_BLOCK = 256;

    /// The maximum number of simultaneous effects. Starting another fades out the oldest.
    public static final int MAX_VOICES = 128;

    private final MixerBus effectsBus = new MixerBus();
    private final MixerBus musicBus = new MixerBus();
    private final Limiter limiter = new Limiter();
    private final float[] mixBuffer = new float[2 * FRAMES_PER_BLOCK];
    private @Nullable Sound currentTrack;

    /// Plays `sound` once.
    /// @param volume the linear gain, where 1 is the recorded level
    /// @param pan the stereo position, from -1 (left) to 1 (right)
    /// @param pitch the playback speed, where 1 is the recorded pitch and 2 is one octave higher
    /// @throws IllegalArgumentException if `pitch` is not positive or an argument is not finite
    public synchronized void playEffect(Sound sound, double volume, double pan, double pitch) {
        if (!(pitch > 0 && Double.isFinite(volume + pan + pitch))) {
            throw new IllegalArgumentException("Expected finite arguments and a positive pitch, got volume " + volume
                    + ", pan " + pan + " and pitch " + pitch);
        }
        List<Voice> voices = effectsBus.voices;
        if (voices.size() >= MAX_VOICES) {
            voices.get(voices.size() - MAX_VOICES).startFadeOut(0);
        }
        // The list reaches twice `MAX_VOICES` only if many effects start within one block or no device is reading
        // blocks.
        if (voices.size() < 2 * MAX_VOICES) {
            voices.add(Voice.createOneShot(sound, volume, pan, pitch));
        }
    }

    /// Cross-fades over `fadeSeconds` to `track`, which loops, or to silence if `track` is null. It does nothing if
    /// `track` is already playing.
    public synchronized void playMusic(@Nullable Sound track, double fadeSeconds) {
        if (!Objects.equals(track, currentTrack)) {
            currentTrack = track;
            musicBus.voices.forEach(voice -> voice.startFadeOut((int) (fadeSeconds * SAMPLE_RATE)));
            musicBus.voices.removeIf(Voice::isFinished);
            if (track != null) {
                musicBus.voices.add(Voice.createLooping(track, (int) (fadeSeconds * SAMPLE_RATE)));
            }
        }
    }

    /// Fades out every voice that plays `sound`, using the shortest fade.
    public synchronized void stopSound(Sound sound) {
        currentTrack = sound.equals(currentTrack) ? null : currentTrack;
        for (MixerBus bus : List.of(effectsBus, musicBus)) {
            bus.voices.stream().filter(voice -> voice.sound.equals(sound)).forEach(voice -> voice.startFadeOut(0));
            bus.voices.removeIf(Voice::isFinished);
        }
    }

    /// Sets `effectsVolume` and `musicVolume`, each from 0 to 1.
    public synchronized void setVolumes(double effectsVolume, double musicVolume) {
        effectsBus.volume = (float) effectsVolume;
        musicBus.volume = (float) musicVolume;
    }

    /// Fills `stereoSamples`, of length `2 * FRAMES_PER_BLOCK`, with the next interleaved frames, left channel first.
    public synchronized void mixBlock(short[] stereoSamples) {
        Arrays.fill(mixBuffer, 0);
        effectsBus.mixInto(mixBuffer);
        musicBus.mixInto(mixBuffer);
        limiter.processBlock(mixBuffer, stereoSamples);
    }
}
