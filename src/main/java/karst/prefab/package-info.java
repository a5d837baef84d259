/// Parses entity templates (prefabs) from JSON files and creates entities from them.
@NullMarked
package karst.prefab;

import org.jspecify.annotations.NullMarked;
