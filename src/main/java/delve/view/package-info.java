/// Contains the rendering, sound and key bindings of Delve.
@NullMarked
package delve.view;

import org.jspecify.annotations.NullMarked;
