package karst.cave;

import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.ConnectedComponents;
import karst.grid.FarthestCell;
import karst.math.Hash;
import karst.math.Seed;

/// A [Cave] whose exit has not been located yet.
record ConnectedFloor(BitGrid floor, Cell entrance, int regionCount, int carvedCellCount) {
    /// Carves tunnels, and chambers if `mayAddChambers`, into `floor` until it is connected, and locates the entrance.
    static ConnectedFloor connectRegions(BitGrid floor, Seed seed, int depth, boolean mayAddChambers) {
        long tunnelKey = Hash.of(seed.deriveKey("tunnels"), depth);
        ConnectedComponents naturalRegions = new ConnectedComponents(floor);
        int naturalCellCount = floor.countOpen();

        TunnelCarver carver = new TunnelCarver(floor, tunnelKey);
        boolean needsChambers = mayAddChambers && ChamberCarver.needsChambers(floor);
        if (needsChambers) {
            ChamberCarver.carveChambers(floor, carver, tunnelKey);
        }
        RegionConnector.findConnections(
                floor.copy(), needsChambers ? new ConnectedComponents(floor) : naturalRegions, carver::carveTunnel);

        // The cell farthest from a random cell is at a far end of the cave.
        int floorCellCount = floor.countOpen();
        Cell entrance = FarthestCell.from(
                        floor, floor.findNthOpen(Hash.reduceToRange(Hash.mixBits(tunnelKey), floorCellCount)))
                .cell();
        return new ConnectedFloor(
                floor, entrance, naturalRegions.getComponentCount(), floorCellCount - naturalCellCount);
    }

    /// Returns the cave whose `exit` is the cell farthest from the entrance.
    Cave toCave(FarthestCell exit) {
        return new Cave(floor, entrance, exit.cell(), regionCount, carvedCellCount, exit.distance());
    }
}
