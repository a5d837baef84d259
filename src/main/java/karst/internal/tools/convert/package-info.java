/// Converts caves and text maps to Tiled maps, for the `generate` and `convert` commands and the editor.
@NullMarked
package karst.internal.tools.convert;

import org.jspecify.annotations.NullMarked;
