package karst.level;

/// A terrain type. Its opacity is content, which [Transparency] applies.
/// @param name the name of the terrain and of its texture
/// @param symbol the single character that represents it in a level's rows
/// @param blocks whether it blocks walkers
/// @param solid whether it blocks free bodies, as rock does
public record Ground(String name, String symbol, boolean blocks, boolean solid) {
    /// Returns whether this terrain is a closed door: it is solid, but a walker can step into it, which opens it.
    public boolean isDoor() {
        return solid && !blocks;
    }
}
