package delve.rules.combat;

import delve.rules.FieldValidator;
import delve.rules.RuleContext;
import delve.rules.SpawnOrigin;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.level.Position;
import karst.physics.Contact;

/// A prefab component (key `missile`) of an entity that is destroyed by its first contact with rock or with a creature
/// other than its owner.
///
/// @param damage the damage to the creature that it hits
/// @param cause the cause of death that is shown if it kills the miner
public record Missile(int damage, String cause) {
    /// The collider group that a missile's prefab must use.
    public static final String COLLISION_GROUP = "shot";

    /// Throws an [IllegalArgumentException] if `damage` is out of range.
    public Missile {
        FieldValidator.requireInRange("damage", damage, 0, FieldValidator.MAX_DAMAGE);
    }

    /// Damages the entity that the missile touched in `contact`, if any, and destroys the missile.
    public static void onImpact(Tick tick, Contact contact) {
        Entity projectile = contact.self();
        SpawnOrigin origin = SpawnOrigin.of(tick, projectile);
        boolean hitRock = contact.other().equals(Entity.NONE);
        if (!tick.has(projectile, Missile.class) || (!hitRock && contact.other().equals(origin.owner()))) {
            return;
        }
        RuleContext context = new RuleContext(tick);
        if (!hitRock) {
            Missile missile = tick.get(projectile, Missile.class);
            tick.set(projectile, Position.centreOf(context.getCell(contact.other())));
            Damage.Kind kind = origin.owner().equals(context.miner) ? Damage.Kind.PICK : Damage.Kind.MONSTER;
            Damage impactDamage = new Damage(kind, missile.damage, missile.cause);
            Combat.applyDamage(
                    context,
                    contact.other(),
                    missile.damage == 0 ? impactDamage : impactDamage.withKnockback(origin.direction(), 1));
        }
        DeathEffects.destroyEntity(context, projectile, origin.direction());
    }
}
