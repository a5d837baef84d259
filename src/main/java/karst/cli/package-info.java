/// Provides the command line that every game built on the engine shares.
@NullMarked
package karst.cli;

import org.jspecify.annotations.NullMarked;
