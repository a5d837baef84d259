package karst.level;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.TextMap;

/// Maps the symbols in a level's rows to their passability. Rock is solid and blocking, a terrain symbol has the flags
/// of its [Ground], and every other symbol is floor.
public final class PassabilityTable {
    private static final int SOLID_FLAG = 1;
    private static final int BLOCKING_FLAG = 2;

    /// The last entry is 0, and stands for every symbol beyond the end of the table.
    private final byte[] flagsBySymbol;

    /// Creates a table for rock and the terrain types `grounds`.
    public PassabilityTable(List<Ground> grounds) {
        int maxSymbol = TextMap.ROCK;
        for (Ground ground : grounds) {
            maxSymbol = Math.max(maxSymbol, ground.symbol().charAt(0));
        }
        flagsBySymbol = new byte[maxSymbol + 2];
        flagsBySymbol[TextMap.ROCK] = SOLID_FLAG | BLOCKING_FLAG;
        for (Ground ground : grounds) {
            flagsBySymbol[ground.symbol().charAt(0)] |=
                    (byte) ((ground.solid() ? SOLID_FLAG : 0) | (ground.blocks() ? BLOCKING_FLAG : 0));
        }
    }

    /// Returns whether `symbol` is rock or solid terrain.
    public boolean isSolid(char symbol) {
        return (getFlags(symbol) & SOLID_FLAG) != 0;
    }

    /// Returns whether `symbol` blocks walkers.
    public boolean isBlocking(char symbol) {
        return (getFlags(symbol) & BLOCKING_FLAG) != 0;
    }

    /// Computes the floor and walkable grids of `rows`, which must have equal lengths. It fills both in one pass,
    /// because they are recomputed after every change to the map.
    public Footing computeFooting(List<String> rows) {
        int width = rows.getFirst().length();
        BitGrid floor = new BitGrid(width, rows.size());
        BitGrid walkable = new BitGrid(width, rows.size());
        for (int wordIndex = 0; wordIndex < floor.getWords().length; wordIndex++) {
            String row = rows.get(wordIndex / floor.getWordsPerRow());
            int startX = wordIndex % floor.getWordsPerRow() * Long.SIZE;
            long floorBits = 0;
            long walkableBits = 0;
            for (int x = startX; x < Math.min(startX + Long.SIZE, width); x++) {
                long invertedFlags = ~getFlags(row.charAt(x));
                floorBits |= (invertedFlags & SOLID_FLAG) << x;
                walkableBits |= (invertedFlags & BLOCKING_FLAG) >> 1 << x;
            }
            floor.getWords()[wordIndex] = floorBits;
            walkable.getWords()[wordIndex] = walkableBits;
        }
        return new Footing(floor, walkable);
    }

    private int getFlags(char symbol) {
        return flagsBySymbol[Math.min(symbol, flagsBySymbol.length - 1)];
    }
}
