/// Maps key events to the actions that each tick reads.
@NullMarked
package karst.input;

import org.jspecify.annotations.NullMarked;
