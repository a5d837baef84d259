/// Default rules and view plugins for a first game: a cave, a hero that walks in it, and the entities that its recipe
/// spawns.
@NullMarked
package karst.standard;

import org.jspecify.annotations.NullMarked;
