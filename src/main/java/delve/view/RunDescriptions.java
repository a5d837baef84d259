package delve.view;

import delve.rules.Description;
import delve.rules.GolemState;
import delve.rules.GridGeometry;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.PlayerStatistics;
import delve.rules.PlayerStatistics.Statistic;
import delve.rules.PlayerVictory;
import delve.rules.Rules;
import delve.rules.items.Inventory;
import delve.rules.items.ItemInfo;
import delve.rules.terrain.TerrainProperties;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import karst.app.Now;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.grid.Direction;
import karst.level.Position;
import karst.level.Transparency;
import karst.view.Guide;

/// Supplies the text of the engine's screens: the entries of the inspect screen and the statistics of the end screen.
final class RunDescriptions {
    private static final String VICTORY_TEXT =
            "It beats once in your hands, and the cave falls still. You climb toward the morning by its light.\n";

    private RunDescriptions() {}

    /// Returns the entries of the inspect screen: the visible monsters by distance, then the nearest object and the
    /// nearest terrain of each name, then the inventory.
    static List<Guide.Sight> listInspectables(WorldView world) {
        Position minerPosition = world.get(world.only(Miner.class), Position.class);
        List<Guide.Sight> monsters = new ArrayList<>();
        List<Guide.Sight> objects = new ArrayList<>();
        world.query(Description.class, Position.class).forEach(entity -> {
            if (LanternState.isVisible(world, GridGeometry.getCell(world, entity))) {
                boolean isMonster = world.has(entity, MonsterState.class) || world.has(entity, GolemState.class);
                ItemInfo itemInfo = ItemInfo.of(world, entity);
                (isMonster ? monsters : objects)
                        .add(createEntry(
                                itemInfo.name(),
                                itemInfo.description() + (isMonster ? formatHealth(world, entity) : ""),
                                world.get(entity, Position.class)));
            }
        });
        List<Guide.Sight> terrainEntries = new ArrayList<>();
        for (Cell cell : CellShapes.listDiscCells(minerPosition.cell(), Miner.SIGHT_RADIUS)) {
            TerrainProperties.findTerrain(world, cell)
                    .filter(_ -> isCellVisible(world, cell))
                    .ifPresent(terrain -> terrain.findComponent(Description.class)
                            .ifPresent(description -> terrainEntries.add(
                                    createEntry(terrain.name(), description.text(), Position.centreOf(cell)))));
        }
        Inventory inventory = world.resource(Inventory.class);
        Comparator<Guide.Sight> byDistance = Comparator.comparingDouble(
                entry -> entry.position().vector().minus(minerPosition.vector()).length());
        Set<String> listedNames = new HashSet<>();
        return Stream.of(
                        monsters.stream().sorted(byDistance),
                        Stream.of(objects, terrainEntries)
                                .flatMap(entries -> entries.stream().sorted(byDistance))
                                .filter(entry -> listedNames.add(entry.name())),
                        Stream.concat(
                                        inventory.items().stream().map(Inventory.ItemStack::itemInfo),
                                        inventory.relics().stream())
                                .map(itemInfo ->
                                        createEntry("your " + itemInfo.name(), itemInfo.description(), minerPosition)))
                .flatMap(entries -> entries)
                .toList();
    }

    static String formatSummary(WorldView world) {
        PlayerStatistics statistics = world.resource(PlayerStatistics.class);
        long seconds = world.resource(Now.class).tick() / Rules.TICKS_PER_SECOND;
        List<ItemInfo> relics = world.resource(Inventory.class).relics();
        return (world.has(world.only(Miner.class), PlayerVictory.class) ? VICTORY_TEXT : "")
                + String.format(
                        Locale.ROOT,
                        "\nTime %d:%02d, kills %d (%d by the cave)\nRock dug %d, ore found %d, items used %d\nRelics: %s\n",
                        seconds / 60,
                        seconds % 60,
                        statistics.getCount(Statistic.KILL),
                        statistics.getCount(Statistic.ENVIRONMENT_KILL),
                        statistics.getCount(Statistic.DIG),
                        statistics.getCount(Statistic.ORE),
                        statistics.getCount(Statistic.USE),
                        relics.isEmpty()
                                ? "none"
                                : relics.stream().map(ItemInfo::name).collect(Collectors.joining(", ")));
    }

    static String capitalizeText(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    private static Guide.Sight createEntry(String name, String text, Position position) {
        return new Guide.Sight(capitalizeText(name), text, position);
    }

    private static String formatHealth(WorldView world, Entity monster) {
        Health health = world.get(monster, Health.class);
        return "\nHealth " + health.getPoints() + " of " + health.max() + ".";
    }

    /// Returns whether the miner sees `cell`. An opaque cell is visible if an adjacent transparent cell is.
    private static boolean isCellVisible(WorldView world, Cell cell) {
        BitGrid transparent = Transparency.of(world).transparent();
        return transparent.isOpen(cell)
                ? LanternState.isVisible(world, cell)
                : Direction.ORTHOGONAL.stream()
                        .map(cell::getNeighbour)
                        .anyMatch(
                                neighbour -> transparent.isOpen(neighbour) && LanternState.isVisible(world, neighbour));
    }
}
