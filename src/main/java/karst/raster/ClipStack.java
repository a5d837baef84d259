package karst.raster;

import java.util.Arrays;

/// The stack of clip rectangles of a [DrawList]. An entry with an opacity also represents an off-screen layer.
final class ClipStack {
    /// The opacity of an entry that is a clip rectangle only.
    static final int NO_LAYER = -1;

    private static final int ENTRY_LENGTH = 5;

    /// Each entry holds left, top, right, bottom and opacity. The innermost clip is last.
    private int[] entries = new int[4 * ENTRY_LENGTH];

    private int topOffset;

    void resetBounds(int width, int height) {
        topOffset = 0;
        entries[2] = width;
        entries[3] = height;
    }

    void pushClip(int x, int y, int width, int height, int opacity) {
        if (topOffset + 2 * ENTRY_LENGTH > entries.length) {
            entries = Arrays.copyOf(entries, 2 * entries.length);
        }
        entries[topOffset + ENTRY_LENGTH] = clampX(x);
        entries[topOffset + ENTRY_LENGTH + 1] = clampY(y);
        entries[topOffset + ENTRY_LENGTH + 2] = Math.max(clampX(x), clampX((long) x + width));
        entries[topOffset + ENTRY_LENGTH + 3] = Math.max(clampY(y), clampY((long) y + height));
        entries[topOffset + ENTRY_LENGTH + 4] = opacity;
        topOffset += ENTRY_LENGTH;
    }

    /// Removes the top entry and returns its opacity.
    /// @throws IllegalStateException if no entry was pushed, or `expectLayer` does not match the top entry
    int popClip(boolean expectLayer) {
        if (topOffset == 0 || (getTopOpacity() != NO_LAYER) != expectLayer) {
            throw new IllegalStateException(
                    expectLayer ? "popLayer has no matching pushLayer" : "popClip has no matching pushClip");
        }
        int opacity = getTopOpacity();
        topOffset -= ENTRY_LENGTH;
        return opacity;
    }

    int clampX(long x) {
        return (int) Math.max(entries[topOffset], Math.min(entries[topOffset + 2], x));
    }

    int clampY(long y) {
        return (int) Math.max(entries[topOffset + 1], Math.min(entries[topOffset + 3], y));
    }

    private int getTopOpacity() {
        return entries[topOffset + 4];
    }
}
