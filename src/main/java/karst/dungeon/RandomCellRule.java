package karst.dungeon;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.files.Json;
import karst.files.NameMatcher;
import karst.grid.TextMap;

/// An entry of a vault's `randomCells`: each cell that holds `placeholder` is replaced with a draw from `pool`.
record RandomCellRule(ContentName placeholder, WeightedPool<ContentName> pool) {
    /// The contents of a cell: the prefab `prefabName` on floor or, if that is empty, the terrain `symbol`.
    record CellContent(char symbol, String prefabName) {
        static CellContent ofTerrain(char symbol) {
            return new CellContent(symbol, "");
        }

        static CellContent ofPrefab(String name) {
            return new CellContent(TextMap.FLOOR, name);
        }

        boolean isPrefab() {
            return !prefabName.isEmpty();
        }
    }

    /// A reference to a terrain type or a prefab by its name or symbol.
    /// @param source the JSON node of the reference, which may also override a prefab
    record ContentName(String text, Json source) {
        /// Returns the contents that `text` denotes in `legend`.
        /// @throws BadInput if `text` is unknown or ambiguous
        CellContent resolveContent(Legend legend) {
            Map<String, CellContent> terrainByName = new TreeMap<>(
                    Map.of("floor", CellContent.ofTerrain(TextMap.FLOOR), "rock", CellContent.ofTerrain(TextMap.ROCK)));
            legend.getGrounds()
                    .forEach(ground -> terrainByName.put(
                            ground.name(), CellContent.ofTerrain(ground.symbol().charAt(0))));
            if (text.length() == 1) {
                char symbol = text.charAt(0);
                Optional<CellContent> content = terrainByName.containsValue(CellContent.ofTerrain(symbol))
                        ? Optional.of(CellContent.ofTerrain(symbol))
                        : legend.findPrefabName(symbol).map(CellContent::ofPrefab);
                return content.orElseThrow(() -> source.createError(
                        "is not the symbol of a terrain type or prefab. Use floor, rock or one of the game's symbols: "
                                + legend.formatValidSymbols() + "."));
            }
            String name = NameMatcher.foldCase(text);
            CellContent terrain = terrainByName.get(name);
            boolean isPrefab = legend.getPrefabNames().contains(name);
            if (terrain != null && isPrefab) {
                throw source.createError("names both a terrain type and a prefab. Use the symbol of one of them.");
            }
            if (terrain == null && !isPrefab) {
                throw source.createError("is neither a terrain type nor a prefab. "
                        + NameMatcher.formatSuggestion(
                                name,
                                Stream.concat(terrainByName.keySet().stream(), legend.getPrefabNames().stream())
                                        .toList()));
            }
            return terrain == null ? CellContent.ofPrefab(name) : terrain;
        }
    }

    /// Parses the pool `json` for the placeholder `key`.
    /// @throws BadInput if `json` is invalid
    static RandomCellRule parseJson(String key, Json json) {
        return new RandomCellRule(
                new ContentName(key, json),
                WeightedPool.parseJson(
                        json,
                        (name, entry) -> new ContentName(
                                name,
                                entry.isObject()
                                        ? entry.requireKnownKeys(List.of(WeightedPool.WEIGHT_KEY, "name", "components"))
                                        : entry)));
    }
}
