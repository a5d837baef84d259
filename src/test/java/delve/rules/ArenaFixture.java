package delve.rules;

import static org.assertj.core.api.Assertions.assertThat;

import delve.rules.combat.AttackTelegraphs;
import delve.rules.items.Inventory;
import delve.rules.plugin.RulesPlugin;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.dungeon.Legend;
import karst.dungeon.LevelDefinition;
import karst.dungeon.Placement;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.files.Content;
import karst.files.ContentPath;
import karst.grid.Cell;
import karst.input.Action;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.level.Level;
import karst.level.Position;
import karst.level.Remembered;
import karst.math.Seed;
import karst.physics.Walkers;
import karst.prefab.Name;
import karst.prefab.Prefabs;

/// A test fixture that runs Delve's rules on a text map in which `@` marks the miner. Every monster starts awake.
public final class ArenaFixture {
    private static final String MAP_PATH = "levels/arena.txt";

    public final Simulation simulation;
    public final WorldView world;
    public final Entity miner;
    private final Queue<Consumer<Tick>> pendingChanges = new ArrayDeque<>();

    /// Starts a simulation on the text map `map`.
    public ArenaFixture(String map) {
        Content content = Content.createDefault()
                .withUnsavedFile(MAP_PATH, map.replace('@', '<').getBytes(StandardCharsets.UTF_8));
        simulation = Simulation.start(
                app -> app.add(RulesPlugin::registerRules).system(Phase.REACT, tick -> {
                    while (!pendingChanges.isEmpty()) {
                        pendingChanges.remove().accept(tick);
                    }
                }),
                new RunOptions(Seed.of(1)),
                content,
                new Jobs(0));
        world = simulation.world();
        miner = world.only(Miner.class);
        applyChange(tick -> replaceLevel(
                tick, LevelDefinition.readMapFile(new ContentPath(content, MAP_PATH), new Legend(content))));
    }

    /// Runs one tick and applies `change` at the end of it.
    public ArenaFixture applyChange(Consumer<Tick> change) {
        pendingChanges.add(change);
        return runTicks(1);
    }

    /// Runs one tick that spawns `prefabName` at cell (`x`, `y`) and sets `components` on it.
    public ArenaFixture spawnPrefab(String prefabName, int x, int y, Record... components) {
        return applyChange(tick -> {
            Entity entity = Prefabs.create(tick, prefabName, Position.centreOf(new Cell(x, y)));
            Stream.of(components).forEach(component -> tick.set(entity, component));
        });
    }

    /// Spawns the item or relic `prefabName` under the miner and runs until it is picked up.
    public ArenaFixture giveItem(String prefabName) {
        return spawnPrefab(prefabName, getMinerCell().x(), getMinerCell().y()).runTicks(2);
    }

    /// Makes every monster inactive until it takes damage.
    public ArenaFixture freezeMonsters() {
        return applyChange(tick -> tick.query(MonsterState.class)
                .forEach(monster ->
                        tick.set(monster, MonsterState.IDLE.withMode(MonsterState.Mode.RECOVERING, 10_000))));
    }

    /// Presses `actions` and holds them for `tickCount` ticks in total.
    public ArenaFixture holdActions(int tickCount, Action... actions) {
        for (int i = 0; i < tickCount; i++) {
            simulation.tick(new Input(List.of(actions), i == 0 ? List.of(actions) : List.of()));
        }
        return this;
    }

    /// Presses `actions` for one tick.
    public ArenaFixture pressActions(Action... actions) {
        return holdActions(1, actions);
    }

    /// Runs `tickCount` ticks with no input.
    public ArenaFixture runTicks(int tickCount) {
        return holdActions(tickCount);
    }

    /// Runs ticks with no input until `condition` holds, and fails the test after 600 ticks.
    public ArenaFixture runUntil(Predicate<ArenaFixture> condition) {
        for (int elapsedTicks = 0; !condition.test(this); elapsedTicks++) {
            assertThat(elapsedTicks).as("ticks waited").isLessThan(600);
            runTicks(1);
        }
        return this;
    }

    public Cell getMinerCell() {
        return GridGeometry.getCell(world, miner);
    }

    public int getMinerHealth() {
        return world.get(miner, Health.class).getPoints();
    }

    public Inventory getInventory() {
        return world.resource(Inventory.class);
    }

    public MonsterState getMonsterState() {
        return world.single(MonsterState.class);
    }

    public Cell getMonsterCell() {
        return GridGeometry.getCell(world, world.only(MonsterState.class));
    }

    public int getMonsterWounds() {
        return world.get(world.only(MonsterState.class), Health.class).wounds();
    }

    /// Returns the cells of the entities whose name is `name`.
    public List<Cell> findCellsByName(String name) {
        List<Cell> cells = new ArrayList<>();
        world.query(Name.class, Position.class).forEach(entity -> {
            if (world.get(entity, Name.class).text().equals(name)) {
                cells.add(GridGeometry.getCell(world, entity));
            }
        });
        return cells;
    }

    /// Returns the cells that are marked as about to be hit.
    public Set<Cell> getTargetedCells() {
        Set<Cell> cells = new HashSet<>();
        AttackTelegraphs.forEachTargetCell(world, cells::add);
        return cells;
    }

    /// Returns the rock and terrain symbols of row `y`, with the entrance shown as floor.
    public String getMapRow(int y) {
        return world.resource(Level.class).rows().get(y).replace('<', '.');
    }

    public String getLastMessage() {
        List<MessageLog.LogEntry> entries = world.resource(MessageLog.class).entries();
        return entries.getLast().text();
    }

    private static void replaceLevel(Tick tick, LevelDefinition definition) {
        Entity miner = tick.only(Miner.class);
        tick.queryAll(Position.class).without(Miner.class).forEach(tick.commands()::despawn);
        tick.queryAll(Remembered.class).forEach(tick.commands()::despawn);
        Level level = definition.level();
        tick.setResource(Level.fromCave(
                "Arena", level.rows(), level.entrance(), level.exit(), false, "", level.grounds(), List.of()));
        tick.set(miner, Position.centreOf(level.entrance()));
        Walkers.snapToCell(tick, miner);
        for (Placement placement : definition.placements()) {
            Entity entity = Prefabs.create(tick, placement.prefabName(), placement.position());
            if (tick.has(entity, MonsterState.class)) {
                tick.set(entity, MonsterState.IDLE);
            }
        }
    }
}
