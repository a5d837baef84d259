/// The inventory, pickups, relics, and the offers of shrines and traders.
@NullMarked
package delve.rules.items;

import org.jspecify.annotations.NullMarked;
