package karst.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/// Keeps a [PreparedImage] for each combination of image and style that is drawn repeatedly. All of them share one
/// array, so preparing an image allocates nothing unless that array grows.
///
/// Two rules prevent thrashing. An image is prepared only after drawing it directly has cost about as much as
/// preparing it will, so a fading tint prepares nothing. A full cache is cleared at most once in
/// [#MIN_FRAMES_BETWEEN_CLEARS] frames, and until then the images that do not fit are drawn directly.
final class ImageCache {
    /// The maximum number of `int` elements of all prepared images, which is 16 MB.
    static final int MAX_LENGTH = 1 << 22;

    static final int MIN_FRAMES_BETWEEN_CLEARS = 256;

    /// Earlier frames prepare nothing, because the JIT is still compiling the code that draws them.
    static final int FIRST_CACHING_FRAME = 16;

    /// Preparing a pixel takes about as long as drawing this many pixels directly.
    static final int PREPARATION_COST = 16;

    private static final int LOG2_SLOT_COUNT = 12;
    private static final int SLOT_COUNT = 1 << LOG2_SLOT_COUNT;

    private static final int PROBE_COUNT = 4;

    /// An image in a style, which is either prepared or a candidate for preparation.
    private static final class Entry {
        final PreparedImage image = new PreparedImage();

        /// The [Image] or [TileSet], or null if the entry is unused.
        @Nullable
        Object source;

        long styleKey;
        int canvasWidth;
        boolean prepared;
        long firstFrame;
        long lastFrame;
        long drawnPixelCount;
    }

    /// The hash table, which is empty until [#FIRST_CACHING_FRAME].
    private Entry[] entries = {};

    private int[] data = {};
    private int usedLength;
    private boolean full;
    private long frame;
    private long lastClearFrame;

    /// Sets [DrawCommand#preparedImage] in each sprite and tile command of `drawList`. The images stay valid until the
    /// next call.
    void prepareImages(DrawList drawList) {
        beginFrame();
        for (int i = 0; i < drawList.getCommandCount(); i++) {
            DrawCommand command = drawList.getCommand(i);
            if (command.kind == DrawCommand.Kind.IMAGE && command.source instanceof Image image) {
                command.preparedImage = findImage(
                        command, image.pixels, image.getWidth(), image.getHeight(), image.opaque, drawList.getWidth());
            } else if (command.kind == DrawCommand.Kind.TILES && command.source instanceof TileSet tileSet) {
                command.preparedImage = findImage(
                        command,
                        tileSet.packedPixels,
                        tileSet.tileWidth,
                        tileSet.tiles.length * tileSet.tileHeight,
                        tileSet.opaque,
                        drawList.getWidth());
            }
        }
    }

    private void beginFrame() {
        if (++frame == FIRST_CACHING_FRAME) {
            entries = new Entry[SLOT_COUNT];
            for (int i = 0; i < SLOT_COUNT; i++) {
                entries[i] = new Entry();
            }
        }
        if (full && frame - lastClearFrame >= MIN_FRAMES_BETWEEN_CLEARS) {
            for (Entry entry : entries) {
                entry.source = null;
                entry.prepared = false;
            }
            usedLength = 0;
            full = false;
            lastClearFrame = frame;
        }
    }

    /// Returns the prepared form of `pixels` in the style of `command`, or null if it should be drawn directly.
    private @Nullable PreparedImage findImage(
            DrawCommand command, int[] pixels, int width, int height, boolean opaque, int canvasWidth) {
        if (entries.length == 0
                || (command.isUntransformed() && command.blend.selectKernel(opaque) != Kernel.BLEND_OVER)) {
            return null;
        }
        Entry entry = findEntry(command.source, computeStyleKey(command), canvasWidth);
        if (entry == null) {
            return null;
        }
        entry.lastFrame = frame;
        if (!entry.prepared) {
            entry.drawnPixelCount += (long) (command.right - command.left) * (command.bottom - command.top);
            if (entry.firstFrame == frame
                    || entry.drawnPixelCount < (long) PREPARATION_COST * width * height * command.zoom
                    || !reserveLength(PreparedImage.computeMaxLength(width, height, command.zoom))) {
                return null;
            }
            usedLength = entry.image.prepare(pixels, width, height, command, canvasWidth, data, usedLength);
            entry.prepared = true;
        }
        return entry.image;
    }

    /// Returns the entry for the given key. A missing entry replaces the least recently used candidate among the probed
    /// slots. Returns null if they are all prepared or used in this frame.
    private @Nullable Entry findEntry(Object source, long styleKey, int canvasWidth) {
        int hash = (int) (((styleKey + ((long) System.identityHashCode(source) << 11)) * 0x9E3779B97F4A7C15L)
                >>> -LOG2_SLOT_COUNT);
        Entry victim = null;
        for (int probe = 0; probe < PROBE_COUNT; probe++) {
            Entry entry = entries[(hash + probe) & (SLOT_COUNT - 1)];
            if (entry.styleKey == styleKey && entry.canvasWidth == canvasWidth && source.equals(entry.source)) {
                return entry;
            }
            if (!entry.prepared && (victim == null || entry.lastFrame < victim.lastFrame)) {
                victim = entry;
            }
        }
        full |= victim == null;
        if (victim == null || victim.lastFrame == frame) {
            return null;
        }
        victim.source = source;
        victim.styleKey = styleKey;
        victim.canvasWidth = canvasWidth;
        victim.firstFrame = frame;
        victim.drawnPixelCount = 0;
        return victim;
    }

    /// Makes room for `length` more elements and returns whether they fit.
    private boolean reserveLength(long length) {
        // The padding lets a vector kernel read past the last row.
        long requiredLength = usedLength + length + Kernels.MAX_LANE_COUNT;
        if (requiredLength > MAX_LENGTH) {
            // Clearing the cache would not help an image that exceeds it alone.
            full |= requiredLength - usedLength <= MAX_LENGTH;
            return false;
        }
        if (requiredLength > data.length) {
            data = Arrays.copyOf(data, Math.clamp(2L * data.length, (int) requiredLength, MAX_LENGTH));
            for (Entry entry : entries) {
                entry.image.data = data;
            }
        }
        return true;
    }

    private static long computeStyleKey(DrawCommand command) {
        return (long) command.color << 11 | command.zoom << 2 | (command.flipX ? 2 : 0) | (command.flipY ? 1 : 0);
    }
}
