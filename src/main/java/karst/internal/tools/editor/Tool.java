package karst.internal.tools.editor;

/// The editing tools, which determine what a mouse stroke on the map does.
enum Tool {
    BRUSH("Brush", "B", "Paints the selected tile or places the selected object. [ and ] resize it."),
    LINE("Line", "L", "Drag a line."),
    RECTANGLE("Rect", "R", "Drag a filled rectangle."),
    FILL("Fill", "F", "Flood-fills the connected cells that have the same tile."),
    PICKER("Pick", "I", "Picks the tile or object under the cursor."),
    SMOOTH("Smooth", "M", "Applies the smoothing rule under the brush."),
    SELECT("Select", "S", "Drag to select or move. Ctrl+C, X, V and Delete. Enter inspects an object.");

    final String label;
    final String shortcutKey;
    final String hint;

    Tool(String label, String shortcutKey, String hint) {
        this.label = label;
        this.shortcutKey = shortcutKey;
        this.hint = hint;
    }
}
