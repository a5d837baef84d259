package karst.light;

/// The geometry of a light. Its [LightMask] depends only on this shape and on the occluders in range.
/// @param steepness the falloff factor: 1 fades from the centre, and larger values keep the centre at full intensity
record LightShape(double x, double y, double radius, double direction, double spread, int steepness) {
    /// A light is snapped halfway between two of these steps, so it never lies exactly on a cell's edge.
    private static final double STEPS_PER_TILE = 1 << 12;

    static LightShape of(Light light, int steepness) {
        return new LightShape(
                snapOffGrid(light.position().x()),
                snapOffGrid(light.position().y()),
                Math.max(1 / STEPS_PER_TILE, light.radius()),
                light.direction(),
                light.spread(),
                steepness);
    }

    private static double snapOffGrid(double coordinate) {
        return (Math.floor(coordinate * STEPS_PER_TILE) + 0.5) / STEPS_PER_TILE;
    }
}
