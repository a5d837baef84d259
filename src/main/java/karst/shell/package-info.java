/// The definition of a game, and the engine that starts, restores, records and renders its runs.
@NullMarked
package karst.shell;

import org.jspecify.annotations.NullMarked;
