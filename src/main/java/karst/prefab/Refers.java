package karst.prefab;

import java.util.List;

/// A component that refers to other content by name. The engine validates these names when a run starts instead of on
/// first use.
public interface Refers {
    /// Returns the names of the referenced prefabs. Empty strings are ignored.
    default List<String> prefabs() {
        return List.of();
    }

    /// Returns the file names of the referenced terrain types.
    default List<String> terrain() {
        return List.of();
    }
}
