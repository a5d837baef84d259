/// Provides the level editor.
@NullMarked
package karst.internal.tools.editor;

import org.jspecify.annotations.NullMarked;
