package released.examples;

import java.util.List;
import karst.cli.Example;

/** The list that the {@code example} command shows. */
public final class Examples {
    private Examples() {}

    public static List<Example> all() {
        return List.of(
                new Example("gems", "A first game: walk a cave and collect its gems", GemHunt::game),
                new Example("chase", "Prefabs made behind a loading screen, and bodies pushed by forces", Chase::game),
                new Example("crates", "A side view with gravity, jumping, friction and contact phases", Crates::game),
                new Example(
                        "bullets", "20,000 projectiles, damage as events, and a pause that is a state", Bullets::game),
                new Example("lights", "Coloured lights, cones, shadows and glowing pixels", Lights::game));
    }
}
