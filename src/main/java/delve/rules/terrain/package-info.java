/// Terrain properties and their effect on movement, digging, gas, webs and gates.
@NullMarked
package delve.rules.terrain;

import org.jspecify.annotations.NullMarked;
