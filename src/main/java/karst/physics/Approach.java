package karst.physics;

import karst.ecs.Entity;
import karst.math.Box;
import karst.math.Vec2;

/// The input of a narrow-phase test: two AABBs at the time of their first contact in a tick.
/// @param normal the contact normal, from `recipient` toward `initiator`
/// @param motion the remaining displacement of `initiator` in this tick, relative to `recipient`
public record Approach(
        Entity initiator, Entity recipient, Box initiatorBox, Box recipientBox, Vec2 normal, Vec2 motion) {}
