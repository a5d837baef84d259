/// Loads, shares and hot-reloads assets: sprite sheets, fonts, sounds and the images of Tiled maps.
@NullMarked
package karst.asset;

import org.jspecify.annotations.NullMarked;
