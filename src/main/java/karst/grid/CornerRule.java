package karst.grid;

/// Determines whether a line of sight may touch the corner of a closed cell. Under both rules visibility is symmetric,
/// and no line passes between two closed cells that are diagonally adjacent.
public enum CornerRule {
    /// A line must not touch any closed cell. For adjacent cells this equals [BitGrid#canStep].
    STRICT,
    /// A line may touch corners of closed cells if they are all on the same side of it. A viewer in a doorway sees its
    /// diagonal neighbours.
    PERMISSIVE
}
