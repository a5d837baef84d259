package examples;

import java.util.List;
import karst.cli.Example;

/// Lists the examples that the `example` command offers.
public final class Examples {
    private Examples() {}

    /// Returns every example, in display order.
    public static List<Example> getAll() {
        return List.of(
                new Example("gems", "A first game: walk a cave and collect its gems", GemHunt::createGame),
                new Example(
                        "chase",
                        "Prefabs made behind a loading screen, and bodies pushed by forces",
                        Chase::createGame),
                new Example(
                        "crates", "A side view with gravity, jumping, friction and contact phases", Crates::createGame),
                new Example(
                        "bullets",
                        "20,000 projectiles, damage as events, and a pause that is a state",
                        Bullets::createGame),
                new Example("lights", "Coloured lights, cones, shadows and glowing pixels", Lights::createGame));
    }
}
