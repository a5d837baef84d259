/// Renders a [karst.raster.DrawList] into an `int[]` of premultiplied ARGB pixels. Color arguments are
/// non-premultiplied `0xAARRGGBB` values.
@NullMarked
package karst.raster;

import org.jspecify.annotations.NullMarked;
