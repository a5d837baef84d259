/// Reads and writes Tiled maps. A map retains the JSON that it was read from, so saving preserves data that Karst does
/// not use. Maps are immutable: an edit returns a new map that shares the unchanged data.
@NullMarked
package karst.internal.tiled;

import org.jspecify.annotations.NullMarked;
