/// Contains the debug overlay: timing graphs, physics and game layers, and the entity inspector.
@NullMarked
package karst.debug;

import org.jspecify.annotations.NullMarked;
