/// Contains small games that each show one idea in one file. Run one with `./run.sh example NAME`.
@NullMarked
package examples;

import org.jspecify.annotations.NullMarked;
