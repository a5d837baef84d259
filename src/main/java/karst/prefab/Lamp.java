package karst.prefab;

import karst.app.App;
import karst.math.Vec2;

/// The component that makes an entity emit light. Its prefab key is `light`.
///
/// @param color the color of the light
/// @param radius the range in tiles, from 0 to [#MAX_RADIUS]
/// @param brightness the intensity from 0 to [#MAX_BRIGHTNESS], where 1 gives exactly `color` at the centre
/// @param flicker the fraction of `brightness` that varies over time, from 0 to 1
/// @param direction the axis of the cone, in degrees clockwise from east
/// @param spread the width of the cone in degrees, where 360 is a point light
public record Lamp(Color color, double radius, double brightness, double flicker, double direction, double spread) {
    /// The maximum radius in tiles.
    public static final int MAX_RADIUS = 30;
    /// The maximum brightness.
    public static final int MAX_BRIGHTNESS = 4;

    /// Validates the fields.
    ///
    /// @throws IllegalArgumentException if `radius`, `brightness`, `flicker` or `spread` is out of range
    public Lamp {
        checkRange("radius", radius, MAX_RADIUS);
        checkRange("brightness", brightness, MAX_BRIGHTNESS);
        checkRange("flicker", flicker, 1);
        checkRange("spread", spread, 360);
    }

    /// Registers this component and [Shadow] with `app`.
    public static void plugin(App app) {
        app.add(Prefabs.component("light", new Lamp(new Color("#fff"), 5, 1, 0, 0, 360)))
                .add(Prefabs.component("shadow", new Shadow(new Vec2(0.4, 0.4))));
    }

    /// Returns a copy whose cone points `degrees` clockwise from east.
    public Lamp pointing(double degrees) {
        return new Lamp(color, radius, brightness, flicker, degrees, spread);
    }

    private static void checkRange(String fieldName, double value, int max) {
        if (!(value >= 0 && value <= max)) {
            throw new IllegalArgumentException(fieldName + " must be from 0 to " + max + ", got " + value);
        }
    }
}
