/// Records runs to files, reads any tick back, and verifies recordings against the current rules.
@NullMarked
package karst.internal.replay;

import org.jspecify.annotations.NullMarked;
