package delve.rules.terrain;

import delve.rules.FieldValidator;
import java.util.List;
import java.util.Optional;
import karst.app.App;
import karst.app.Tick;
import karst.dungeon.Dungeon;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.TextMap;
import karst.level.Level;
import karst.prefab.Prefab;
import karst.prefab.Prefabs;
import karst.prefab.Refers;

/// Defines the components that a terrain file can have, and the functions that query and change the terrain of a cell.
public final class TerrainProperties {
    /// A terrain component (key `going`) that modifies movement.
    ///
    /// @param pacePercent the duration of a step onto the terrain, as a percentage of the normal duration
    /// @param grip the factor by which it multiplies the drag on sliding entities
    public record Traversal(int pacePercent, double grip) {
        static final Traversal DEFAULTS = new Traversal(100, 1);

        /// Throws an [IllegalArgumentException] if `pacePercent` or `grip` is out of range.
        public Traversal {
            FieldValidator.requireInRange("pacePercent", pacePercent, 25, 1000);
            FieldValidator.requireInRange("grip", grip, 0, 100);
        }
    }

    /// A terrain component (key `fuel`) of flammable terrain.
    ///
    /// @param catchPercent the probability, per automaton step, that one adjacent flame ignites it
    /// @param burnTicks the number of ticks for which it burns
    /// @param leaves the terrain that remains, or an empty string for floor
    public record Fuel(int catchPercent, int burnTicks, String leaves) implements Refers {
        static final Fuel DEFAULTS = new Fuel(40, 120, "");

        /// Throws an [IllegalArgumentException] if `catchPercent` or `burnTicks` is out of range.
        public Fuel {
            FieldValidator.requireInRange("catchPercent", catchPercent, 0, 100);
            FieldValidator.requireInRange("burnTicks", burnTicks, 0, FieldValidator.MAX_TICKS);
        }

        @Override
        public List<String> terrain() {
            return List.of(leaves);
        }
    }

    /// A terrain component (key `thaws`). Fire converts the cell to the terrain `into`, and is extinguished if that
    /// terrain is wet.
    public record Meltable(String into) implements Refers {
        @Override
        public List<String> terrain() {
            return List.of(into);
        }
    }

    /// A terrain component (key `wet`) that extinguishes fire.
    public record Wet() {}

    /// A terrain component (key `current`) that moves entities in the direction `toward`, except on cells that border
    /// other terrain.
    public record WaterCurrent(Direction toward) {}

    /// A terrain component (key `pit`) that destroys the entities that slide onto it. The miner takes damage instead
    /// and climbs out.
    ///
    /// @param damage the damage to the miner or the golem
    /// @param cause the cause of death that is shown if it kills the miner
    /// @param hot whether it deals fire damage and ignites gas
    public record Pit(int damage, String cause, boolean hot) {
        static final Pit DEFAULTS = new Pit(2, "Fell into a chasm", false);

        /// Throws an [IllegalArgumentException] if `damage` is out of range.
        public Pit {
            FieldValidator.requireInRange("damage", damage, 0, FieldValidator.MAX_DAMAGE);
        }
    }

    /// A terrain component (key `diggable`) that lets the pick, explosions and burrowers remove solid terrain.
    ///
    /// @param blows the number of pick hits that it takes
    /// @param yields the prefab that it drops, or an empty string
    public record Diggable(int blows, String yields) implements Refers {
        static final Diggable ROCK = new Diggable(4, "");

        /// Throws an [IllegalArgumentException] if `blows` is out of range.
        public Diggable {
            FieldValidator.requireInRange("blows", blows, 1, 100);
        }

        @Override
        public List<String> prefabs() {
            return List.of(yields);
        }
    }

    private TerrainProperties() {}

    /// Registers the prefab keys of the terrain components with `app`.
    public static void registerComponents(App app) {
        app.add(Prefabs.component("going", Traversal.DEFAULTS))
                .add(Prefabs.component("fuel", Fuel.DEFAULTS))
                .add(Prefabs.component("thaws", new Meltable("")))
                .add(Prefabs.component("wet", new Wet()))
                .add(Prefabs.component("current", new WaterCurrent(Direction.EAST)))
                .add(Prefabs.component("pit", Pit.DEFAULTS))
                .add(Prefabs.component("diggable", Diggable.ROCK));
    }

    /// Returns the terrain definition of `cell`, or empty if the cell has no terrain.
    public static Optional<Prefab> findTerrain(WorldView world, Cell cell) {
        return world.resource(Level.class)
                .findGround(cell)
                .map(ground -> world.resource(Dungeon.class).terrain(ground));
    }

    /// Returns the component of `componentType` that the terrain of `cell` has, if any.
    public static <T extends Record> Optional<T> findComponent(WorldView world, Cell cell, Class<T> componentType) {
        return findTerrain(world, cell).flatMap(terrain -> terrain.findComponent(componentType));
    }

    /// Returns the movement properties of `cell`, or the defaults if its terrain has none.
    public static Traversal getTraversal(WorldView world, Cell cell) {
        return findComponent(world, cell, Traversal.class).orElse(Traversal.DEFAULTS);
    }

    /// Returns the direction of the current at `cell`, or `Direction.NONE` if there is no current or the cell borders
    /// other terrain.
    static Direction getFlowDirection(WorldView world, Cell cell) {
        Level level = world.resource(Level.class);
        char symbol = level.getSymbol(cell.x(), cell.y());
        return findComponent(world, cell, WaterCurrent.class)
                .filter(_ -> Direction.ORTHOGONAL.stream()
                        .allMatch(side -> level.getSymbol(cell.x() + side.dx(), cell.y() + side.dy()) == symbol))
                .map(WaterCurrent::toward)
                .orElse(Direction.NONE);
    }

    /// Returns the digging properties of `cell`, or empty for floor, bedrock, the level's border and levels with
    /// painted tiles.
    public static Optional<Diggable> findDiggable(WorldView world, Cell cell) {
        Level level = world.resource(Level.class);
        if (level.rockDrawnByTiles()
                || !level.containsCell(cell.getNeighbour(Direction.NORTH_WEST))
                || !level.containsCell(cell.getNeighbour(Direction.SOUTH_EAST))) {
            return Optional.empty();
        }
        return level.getSymbol(cell.x(), cell.y()) == TextMap.ROCK
                ? Optional.of(Diggable.ROCK)
                : findComponent(world, cell, Diggable.class);
    }

    /// Sets `cell` to the terrain `terrainName`, or removes its terrain if `terrainName` is empty.
    public static void setTerrain(Tick tick, Cell cell, String terrainName) {
        Level level = tick.resource(Level.class);
        tick.setResource(tick.resource(Dungeon.class)
                .getLegend()
                .findGround(terrainName)
                .map(ground -> level.covered(cell, ground))
                .orElseGet(() -> level.cleared(cell)));
    }

    /// Returns whether digging `cell` drops a prefab.
    public static boolean isOre(WorldView world, Cell cell) {
        return findDiggable(world, cell).filter(rock -> !rock.yields.isEmpty()).isPresent();
    }
}
