/// The state machines, steering and attacks of the monsters and the golem.
@NullMarked
package delve.rules.ai;

import org.jspecify.annotations.NullMarked;
