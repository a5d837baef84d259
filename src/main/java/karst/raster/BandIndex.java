package karst.raster;

import java.util.Arrays;

/// Groups the commands of a [DrawList] by the horizontal bands that they overlap, in draw order within each band.
final class BandIndex {
    /// A band of about this many pixels stays in a core's L2 cache until all its commands have run.
    private static final int TARGET_PIXELS_PER_BAND = 64 * 1024;

    /// A small canvas is still split into this many bands, so that several threads can render it.
    private static final int MIN_BAND_COUNT = 8;

    private static final int MIN_BAND_HEIGHT = 16;

    private int log2BandHeight;
    private int bandCount;

    /// The exclusive end offset of each band's entries in [#commandIndices].
    private int[] bandEndOffsets = new int[0];

    private int[] commandIndices = new int[0];

    /// Rebuilds the index for `drawList` with a counting sort.
    void sortCommands(DrawList drawList) {
        int bandHeight = Math.max(
                MIN_BAND_HEIGHT,
                Math.min(TARGET_PIXELS_PER_BAND / drawList.getWidth(), drawList.getHeight() / MIN_BAND_COUNT));
        log2BandHeight = 31 - Integer.numberOfLeadingZeros(bandHeight);
        bandCount = ((drawList.getHeight() - 1) >> log2BandHeight) + 1;
        if (bandEndOffsets.length < bandCount + 1) {
            bandEndOffsets = new int[bandCount + 1];
        }
        Arrays.fill(bandEndOffsets, 0);
        for (int i = 0; i < drawList.getCommandCount(); i++) {
            DrawCommand command = drawList.getCommand(i);
            for (int band = command.top >> log2BandHeight; band <= (command.bottom - 1) >> log2BandHeight; band++) {
                bandEndOffsets[band + 1]++;
            }
        }
        for (int band = 0; band < bandCount; band++) {
            bandEndOffsets[band + 1] += bandEndOffsets[band];
        }
        if (commandIndices.length < bandEndOffsets[bandCount]) {
            commandIndices = new int[2 * bandEndOffsets[bandCount]];
        }
        for (int i = 0; i < drawList.getCommandCount(); i++) {
            DrawCommand command = drawList.getCommand(i);
            for (int band = command.top >> log2BandHeight; band <= (command.bottom - 1) >> log2BandHeight; band++) {
                commandIndices[bandEndOffsets[band]++] = i;
            }
        }
    }

    int getBandCount() {
        return bandCount;
    }

    void paintBand(int band, DrawList drawList, CommandPainter painter) {
        int top = band << log2BandHeight;
        int bottom = Math.min(drawList.getHeight(), top + (1 << log2BandHeight));
        for (int i = findFirstVisibleEntry(band, drawList, top, bottom); i < bandEndOffsets[band]; i++) {
            DrawCommand command = drawList.getCommand(commandIndices[i]);
            painter.paintCommand(command, Math.max(top, command.top), Math.min(bottom, command.bottom));
        }
    }

    /// Returns the offset of the last entry of `band` that is a layer of opaque tiles over all rows from `top` to
    /// `bottom`, which hides the entries before it, or else the offset of the band's first entry.
    private int findFirstVisibleEntry(int band, DrawList drawList, int top, int bottom) {
        int startOffset = band == 0 ? 0 : bandEndOffsets[band - 1];
        for (int i = bandEndOffsets[band] - 1, layerDepth = 0; i > startOffset; i--) {
            DrawCommand command = drawList.getCommand(commandIndices[i]);
            if (command.kind == DrawCommand.Kind.POP_LAYER) {
                layerDepth++;
            } else if (command.kind == DrawCommand.Kind.PUSH_LAYER) {
                layerDepth--;
            } else if (command.kind == DrawCommand.Kind.TILES
                    && layerDepth == 0
                    && command.right - command.left == drawList.getWidth()
                    && command.top <= top
                    && command.bottom >= bottom
                    && TilePainter.replacesRows(command, top, bottom)) {
                return i;
            }
        }
        return startOffset;
    }
}
