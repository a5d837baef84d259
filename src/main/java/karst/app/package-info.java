/// Builds a game's rules from plugins and runs them with a fixed timestep.
@NullMarked
package karst.app;

import org.jspecify.annotations.NullMarked;
