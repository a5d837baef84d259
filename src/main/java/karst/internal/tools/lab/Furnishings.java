package karst.internal.tools.lab;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import karst.app.RunOptions;
import karst.dungeon.Dungeon;
import karst.files.ErrorCollector;
import karst.internal.tools.editor.EditorResources;
import karst.level.Ground;
import karst.math.Seed;
import karst.raster.Image;
import karst.raster.Sprite;
import karst.shell.Engine;
import karst.view.Palette;

/// The game content that the lab's furnished view needs: the recipes, a color for each terrain and a sprite for each
/// prefab. Only [#getDungeon] and [#getTerrainColor] may be called from another thread.
final class Furnishings implements AutoCloseable {
    private final EditorResources resources;
    private final Dungeon dungeon;
    private final Map<String, Integer> colorsByTerrain = new HashMap<>();
    private final Map<String, Optional<Sprite>> spritesByPrefab = new HashMap<>();

    /// Loads the content of the game in `engine`.
    ///
    /// @throws karst.files.BadInput if that content is invalid
    Furnishings(Engine engine) {
        resources = new EditorResources(engine, new RunOptions(Seed.of(0)));
        dungeon = resources.getDungeon();
        for (Ground ground : dungeon.getLegend().getGrounds()) {
            new ErrorCollector()
                    .tryCompute(() -> resources.textures.sheet(ground.name()).getFrame(0))
                    .ifPresent(sprite -> colorsByTerrain.put(ground.name(), computeDominantColor(sprite.image())));
        }
    }

    Dungeon getDungeon() {
        return dungeon;
    }

    /// Returns the dominant color of the texture of `ground`, or grey if it has none.
    int getTerrainColor(Ground ground) {
        return colorsByTerrain.getOrDefault(ground.name(), Palette.GREY);
    }

    Optional<Sprite> findSprite(String prefabName) {
        return spritesByPrefab.computeIfAbsent(
                prefabName, name -> resources.findPrefab(name).flatMap(prefab -> resources.findSprite(prefab, 0)));
    }

    @Override
    public void close() {
        resources.close();
    }

    /// Returns the mean color of `image`. Saturated pixels weigh more, so that ore in grey rock gives the ore's color.
    private static int computeDominantColor(Image image) {
        long redSum = 0;
        long greenSum = 0;
        long blueSum = 0;
        long weightSum = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int argb = image.getPixel(x, y);
                int red = (argb >> 16) & 0xFF;
                int green = (argb >> 8) & 0xFF;
                int blue = argb & 0xFF;
                int chroma = Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
                long weight = (argb >>> 24) * (1 + (long) chroma * chroma);
                redSum += weight * red;
                greenSum += weight * green;
                blueSum += weight * blue;
                weightSum += weight;
            }
        }
        return weightSum == 0
                ? Palette.GREY
                : (int) (0xFF000000L | (redSum / weightSum) << 16 | (greenSum / weightSum) << 8 | blueSum / weightSum);
    }
}
