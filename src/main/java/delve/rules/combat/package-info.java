/// Damage and its sources: knockback, projectiles, death effects, fire and other hazards.
@NullMarked
package delve.rules.combat;

import org.jspecify.annotations.NullMarked;
