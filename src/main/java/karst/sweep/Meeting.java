package karst.sweep;

import karst.math.Vec2;

/// A collision in a [Sweep] between two boxes, or between a box and rock.
///
/// @param box the index of the first box
/// @param other the index of the second box, or [#ROCK]
/// @param pairing the index of the pairing that matched the boxes, or -1 if `other` is rock
/// @param time the time of impact from 0 to 1, which is 0 if they overlapped from the start
/// @param normal the axis-aligned normal from `other` toward `box`, or zero if `box` is inside rock
/// @param blocked whether the response was to block
public record Meeting(int box, int other, int pairing, double time, Vec2 normal, boolean blocked) {
    /// The value of `other` for a collision with rock.
    public static final int ROCK = -1;
}
