/// Reads and writes PNG images, and writes animated GIFs.
@NullMarked
package karst.internal.image;

import org.jspecify.annotations.NullMarked;
