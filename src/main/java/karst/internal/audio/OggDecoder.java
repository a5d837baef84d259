package karst.internal.audio;

import java.nio.ByteBuffer;
import java.util.Arrays;
import karst.files.BadInput;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryUtil;

/// Decodes Ogg Vorbis files with stb_vorbis. The streams of a chained file are concatenated.
public final class OggDecoder {
    private static final int SAMPLES_PER_BLOCK = 1 << 14;

    private final String fileName;
    private short[] samples = new short[SAMPLES_PER_BLOCK];
    private int sampleCount;
    private int channelCount;
    private int sampleRate;

    private OggDecoder(String fileName) {
        this.fileName = fileName;
    }

    /// Decodes `bytes`, the contents of the file `fileName`.
    /// @throws BadInput naming `fileName`, if the data is invalid or unsupported, or the native decoder cannot be
    ///     loaded
    public static Sound decodeSound(String fileName, byte[] bytes) {
        OggDecoder decoder = new OggDecoder(fileName);
        try {
            OggDemuxer.extractVorbisStreams(fileName, bytes).forEach(decoder::appendStream);
        } catch (LinkageError _) {
            throw new BadInput(fileName
                    + ": cannot be decoded, because the native LWJGL library failed to load. Convert the file to WAV.");
        }
        Sound.validateFormat(
                fileName, decoder.channelCount, decoder.sampleRate, decoder.sampleCount / decoder.channelCount);
        return new Sound(Arrays.copyOf(decoder.samples, decoder.sampleCount), decoder.channelCount, decoder.sampleRate);
    }

    private void appendStream(byte[] pages) {
        ByteBuffer nativeBuffer = MemoryUtil.memAlloc(pages.length).put(pages).flip();
        int[] errorCode = new int[1];
        long handle = STBVorbis.stb_vorbis_open_memory(nativeBuffer, errorCode, null);
        try {
            if (handle == MemoryUtil.NULL) {
                throw new BadInput(fileName + ": has invalid or unsupported Vorbis headers (stb_vorbis error "
                        + errorCode[0] + "). Encode it again.");
            }
            readFormat(handle);
            readSamples(handle);
        } finally {
            if (handle != MemoryUtil.NULL) {
                STBVorbis.stb_vorbis_close(handle);
            }
            MemoryUtil.memFree(nativeBuffer);
        }
    }

    private void readFormat(long handle) {
        try (STBVorbisInfo info = STBVorbis.stb_vorbis_get_info(handle, STBVorbisInfo.malloc())) {
            if (sampleCount > 0 && (info.channels() != channelCount || info.sample_rate() != sampleRate)) {
                throw new BadInput(fileName + ": chains streams of different formats: " + channelCount + " channels at "
                        + sampleRate + " Hz, then " + info.channels() + " at " + info.sample_rate()
                        + " Hz. Encode it as a single stream.");
            }
            channelCount = info.channels();
            sampleRate = info.sample_rate();
        }
        Sound.validateFormat(fileName, channelCount, sampleRate, 1);
    }

    /// Decodes to the end of the stream. The stated length is not used, because it is too large for a stream whose
    /// granule positions do not start at 0.
    private void readSamples(long handle) {
        short[] block = new short[SAMPLES_PER_BLOCK];
        int frameCount;
        while ((frameCount = STBVorbis.stb_vorbis_get_samples_short_interleaved(handle, channelCount, block)) > 0) {
            int newSampleCount = sampleCount + frameCount * channelCount;
            Sound.validateFormat(fileName, channelCount, sampleRate, newSampleCount / channelCount);
            if (newSampleCount > samples.length) {
                samples = Arrays.copyOf(samples, 2 * samples.length);
            }
            System.arraycopy(block, 0, samples, sampleCount, frameCount * channelCount);
            sampleCount = newSampleCount;
        }
    }
}
