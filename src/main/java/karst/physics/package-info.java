/// Provides components and systems for bodies, forces, tile walkers and contacts. Lengths are in tiles and times are in
/// seconds.
@NullMarked
package karst.physics;

import org.jspecify.annotations.NullMarked;
