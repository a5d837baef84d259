package bench;

import static bench.NativeLibrary.callFunction;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import karst.raster.Argb;
import karst.raster.Blend;

/// A pixman canvas and the images that are drawn on it. Pointers are passed as `long`, which avoids a scope check per
/// call.
final class Pixman implements AutoCloseable {
    private static final int OP_SRC = 1;
    private static final int OP_OVER = 3;
    private static final int OP_IN_REVERSE = 6;
    private static final int OP_OUT_REVERSE = 8;
    private static final int OP_ADD = 12;
    private static final int FORMAT_A8R8G8B8 = 0x20028888;
    private static final int FILTER_BILINEAR = 4;
    private static final int FIXED_ONE = 1 << 16;
    private static final int LIGHT_STRIP_HEIGHT = 32;

    private static final NativeLibrary LIBRARY = new NativeLibrary("libpixman-1.so.0", "libpixman-1-0");
    private static final MethodHandle CREATE_BITS = LIBRARY.bindFunction(
            "pixman_image_create_bits",
            FunctionDescriptor.of(JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_INT));
    private static final MethodHandle CREATE_SOLID_FILL =
            LIBRARY.bindFunction("pixman_image_create_solid_fill", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG));
    private static final MethodHandle SET_TRANSFORM =
            LIBRARY.bindFunction("pixman_image_set_transform", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_LONG));
    private static final MethodHandle SET_FILTER = LIBRARY.bindFunction(
            "pixman_image_set_filter", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT, JAVA_LONG, JAVA_INT));
    private static final MethodHandle SET_COMPONENT_ALPHA =
            LIBRARY.bindFunction("pixman_image_set_component_alpha", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT));
    private static final MethodHandle UNREF =
            LIBRARY.bindFunction("pixman_image_unref", FunctionDescriptor.ofVoid(JAVA_LONG));
    private static final MethodHandle COMPOSITE = LIBRARY.bindFunction(
            "pixman_image_composite32",
            FunctionDescriptor.ofVoid(
                    JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT,
                    JAVA_INT, JAVA_INT, JAVA_INT));

    /// A `pixman_image_t` and its premultiplied pixels.
    record NativeImage(long pointer, MemorySegment pixels, int width, int height, boolean opaque) {}

    private final Arena arena = Arena.ofShared();
    private final List<Long> imagePointers = new ArrayList<>();
    private final NativeImage canvas;
    private final NativeImage lightStrip;
    private final long white;

    /// Creates a canvas that is filled with [FrameScene#BACKGROUND].
    Pixman(int width, int height) {
        int[] background = new int[width * height];
        Arrays.fill(background, FrameScene.BACKGROUND);
        canvas = createImage(new Bitmap(width, background));
        lightStrip = createImage(new Bitmap(width, new int[width * LIGHT_STRIP_HEIGHT]));
        callFunction(SET_COMPONENT_ALPHA, lightStrip.pointer, 1);
        white = createSolidFill(Argb.WHITE);
    }

    NativeImage createImage(Bitmap bitmap) {
        return createImage(
                bitmap.width,
                Arrays.stream(bitmap.pixels).map(Argb::premultiplyAlpha).toArray());
    }

    /// Creates the fastest source for the `premultiplied` pixels: a solid fill if they are all equal. If `isMask` is
    /// true, the source is for [Blend#MULTIPLY].
    NativeImage createSource(int width, int[] premultiplied, boolean isMask) {
        NativeImage image = createImage(width, premultiplied);
        if (Arrays.stream(premultiplied).allMatch(pixel -> pixel == premultiplied[0])) {
            image = new NativeImage(createSolidFill(premultiplied[0]), image.pixels, width, image.height, image.opaque);
        }
        callFunction(SET_COMPONENT_ALPHA, image.pointer, isMask ? 1 : 0);
        return image;
    }

    private NativeImage createImage(int width, int[] premultiplied) {
        int height = premultiplied.length / width;
        MemorySegment pixels =
                arena.allocate(4L * premultiplied.length, 64).copyFrom(MemorySegment.ofArray(premultiplied));
        long pointer = (long) callFunction(CREATE_BITS, FORMAT_A8R8G8B8, width, height, pixels.address(), 4 * width);
        imagePointers.add(pointer);
        boolean opaque = Arrays.stream(premultiplied).allMatch(pixel -> pixel >>> 24 == 0xFF);
        return new NativeImage(pointer, pixels, width, height, opaque);
    }

    private long createSolidFill(int premultiplied) {
        // A pixman_color_t holds red, green, blue and alpha with 16 bits each.
        short[] color = new short[4];
        for (int channel = 0; channel < color.length; channel++) {
            color[channel] = (short) (0x0101 * (Integer.rotateLeft(premultiplied, 16 + 8 * channel) & 0xFF));
        }
        long pointer = (long) callFunction(
                CREATE_SOLID_FILL, arena.allocateFrom(JAVA_SHORT, color).address());
        imagePointers.add(pointer);
        return pointer;
    }

    /// Creates an image that interpolates `samples`, with sample `i` on the centre of pixel `i * spacing`.
    NativeImage createLightMap(Bitmap samples, int spacing) {
        NativeImage image = createImage(samples);
        int step = Math.round((float) FIXED_ONE / spacing);
        int offset = (FIXED_ONE - step) / 2;
        MemorySegment transform = arena.allocateFrom(JAVA_INT, step, 0, offset, 0, step, offset, 0, 0, FIXED_ONE);
        callFunction(SET_TRANSFORM, image.pointer, transform.address());
        callFunction(SET_FILTER, image.pointer, FILTER_BILINEAR, 0L, 0);
        return image;
    }

    /// Draws `image` with its top left corner at (`x`, `y`). An opaque image is copied instead of blended.
    void drawImage(NativeImage image, int x, int y, Blend blend) {
        int operator = switch (blend) {
            case COPY -> OP_SRC;
            case OVER -> image.opaque ? OP_SRC : OP_OVER;
            case ADD -> OP_ADD;
            case MULTIPLY -> OP_IN_REVERSE;
            case ERASE -> OP_OUT_REVERSE;
        };
        boolean isMask = blend == Blend.MULTIPLY;
        composite(
                operator,
                isMask ? white : image.pointer,
                isMask ? image.pointer : 0,
                canvas,
                0,
                0,
                x,
                y,
                image.width,
                image.height);
    }

    /// Multiplies the canvas from (`left`, `top`) to (`right`, `bottom`) by `lightMap`, whose first sample is at (`x`,
    /// `y`). It works in strips, so that the interpolated values are still in the cache.
    void applyLight(NativeImage lightMap, int x, int y, int left, int top, int right, int bottom) {
        for (int stripTop = top; stripTop < bottom; stripTop += LIGHT_STRIP_HEIGHT) {
            int rowCount = Math.min(LIGHT_STRIP_HEIGHT, bottom - stripTop);
            composite(OP_SRC, lightMap.pointer, 0, lightStrip, left - x, stripTop - y, 0, 0, right - left, rowCount);
            composite(OP_IN_REVERSE, white, lightStrip.pointer, canvas, 0, 0, left, stripTop, right - left, rowCount);
        }
    }

    int[] readPixels() {
        return canvas.pixels.toArray(JAVA_INT);
    }

    @Override
    public void close() {
        imagePointers.forEach(pointer -> callFunction(UNREF, pointer));
        arena.close();
    }

    private static void composite(
            int operator,
            long source,
            long mask,
            NativeImage target,
            int sourceX,
            int sourceY,
            int x,
            int y,
            int width,
            int height) {
        try {
            COMPOSITE.invokeExact(operator, source, mask, target.pointer, sourceX, sourceY, 0, 0, x, y, width, height);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}
