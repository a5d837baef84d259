package karst.cave;

import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.math.Dice;
import karst.math.Hash;

/// Makes a nearly solid map playable by carving one chamber in each sector of a coarse grid.
final class ChamberCarver {
    private static final int SECTOR_SIDE = 16;

    private ChamberCarver() {}

    /// Returns whether less than 1/12 of `floor` is open, or its open cells span less than half of its width or height.
    static boolean needsChambers(BitGrid floor) {
        int floorCellCount = floor.countOpen();
        if (12L * floorCellCount < (long) floor.getWidth() * floor.getHeight()) {
            return true;
        }
        BitGrid occupiedColumns = new BitGrid(floor.getWidth(), 1);
        long[] words = floor.getWords();
        for (int rowOffset = 0; rowOffset < words.length; rowOffset += floor.getWordsPerRow()) {
            for (int wordIndex = 0; wordIndex < floor.getWordsPerRow(); wordIndex++) {
                occupiedColumns.getWords()[wordIndex] |= words[rowOffset + wordIndex];
            }
        }
        int horizontalSpan =
                occupiedColumns.findNthOpen(occupiedColumns.countOpen() - 1).x()
                        - occupiedColumns.findNthOpen(0).x();
        int verticalSpan =
                floor.findNthOpen(floorCellCount - 1).y() - floor.findNthOpen(0).y();
        return 2 * horizontalSpan < floor.getWidth() || 2 * verticalSpan < floor.getHeight();
    }

    static void carveChambers(BitGrid floor, TunnelCarver carver, long key) {
        int columnCount = Math.max(2, floor.getWidth() / SECTOR_SIDE);
        int rowCount = Math.max(2, floor.getHeight() / SECTOR_SIDE);
        int maxRadius = Math.min(floor.getWidth() / columnCount, floor.getHeight() / rowCount) / 5;
        for (int row = 0; row < rowCount; row++) {
            for (int column = 0; column < columnCount; column++) {
                Dice random = new Dice(Hash.of(Hash.mixBits(key), column, row));
                Cell centre = new Cell(
                        pickCoordinate(random, column, columnCount, floor.getWidth()),
                        pickCoordinate(random, row, rowCount, floor.getHeight()));
                // Overlapping discs give the chamber an irregular outline.
                for (int lobe = 0; lobe < 3; lobe++) {
                    int radius = random.between(1, maxRadius);
                    Cell lobeCentre = new Cell(
                            centre.x() + random.between(-radius, radius), centre.y() + random.between(-radius, radius));
                    carver.carveDisc(lobeCentre, radius);
                }
            }
        }
    }

    /// Returns a random coordinate in the middle half of the sector at `sectorIndex`.
    private static int pickCoordinate(Dice random, int sectorIndex, int sectorCount, int gridSide) {
        int sectorSide = gridSide / sectorCount;
        return sectorIndex * gridSide / sectorCount + sectorSide / 4 + random.below(sectorSide / 2);
    }
}
