package karst.debug;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import karst.view.Area;
import karst.view.Hud;
import karst.view.Palette;

/// Draws the latest durations of an operation as a bar chart, with each bar stacked from the operation's parts.
final class TimingGraph {
    static final int WIDTH = 200;

    private static final int HEIGHT = 30;
    private static final int MAX_LISTED_PARTS = 6;
    private static final int[] PART_COLORS = {
        Palette.GOLD, Palette.GREEN, Palette.BLUE, Palette.RED, 0xFFA06CD0, Palette.LIGHT_BLUE
    };
    private static final int REMAINDER_COLOR = Palette.GREY;

    private final String title;
    private final long[] totalNanos = new long[WIDTH];
    private final Map<String, long[]> nanosByPart = new LinkedHashMap<>();
    private long barCount;

    TimingGraph(String title) {
        this.title = title;
    }

    void recordPart(String partName, long nanos) {
        nanosByPart.computeIfAbsent(partName, _ -> new long[WIDTH])[toSlotIndex(barCount)] += nanos;
    }

    /// Completes the current bar with the total duration `nanos`.
    void recordTotal(long nanos) {
        totalNanos[toSlotIndex(barCount++)] = nanos;
        totalNanos[toSlotIndex(barCount)] = 0;
        nanosByPart.values().forEach(partNanos -> partNanos[toSlotIndex(barCount)] = 0);
    }

    /// Draws the graph with its top left corner at (`x`, `top`), and returns the y coordinate for the next panel.
    int drawGraph(Hud hud, int x, int top) {
        List<Map.Entry<String, long[]>> slowestParts = nanosByPart.entrySet().stream()
                .sorted(Comparator.comparingDouble(part -> -computeMean(part.getValue())))
                .limit(MAX_LISTED_PARTS)
                .toList();
        long maxNanos = Math.max(1, Arrays.stream(totalNanos).max().orElseThrow());
        int lineHeight = hud.getFont().getGlyphHeight();
        hud.fillRectangle(
                new Area(x - 2, top - 2, WIDTH + 4, HEIGHT + (slowestParts.size() + 1) * lineHeight + 6),
                DebugOverlay.BACKGROUND_COLOR);
        hud.text(x, top, title + " " + formatMillis(computeMean(totalNanos)), Palette.TEXT);
        hud.rightAligned(x + WIDTH, top, "worst " + formatMillis((double) maxNanos), Palette.SECONDARY_TEXT);
        int baselineY = top + lineHeight + HEIGHT;
        for (int barIndex = 0; barIndex < WIDTH; barIndex++) {
            int slotIndex = toSlotIndex(barCount + 1 + barIndex);
            int height = (int) (HEIGHT * totalNanos[slotIndex] / maxNanos);
            hud.fillRectangle(x + barIndex, baselineY - height, 1, height, REMAINDER_COLOR);
            long stackedNanos = 0;
            for (int i = 0; i < slowestParts.size(); i++) {
                int from = (int) (HEIGHT * stackedNanos / maxNanos);
                stackedNanos += slowestParts.get(i).getValue()[slotIndex];
                int to = (int) (HEIGHT * stackedNanos / maxNanos);
                hud.fillRectangle(x + barIndex, baselineY - to, 1, to - from, PART_COLORS[i]);
            }
        }
        for (int i = 0; i < slowestParts.size(); i++) {
            hud.text(x, baselineY + 2 + i * lineHeight, slowestParts.get(i).getKey(), PART_COLORS[i]);
            hud.rightAligned(
                    x + WIDTH,
                    baselineY + 2 + i * lineHeight,
                    formatMillis(computeMean(slowestParts.get(i).getValue())),
                    PART_COLORS[i]);
        }
        return baselineY + slowestParts.size() * lineHeight + 8;
    }

    private double computeMean(long[] nanos) {
        return (double) Arrays.stream(nanos).sum() / Math.clamp(barCount, 1, WIDTH - 1);
    }

    private static int toSlotIndex(long barIndex) {
        return (int) (barIndex % WIDTH);
    }

    private static String formatMillis(double nanos) {
        return String.format(Locale.ROOT, "%.3f ms", nanos / 1e6);
    }
}
