package karst.generator;

import java.util.List;
import karst.grid.Size;
import karst.math.Seed;

/// An algorithm that creates levels. An implementation holds no mutable state, because levels are generated on several
/// threads, and it returns equal plans for equal arguments, because replays depend on that.
public interface LevelGenerator {
    /// Returns the parameters that this generator accepts. Recipes, options, help and the lab all read this list.
    default List<GeneratorParameter<?>> getParameters() {
        return List.of();
    }

    /// Rejects a combination of `parameters` whose values are valid one by one. By default, it accepts all.
    ///
    /// @throws karst.files.BadInput if no level can be generated with `parameters`
    default void validateParameters(GeneratorParameters parameters) {}

    /// Draws a plan of `size` cells for `seed` and `depth`. The plan need not be sealed or connected.
    FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters);

    /// Returns the sealed and connected level of `size` cells for `seed` and `depth`.
    ///
    /// @throws karst.files.BadInput if a side of `size` is not from 16 to 8192
    default LevelLayout generateLayout(Seed seed, int depth, Size size, GeneratorParameters parameters) {
        return new GeneratorSettings(this, size, parameters, List.of()).generateLayout(seed, depth);
    }
}
