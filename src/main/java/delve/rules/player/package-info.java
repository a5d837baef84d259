/// The miner's controls: stepping, swinging the pick, dashing and automatic exploration.
@NullMarked
package delve.rules.player;

import org.jspecify.annotations.NullMarked;
