package karst.standard;

import java.util.function.BiFunction;
import karst.app.App;
import karst.app.Phase;
import karst.app.Tick;
import karst.dungeon.Travel;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.physics.Walker;
import karst.physics.Walkers;
import karst.prefab.Prefabs;
import karst.view.CaveTiles;
import karst.view.DoorSounds;
import karst.view.Sprites;
import karst.view.View;

/// The plugins that most games start from.
public final class Standard {
    private static final int SPAWN_CLEARANCE_TILES = 3;

    private Standard() {}

    /// Adds [#dungeon] to `app`, and a system that moves the hero while a movement key is held.
    public static void rules(App app) {
        app.add(Standard::dungeon)
                .system(Phase.DECIDE, Standard::moveHeroes)
                .deferPressesWhile((world, action) -> action.isMovement() && isAnyHeroMoving(world));
    }

    /// Configures `app` to create the first level, spawn the prefab `hero` at its entrance, and move the hero through
    /// exits and down to the next depth. The game must implement walking itself.
    public static void dungeon(App app) {
        app.add(Travel.plugin(Hero.class, SPAWN_CLEARANCE_TILES, _ -> {}))
                .add(Prefabs.component("hero", new Hero(8)))
                .add(Prefabs.requires(Hero.class, "walker"))
                .onStartUp(tick -> Travel.begin(tick, "hero"))
                .system(Phase.REACT, Stairs::descendIfHeroAtExit);
    }

    /// Configures `view` to draw the cave, its stairs and every entity with an appearance, and to follow the hero.
    public static void view(View view) {
        configureView(view, Sprites::byMotion);
    }

    static void configureView(View view, BiFunction<WorldView, Entity, Sprites.Pose> poseProvider) {
        view.background(CaveTiles.MASS)
                .follow(Hero.class)
                .add(DoorSounds::plugin)
                .layer(new CaveTiles(view.textures())::draw)
                .layer((world, frame) -> Stairs.drawAllStairs(view.textures(), world, frame))
                .layer(new Sprites(view.textures(), poseProvider)::draw);
    }

    private static boolean isAnyHeroMoving(WorldView world) {
        for (Entity hero : world.query(Hero.class)) {
            if (!world.get(hero, Walker.class).isStanding()) {
                return true;
            }
        }
        return false;
    }

    /// Steps each standing hero in the input direction. A blocked diagonal step slides along the wall.
    private static void moveHeroes(Tick tick) {
        Direction direction = tick.input().direction();
        Walkers walkers = new Walkers(tick);
        for (Entity hero : tick.query(Hero.class)) {
            int stepTicks = tick.get(hero, Hero.class).stepTicks();
            if (direction != Direction.NONE
                    && tick.get(hero, Walker.class).isStanding()
                    && !walkers.step(hero, direction, stepTicks)
                    && !walkers.step(hero, Direction.of(direction.dx(), 0), stepTicks)) {
                walkers.step(hero, Direction.of(0, direction.dy()), stepTicks);
            }
        }
    }
}
