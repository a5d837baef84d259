/// Generates caves with a cellular automaton and connects their regions. In every grid of this package, an open cell is
/// floor.
@NullMarked
package karst.cave;

import org.jspecify.annotations.NullMarked;
