package karst.physics;

import karst.ecs.Entity;
import karst.math.Vec2;

/// A contact between two colliders, from the perspective of `self`. Colliders that block each other are in contact
/// while they press together.
/// @param other the other entity, or [Entity#NONE] for rock; in [Phase#END], either entity may have been despawned
/// @param time the time of impact as a fraction of the tick, from 0 to 1
/// @param normal the axis-aligned normal from `other` toward `self`, such as (0, -1) for a floor below `self`
public record Contact(
        Entity self, Entity other, String selfGroup, String otherGroup, Phase phase, double time, Vec2 normal) {
    /// Identifies whether a contact started, continued or ended in this tick.
    public enum Phase {
        /// The colliders touch, and did not in the previous tick.
        START,
        /// The colliders touched in the previous tick and still do.
        CONTINUE,
        /// The colliders no longer touch, or one of them has been despawned.
        END
    }

    /// Returns this contact from the perspective of `other`.
    Contact swapSides() {
        return new Contact(
                /* self= */ other,
                /* other= */ self,
                /* selfGroup= */ otherGroup,
                /* otherGroup= */ selfGroup,
                phase,
                time,
                normal.negate());
    }

    Contact withContinuePhase() {
        return new Contact(self, other, selfGroup, otherGroup, Phase.CONTINUE, time, normal);
    }

    Contact withEndPhase() {
        return new Contact(self, other, selfGroup, otherGroup, Phase.END, 0, normal);
    }
}
