package karst.dungeon;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import karst.files.BadInput;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.generator.Generators;

/// Caches the parsed level and vault files of a run by name. It is thread-safe, because prefetch jobs use it.
final class LevelSourceCache {
    private final Supplier<Legend> legend;
    private final Generators generators;
    private final Map<String, LevelSource> sources = Collections.synchronizedMap(new TreeMap<>());

    /// Vaults are cached separately from levels, because they keep their void cells.
    private final Map<String, LevelDefinition> vaults = Collections.synchronizedMap(new TreeMap<>());

    LevelSourceCache(Supplier<Legend> legend, Generators generators) {
        this.legend = legend;
        this.generators = generators;
    }

    /// Returns the contents of the level file at `path`.
    /// @throws BadInput if the file is unreadable or invalid
    LevelSource getSource(ContentPath path) {
        return getOrLoad(
                sources,
                path,
                () -> LevelLoader.loadSource(path, legend, json -> Recipe.parseJson(json, path, generators)));
    }

    /// Returns the contents of the level file at `path`. The errors in a recipe's entries are added to `errors` when
    /// the file is first read, and the valid entries are returned.
    /// @throws BadInput if the file is unreadable, is not valid JSON, or is an invalid map
    LevelSource getSource(ContentPath path, ErrorCollector errors) {
        return getOrLoad(
                sources,
                path,
                () -> LevelLoader.loadSource(path, legend, json -> Recipe.parseJson(json, path, generators, errors)));
    }

    /// Returns the map of `vault`, whose file name is relative to `recipePath`.
    /// @throws BadInput at the vault's entry in the recipe, if the map is unreadable or invalid
    LevelDefinition getVault(VaultRule.Choice vault, ContentPath recipePath) {
        return vault.source().parseWith(_ -> {
            ContentPath path = recipePath.resolveReference(vault.file());
            return getOrLoad(vaults, path, () -> LevelDefinition.readMapFile(path, legend.get()));
        });
    }

    /// Calls `loader` without holding the lock of `cache`, so that a prefetch job never blocks the simulation thread.
    /// Two threads may load the same file, with equal results. A file of a bundle is not cached, because its
    /// contents may differ from those of the same name on disk.
    private static <T> T getOrLoad(Map<String, T> cache, ContentPath path, Supplier<T> loader) {
        if (path.content().hasBundle()) {
            return loader.get();
        }
        T value = cache.get(path.name());
        if (value == null) {
            value = loader.get();
            cache.put(path.name(), value);
        }
        return value;
    }
}
