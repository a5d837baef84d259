package karst.internal.tools.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.app.RunOptions;
import karst.asset.Sheet;
import karst.asset.Textures;
import karst.dungeon.Dungeon;
import karst.dungeon.Legend;
import karst.dungeon.TiledLevelConverter;
import karst.files.BadInput;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.internal.session.ContentCatalog;
import karst.internal.tiled.MapObject;
import karst.internal.tools.convert.TileMapFactory;
import karst.prefab.Appearance;
import karst.prefab.Prefab;
import karst.raster.Sprite;
import karst.shell.Engine;
import karst.view.Sprites;
import org.jspecify.annotations.Nullable;

/// The game content that levels are built from: textures, terrain and prefabs.
public final class EditorResources implements AutoCloseable {
    public final Textures textures;
    private final Engine engine;
    private final RunOptions options;
    private final Map<Json, Optional<Prefab>> prefabCache = new WeakHashMap<>();
    private ContentCatalog catalog;

    /// Loads the content of the game in `engine`. Generated levels use `options`.
    public EditorResources(Engine engine, RunOptions options) {
        this.engine = engine;
        this.options = options;
        textures = new Textures(engine.getAssets());
        catalog = ContentCatalog.load(engine, options);
    }

    /// Returns the game's levels.
    public Dungeon getDungeon() {
        return catalog.requireDungeon();
    }

    Legend getLegend() {
        return getDungeon().getLegend();
    }

    TileMapFactory createMapFactory() {
        return new TileMapFactory(getLegend(), textures);
    }

    /// Returns the prefab of `object` with the object's overrides applied.
    /// @throws BadInput if the properties of `object` do not match the prefab
    Prefab resolvePrefab(MapObject object) {
        return catalog.prefabs()
                .orElseThrow()
                .getPrefab(TiledLevelConverter.getObjectClass(object), TiledLevelConverter.getPrefabOverrides(object));
    }

    /// Returns the prefab of `object`, or null if its class is not a prefab or its overrides are invalid.
    @Nullable
    Prefab resolvePrefabOrNull(MapObject object) {
        return prefabCache
                .computeIfAbsent(
                        object.json(),
                        _ -> isPrefab(object)
                                ? new ErrorCollector().tryCompute(() -> resolvePrefab(object))
                                : Optional.empty())
                .orElse(null);
    }

    boolean isPrefab(MapObject object) {
        return getLegend().getPrefabNames().contains(TiledLevelConverter.getObjectClass(object));
    }

    /// Returns the prefab `name`, or an empty result if it is unknown or invalid.
    public Optional<Prefab> findPrefab(String name) {
        return getLegend().getPrefabNames().contains(name)
                ? new ErrorCollector()
                        .tryCompute(() -> catalog.prefabs().orElseThrow().getPrefab(name))
                : Optional.empty();
    }

    /// Returns the sprite that `prefab` shows after `timeTicks`, or an empty result if it has no valid texture.
    public Optional<Sprite> findSprite(Prefab prefab, double timeTicks) {
        return prefab.findComponent(Appearance.class)
                .flatMap(appearance -> new ErrorCollector().tryCompute(() -> {
                    Sheet sheet = textures.sheet(appearance.texture());
                    List<EntityState> states = prefab.findComponent(EntityStates.class)
                            .orElse(EntityStates.NONE)
                            .all();
                    return sheet.getSprite(
                            states.stream()
                                    .map(EntityState::name)
                                    .filter(sheet::hasAnimation)
                                    .reduce(Sprites.IDLE, (_, newer) -> newer),
                            timeTicks);
                }));
    }

    /// Reloads the prefabs and clears the cache. Call it after a prefab file has been written.
    void reloadPrefabs() {
        catalog = ContentCatalog.load(engine, options);
        prefabCache.clear();
    }

    @Override
    public void close() {
        textures.close();
    }
}
