/// The player's settings and key bindings, and the file that stores them.
@NullMarked
package karst.internal.settings;

import org.jspecify.annotations.NullMarked;
