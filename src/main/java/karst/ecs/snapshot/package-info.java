/// Represents world state as tables of named columns, which can be hashed, compared and stored without the game's
/// classes.
@NullMarked
package karst.ecs.snapshot;

import org.jspecify.annotations.NullMarked;
