/// Validates a game's content files for the `check` command.
@NullMarked
package karst.internal.tools.check;

import org.jspecify.annotations.NullMarked;
