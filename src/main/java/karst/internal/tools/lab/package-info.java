/// Provides tools for choosing cave options: the cave lab, contact sheets and the seed search.
@NullMarked
package karst.internal.tools.lab;

import org.jspecify.annotations.NullMarked;
