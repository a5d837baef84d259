package bench;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.raster.Argb;
import karst.raster.Blend;
import karst.raster.Canvas;
import karst.raster.DrawList;
import karst.raster.DrawListExporter;
import karst.raster.DrawListExporter.ApplyLight;
import karst.raster.DrawListExporter.Composite;

/// Draws the operations that [DrawListExporter] derives from a draw list with pixman.
final class PixmanDrawListWorkload implements Workload {
    /// Identifies equal images, which share their memory as they do in Karst.
    private record ImageKey(int width, IntBuffer pixels, boolean isMask) {}

    private final Pixman pixman;
    private final Map<ImageKey, Pixman.NativeImage> images = new HashMap<>();
    private final List<Runnable> drawCalls;

    PixmanDrawListWorkload(DrawList drawList) {
        pixman = new Pixman(drawList.getWidth(), drawList.getHeight());
        drawCalls = DrawListExporter.exportOperations(drawList).stream()
                .map(this::createDrawCall)
                .toList();
    }

    private Runnable createDrawCall(DrawListExporter.Operation operation) {
        return switch (operation) {
            case Composite(Blend blend, int x, int y, Canvas pixels) -> {
                Pixman.NativeImage image = images.computeIfAbsent(
                        new ImageKey(pixels.getWidth(), IntBuffer.wrap(pixels.pixels()), blend == Blend.MULTIPLY),
                        key -> pixman.createSource(key.width, pixels.pixels(), key.isMask));
                yield () -> pixman.drawImage(image, x, y, blend);
            }
            case ApplyLight(var lightMap, int x, int y, int left, int top, int right, int bottom) -> {
                int[] samples = Arrays.stream(lightMap.getSamples())
                        .map(rgb -> Argb.BLACK | rgb)
                        .toArray();
                Pixman.NativeImage image =
                        pixman.createLightMap(new Bitmap(lightMap.getColumnCount(), samples), lightMap.getSpacing());
                yield () -> pixman.applyLight(image, x, y, left, top, right, bottom);
            }
        };
    }

    @Override
    public Object runStep() {
        drawCalls.forEach(Runnable::run);
        return pixman;
    }

    @Override
    public int[] computeOutput() {
        runStep();
        return pixman.readPixels();
    }

    @Override
    public void close() {
        pixman.close();
    }
}
