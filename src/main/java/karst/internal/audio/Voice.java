package karst.internal.audio;

/// One playback of a [Sound]. It always fades in and out, so a sound that starts or ends abruptly does not click.
final class Voice {
    /// The shortest fade lasts 2 milliseconds, which is too short to soften the attack of a percussive sound.
    private static final int MIN_FADE_FRAMES = Mixer.SAMPLE_RATE / 500;

    final Sound sound;
    private final boolean looping;
    private final double positionStep;
    private final float leftGain;
    private final float rightGain;
    private double framePosition;

    /// The fade progress, from 0 (silent) to 1. Each output frame adds `fadeStep` to it.
    private float fadeLevel;

    private float fadeStep;

    private Voice(Sound sound, boolean looping, double volume, double pan, double pitch, int fadeFrames) {
        this.sound = sound;
        this.looping = looping;
        positionStep = pitch * sound.sampleRate / Mixer.SAMPLE_RATE;
        double clampedPan = Math.clamp(pan, -1, 1);
        // These gains implement constant-power panning.
        leftGain = (float) (volume * Math.sqrt(1 - clampedPan));
        rightGain = (float) (volume * Math.sqrt(1 + clampedPan));
        fadeStep = 1f / Math.max(MIN_FADE_FRAMES, fadeFrames);
    }

    static Voice createOneShot(Sound sound, double volume, double pan, double pitch) {
        return new Voice(sound, false, volume, pan, pitch, 0);
    }

    static Voice createLooping(Sound sound, int fadeFrames) {
        return new Voice(sound, true, 1, 0, 1, fadeFrames);
    }

    void startFadeOut(int fadeFrames) {
        fadeStep = Math.min(fadeStep, -1f / Math.max(MIN_FADE_FRAMES, fadeFrames));
    }

    boolean isFadingOut() {
        return fadeStep < 0;
    }

    boolean isFinished() {
        return (isFadingOut() && fadeLevel == 0) || framePosition >= sound.frameCount;
    }

    void mixInto(float[] stereoSamples) {
        for (int index = 0; index < stereoSamples.length && !isFinished(); index += 2) {
            fadeLevel = Math.clamp(fadeLevel + fadeStep, 0, 1);
            // The cubic curve for looping voices keeps the total power nearly constant during a music cross-fade.
            float gain = looping
                    ? fadeLevel * (1.5f - 0.5f * fadeLevel * fadeLevel)
                    : Math.min(
                            fadeLevel, (float) ((sound.frameCount - framePosition) / positionStep / MIN_FADE_FRAMES));
            float firstChannelSample = interpolateSample(0);
            stereoSamples[index] += gain * leftGain * firstChannelSample;
            stereoSamples[index + 1] +=
                    gain * rightGain * (sound.channelCount == 1 ? firstChannelSample : interpolateSample(1));
            framePosition += positionStep;
            framePosition =
                    looping && framePosition >= sound.frameCount ? framePosition % sound.frameCount : framePosition;
        }
    }

    /// Interpolates `channel` with a Catmull-Rom spline through the four frames around `framePosition`.
    private float interpolateSample(int channel) {
        int frame = (int) framePosition;
        float t = (float) (framePosition - frame);
        float a = getSample(frame - 1, channel);
        float b = getSample(frame, channel);
        float c = getSample(frame + 1, channel);
        float d = getSample(frame + 2, channel);
        return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
    }

    private float getSample(int frame, int channel) {
        if (frame >= 0 && frame < sound.frameCount) {
            return sound.samples[frame * sound.channelCount + channel];
        }
        return looping ? getSample(Math.floorMod(frame, sound.frameCount), channel) : 0;
    }
}
