package karst.internal.session;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.LongConsumer;
import karst.grid.Size;
import karst.internal.image.GifPalette;
import karst.internal.image.GifWriter;
import karst.internal.replay.RunFile;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.Rasterizer;
import karst.shell.Engine;

/// Exports a range of ticks of a recorded run as an animated GIF.
///
/// @param runFile the recorded run
/// @param firstTick the first tick to export, inclusive
/// @param lastTick the last tick to export, inclusive
/// @param size the frame size in pixels
public record GifExporter(RunFile runFile, long firstTick, long lastTick, Size size) {
    private static final int FRAMES_PER_SECOND = 20;

    /// The number of evenly spaced frames from which the palette is computed.
    private static final int PALETTE_SAMPLE_FRAME_COUNT = 24;

    /// Returns the number of frames in the GIF.
    public long getFrameCount() {
        return Math.floorDiv(
                        (lastTick - firstTick) * FRAMES_PER_SECOND - 1,
                        runFile.getHeader().ticksPerSecond())
                + 2;
    }

    /// Renders every frame with `engine` and writes the GIF to `output`.
    ///
    /// @param onProgress receives the number of completed frames after each frame
    /// @throws IOException if writing to `output` fails
    public void writeGif(Engine engine, OutputStream output, LongConsumer onProgress) throws IOException {
        try (ReplayPlayback playback = new ReplayPlayback(engine, runFile);
                Rasterizer rasterizer = new Rasterizer(engine.getJobs().defaultQueue())) {
            Canvas canvas = new Canvas(size.width(), size.height());
            DrawList drawList = new DrawList(1, 1);
            LongConsumer renderFrame = frameIndex -> {
                double timeInTicks = (double) firstTick
                        + (double) frameIndex * runFile.getHeader().ticksPerSecond() / FRAMES_PER_SECOND;
                playback.drawFrame(
                        Math.min((double) lastTick, timeInTicks), drawList.reset(size.width(), size.height()));
                rasterizer.render(drawList, canvas);
            };
            GifPalette.ColorHistogram paletteBuilder = new GifPalette.ColorHistogram();
            long sampleCount = Math.min(PALETTE_SAMPLE_FRAME_COUNT, getFrameCount());
            for (long sampleIndex = 0; sampleIndex < sampleCount; sampleIndex++) {
                renderFrame.accept(sampleIndex * (getFrameCount() - 1) / Math.max(1, sampleCount - 1));
                paletteBuilder.addPixels(canvas.pixels());
            }
            try (GifWriter gif = new GifWriter(
                    output,
                    paletteBuilder.buildPalette(GifWriter.MAX_COLORS),
                    FRAMES_PER_SECOND,
                    engine.getJobs().queue("gif", 1))) {
                for (long frameIndex = 0; frameIndex < getFrameCount(); frameIndex++) {
                    renderFrame.accept(frameIndex);
                    gif.addFrame(canvas);
                    onProgress.accept(frameIndex + 1);
                }
            }
        }
    }
}
