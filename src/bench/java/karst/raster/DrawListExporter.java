package karst.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/// Converts a [DrawList] to operations that a compositing library can run. Text, shapes, layers and styled images are
/// rendered in advance, so that the library only has to combine rectangles of pixels. The class is in this package
/// because draw commands are not public.
public final class DrawListExporter {
    /// One step of an exported draw list.
    public sealed interface Operation {}

    /// Combines premultiplied `pixels` with the canvas at (`x`, `y`). With [Blend#MULTIPLY], each channel is a factor.
    public record Composite(Blend blend, int x, int y, Canvas pixels) implements Operation {}

    /// Multiplies the canvas from (`left`, `top`) to (`right`, `bottom`), exclusive, by `lightMap`, whose first sample
    /// is at (`x`, `y`).
    public record ApplyLight(LightMap lightMap, int x, int y, int left, int top, int right, int bottom)
            implements Operation {}

    private final DrawList drawList;
    private final Canvas scratch;
    private final CommandPainter painter = new CommandPainter();
    private final List<Operation> operations = new ArrayList<>();

    private DrawListExporter(DrawList drawList) {
        this.drawList = drawList;
        scratch = new Canvas(drawList.getWidth(), drawList.getHeight());
        painter.beginFrame(scratch, Kernels.SCALAR);
    }

    /// Returns the operations of `drawList`, from back to front.
    public static List<Operation> exportOperations(DrawList drawList) {
        DrawListExporter exporter = new DrawListExporter(drawList);
        for (int index = 0; index < drawList.getCommandCount(); ) {
            index = exporter.exportCommand(index);
        }
        return exporter.operations;
    }

    /// Exports the command at `index`, or the whole layer that it opens, and returns the index of the next command.
    private int exportCommand(int index) {
        DrawCommand command = drawList.getCommand(index);
        if (command.source instanceof LightMap lightMap && command.kind == DrawCommand.Kind.LIGHT_MAP) {
            operations.add(new ApplyLight(
                    lightMap, command.x, command.y, command.left, command.top, command.right, command.bottom));
            return index + 1;
        }
        Blend blend = switch (command.kind) {
            case LINE, TEXT, PUSH_LAYER -> Blend.OVER;
            default -> command.blend == Blend.ERASE ? Blend.MULTIPLY : command.blend;
        };
        int endIndex = renderCommands(index, blend == Blend.MULTIPLY ? Argb.WHITE : 0);
        if (command.source instanceof TileSet tileSet && command.kind == DrawCommand.Kind.TILES) {
            int cellWidth = tileSet.tileWidth * command.zoom;
            int cellHeight = tileSet.tileHeight * command.zoom;
            for (int y = command.y; y < command.bottom; y += cellHeight) {
                for (int x = command.x; x < command.right; x += cellWidth) {
                    exportRegion(
                            blend,
                            Math.max(x, command.left),
                            Math.max(y, command.top),
                            Math.min(x + cellWidth, command.right),
                            Math.min(y + cellHeight, command.bottom));
                }
            }
        } else {
            exportRegion(blend, command.left, command.top, command.right, command.bottom);
        }
        return endIndex;
    }

    /// Renders the command or layer at `firstIndex` over `background`, and returns the index of the next command.
    private int renderCommands(int firstIndex, int background) {
        DrawCommand first = drawList.getCommand(firstIndex);
        for (int y = first.top; y < first.bottom; y++) {
            int rowOffset = y * scratch.getWidth();
            Arrays.fill(scratch.pixels(), rowOffset + first.left, rowOffset + first.right, background);
        }
        int endIndex = firstIndex;
        int layerDepth = 0;
        do {
            DrawCommand.Kind kind = drawList.getCommand(endIndex++).kind;
            layerDepth += kind == DrawCommand.Kind.PUSH_LAYER ? 1 : kind == DrawCommand.Kind.POP_LAYER ? -1 : 0;
        } while (layerDepth > 0);
        // A painter's buffers hold one band, and a single row always lies within one.
        for (int y = first.top; y < first.bottom; y++) {
            for (int index = firstIndex; index < endIndex; index++) {
                DrawCommand command = drawList.getCommand(index);
                if (y >= command.top && y < command.bottom) {
                    painter.paintCommand(command, y, y + 1);
                }
            }
        }
        return endIndex;
    }

    /// Exports a region of the scratch canvas, unless it is transparent and would change nothing.
    private void exportRegion(Blend blend, int left, int top, int right, int bottom) {
        Canvas region = new Canvas(right - left, bottom - top);
        for (int y = top; y < bottom; y++) {
            System.arraycopy(
                    scratch.pixels(),
                    y * scratch.getWidth() + left,
                    region.pixels(),
                    (y - top) * region.getWidth(),
                    region.getWidth());
        }
        if (blend == Blend.COPY
                || blend == Blend.MULTIPLY
                || Arrays.stream(region.pixels()).anyMatch(pixel -> pixel != 0)) {
            operations.add(new Composite(blend, left, top, region));
        }
    }
}
