package karst.generator;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Cell;

/// A layout together with the intermediate results of its generation, for tools that display them.
///
/// @param layout the result of [GeneratorSettings#generateLayout]
/// @param unconnectedFloor the sealed floor before its regions were connected
/// @param path the cells of a shortest path from the entrance to the exit, including both
public record LayoutTrace(LevelLayout layout, BitGrid unconnectedFloor, List<Cell> path) {}
