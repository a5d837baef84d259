package karst.grid;

import java.util.List;

/// A cheapest path between two cells.
/// @param steps the directions to follow, which are empty if the cells are equal
/// @param cost the total [Terrain] cost, with a relative error of about 1e-6
public record Route(List<Direction> steps, double cost) {}
