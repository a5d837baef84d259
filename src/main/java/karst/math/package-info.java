/// Provides seeds, hashes, random numbers and 2D geometry whose results are identical on every platform.
@NullMarked
package karst.math;

import org.jspecify.annotations.NullMarked;
