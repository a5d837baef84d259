/// Delve is a roguelike in which a miner descends six cave levels to take the heartstone.
@NullMarked
package delve;

import org.jspecify.annotations.NullMarked;
