package karst.raster;

import java.util.Arrays;

/// Paints off-screen layers. Only one band of a layer exists at a time, so its pixels stay in the CPU cache.
final class LayerPainter {
    private final RenderTarget target;

    /// The layer's pixels at each depth. `parentBuffers` and `parentOriginOffsets` hold the target to restore when it
    /// is popped.
    private final int[][] layerBuffers = new int[DrawList.MAX_LAYER_DEPTH][0];

    private final int[][] parentBuffers = new int[DrawList.MAX_LAYER_DEPTH][];
    private final int[] parentOriginOffsets = new int[DrawList.MAX_LAYER_DEPTH];
    private int depth;

    LayerPainter(RenderTarget target) {
        this.target = target;
    }

    void pushLayer(DrawCommand command, int top, int bottom) {
        if (layerBuffers[depth].length < (bottom - top) * target.width) {
            layerBuffers[depth] = new int[(bottom - top) * target.width];
        }
        parentBuffers[depth] = target.pixels;
        parentOriginOffsets[depth] = target.originOffset;
        target.pixels = layerBuffers[depth++];
        target.originOffset = -top * target.width;
        for (int y = top; y < bottom; y++) {
            Arrays.fill(
                    target.pixels, target.getPixelIndex(command.left, y), target.getPixelIndex(command.right, y), 0);
        }
    }

    void popLayer(DrawCommand command, int top, int bottom) {
        target.args.setSource(target.pixels, target.getPixelIndex(command.left, top), target.width);
        target.args.operand = command.color;
        target.pixels = parentBuffers[--depth];
        target.originOffset = parentOriginOffsets[depth];
        target.drawBlock(Kernel.BLEND_TINTED_OVER, command.left, top, command.right - command.left, bottom - top);
    }
}
