package karst.view;

import karst.math.Box;

/// Copies the symbols of the cells on and around the screen, so that several tile layers read the source only once.
final class VisibleCellCache implements CavePainter.SymbolGrid {
    private static final int MARGIN_CELLS = 4;

    private final int left;
    private final int top;
    private final int width;
    private final String symbols;

    VisibleCellCache(CavePainter.SymbolGrid source, Box visibleBounds) {
        left = (int) Math.floor(visibleBounds.left()) - MARGIN_CELLS;
        top = (int) Math.floor(visibleBounds.top()) - MARGIN_CELLS;
        width = (int) visibleBounds.width() + 2 * MARGIN_CELLS;
        int height = (int) visibleBounds.height() + 2 * MARGIN_CELLS;
        char[] buffer = new char[width * height];
        for (int y = 0, index = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                buffer[index++] = source.getSymbol(left + x, top + y);
            }
        }
        symbols = new String(buffer);
    }

    @Override
    public char getSymbol(int x, int y) {
        return symbols.charAt((y - top) * width + x - left);
    }

    boolean containsSymbol(char symbol) {
        return symbols.indexOf(symbol) >= 0;
    }
}
