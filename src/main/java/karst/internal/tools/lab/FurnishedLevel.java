package karst.internal.tools.lab;

import karst.dungeon.Dungeon;
import karst.dungeon.LevelDefinition;
import karst.dungeon.LevelMetrics;
import karst.generator.LevelLayout;
import karst.level.Ground;

/// A level with its terrain, vaults and entities.
///
/// @param definition the level
/// @param layout the layout from which it was furnished
/// @param dungeon the dungeon that furnished it
record FurnishedLevel(LevelDefinition definition, LevelLayout layout, Dungeon dungeon) {
    LevelMetrics measureLevel() {
        return LevelMetrics.measureLevel(definition, layout, dungeon);
    }

    long countInstances(String prefabName) {
        return definition.placements().stream()
                .filter(placement -> placement.prefabName().equalsIgnoreCase(prefabName))
                .count();
    }

    long countCells(Ground ground) {
        char symbol = ground.symbol().charAt(0);
        long cellCount = 0;
        for (String row : definition.level().rows()) {
            for (int x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) {
                cellCount++;
            }
        }
        return cellCount;
    }
}
