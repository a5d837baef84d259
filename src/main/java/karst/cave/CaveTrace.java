package karst.cave;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.FarthestCell;
import karst.math.Seed;

/// A cave together with the intermediate results of its generation, for tools that display them.
///
/// @param cave the result of [Cave#connectFloor]
/// @param naturalFloor the floor before any carving
/// @param path the cells of a shortest path from the entrance to the exit, including both
public record CaveTrace(Cave cave, BitGrid naturalFloor, List<Cell> path) {
    /// Connects a copy of `naturalFloor` as [Cave#connectFloor] does with `seed`, `depth` and `mayAddChambers`, in
    /// little more time.
    public static CaveTrace connectFloor(BitGrid naturalFloor, Seed seed, int depth, boolean mayAddChambers) {
        ConnectedFloor connected = ConnectedFloor.connectRegions(naturalFloor.copy(), seed, depth, mayAddChambers);
        List<Cell> path = FarthestCell.findPath(connected.floor(), connected.entrance());
        return new CaveTrace(connected.toCave(new FarthestCell(path.getLast(), path.size() - 1)), naturalFloor, path);
    }
}
