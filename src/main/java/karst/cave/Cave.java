package karst.cave;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.FarthestCell;
import karst.grid.TextMap;
import karst.math.Seed;

/// A playable cave: the border is rock, and all floor cells are connected by orthogonal steps.
///
/// @param floor the grid whose open cells are floor
/// @param entrance the cell at one far end of the cave
/// @param exit the floor cell farthest from `entrance`
/// @param regionCount the number of connected regions after the border was sealed and small regions were filled
/// @param carvedCellCount the number of cells carved to connect those regions
/// @param pathLength the minimum number of orthogonal steps from `entrance` to `exit`
public record Cave(BitGrid floor, Cell entrance, Cell exit, int regionCount, int carvedCellCount, int pathLength) {
    /// The minimum size of a region that is kept. Smaller regions are filled instead of connected.
    private static final int MIN_REGION_CELLS = 10;

    /// Generates the cave for `seed`, `depth` and `options`. Equal arguments give an equal cave in every release.
    public static Cave generate(Seed seed, int depth, CaveOptions options) {
        return connectFloor(generateNaturalFloor(seed, depth, options), seed, depth, true);
    }

    /// Connects the regions of `floor` in place with tunnels that depend on `seed` and `depth`, and places the stairs.
    ///
    /// @param floor a grid whose border is rock
    /// @param mayAddChambers whether to carve chambers if there is too little floor
    public static Cave connectFloor(BitGrid floor, Seed seed, int depth, boolean mayAddChambers) {
        ConnectedFloor connected = ConnectedFloor.connectRegions(floor, seed, depth, mayAddChambers);
        return connected.toCave(FarthestCell.from(connected.floor(), connected.entrance()));
    }

    /// Returns the floor for `seed`, `depth` and `options` before any carving, with the border sealed and small regions
    /// filled.
    public static BitGrid generateNaturalFloor(Seed seed, int depth, CaveOptions options) {
        return sealAndPrune(Automaton.grow(seed, depth, options));
    }

    /// Turns the border of `rawFloor` to rock, and returns a copy of it in which the regions of under 10 cells are
    /// filled.
    public static BitGrid sealAndPrune(BitGrid rawFloor) {
        ConnectedComponents components = new ConnectedComponents(sealBorder(rawFloor));
        return components.filterComponents(region -> components.getCellCount(region) >= MIN_REGION_CELLS);
    }

    /// Returns the cave as [TextMap] rows, including the entrance and exit symbols.
    public List<String> rows() {
        return TextMap.formatRows(floor, entrance, exit);
    }

    private static BitGrid sealBorder(BitGrid floor) {
        floor.setRunOpen(0, floor.getWidth(), 0, false);
        floor.setRunOpen(0, floor.getWidth(), floor.getHeight() - 1, false);
        for (int y = 0; y < floor.getHeight(); y++) {
            floor.setOpen(0, y, false);
            floor.setOpen(floor.getWidth() - 1, y, false);
        }
        return floor;
    }
}
