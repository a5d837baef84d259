package karst.asset;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentFile;
import karst.files.ContentPath;
import karst.files.ErrorCollector;
import karst.internal.image.PngCodec;
import karst.internal.tiled.TileMap;
import karst.raster.Font;

/// One owner's sprite sheets by name. Each is loaded from `textures/NAME.png` and its metadata `textures/NAME.json`.
public final class Textures implements AutoCloseable {
    /// Loads a sheet from its PNG and JSON files.
    private record SheetAssetKind() implements Kind<Sheet> {
        @Override
        public List<String> files(Content content, String name) {
            return List.of("textures/" + name + ".png", "textures/" + name + ".json");
        }

        @Override
        public Sheet decode(List<ContentFile> files) {
            return new Sheet(
                    PngCodec.readImage(
                            files.getFirst().getDisplayName(), files.getFirst().getBytes()),
                    files.get(1).parseJson());
        }

        @Override
        public void checkReplacement(Sheet current, Sheet replacement) {
            replacement.checkCanReplace(current);
        }
    }

    /// Loads the Tiled map at `path` with its images. It lists no files, so maps are not hot-reloaded.
    private record MapAssetKind(ContentPath path) implements Kind<RenderableMap> {
        @Override
        public List<String> files(Content content, String name) {
            return List.of();
        }

        @Override
        public RenderableMap decode(List<ContentFile> files) {
            return RenderableMap.of(TileMap.readFile(path));
        }
    }

    /// The delay before preloading starts, so that preloading slows neither a screenshot nor the opening of a window.
    private static final int PRELOAD_DELAY_FRAMES = 60;

    private final Assets assets;
    private final AssetScope<Sheet> sheets;
    private final Map<ContentPath, Handle<RenderableMap>> maps = new HashMap<>();
    private final Queue<String> preloadQueue = new ArrayDeque<>();
    private long frameCount;

    /// Creates an empty set of textures that loads through `assets`.
    public Textures(Assets assets) {
        this.assets = assets;
        sheets = new AssetScope<>(assets, new SheetAssetKind());
    }

    /// Loads the sheets `names` in parallel and waits for all of them.
    /// @throws BadInput if any is missing or invalid
    public void loadSheets(String... names) {
        ErrorCollector errors = new ErrorCollector();
        List.of(names).forEach(sheets::getOrAcquire);
        List.of(names).forEach(name -> errors.runCollecting(() -> sheet(name)));
        errors.throwIfAny();
    }

    /// Returns the sheet `name`, blocking until it has loaded.
    /// @throws BadInput if a file is missing or invalid; the message names the file
    public Sheet sheet(String name) {
        return sheets.getOrAcquire(name).get();
    }

    /// Returns the font in the sheet `name`.
    /// @throws BadInput if the sheet's metadata has no `characters`
    public Font font(String name) {
        return sheet(name).getFont();
    }

    /// Starts loading the sheet `name` without blocking.
    public void requestSheet(String name) {
        sheets.getOrAcquire(name);
    }

    /// Preloads the game's sheets so that later frames do not block on them. Call it once per frame: from the 60th call
    /// on, each call starts loading one more sheet.
    public void loadAhead() {
        if (++frameCount == PRELOAD_DELAY_FRAMES) {
            preloadQueue.addAll(assets.content.listBaseNames("textures", ".json"));
        }
        if (!preloadQueue.isEmpty()) {
            requestSheet(preloadQueue.remove());
        }
    }

    /// Starts loading the Tiled map whose [ContentPath] has the name `path`, and returns its handle.
    public Handle<RenderableMap> requestMap(String path) {
        return requestMap(new ContentPath(assets.content, path));
    }

    /// Starts loading the Tiled map at `path`, and returns its handle.
    public Handle<RenderableMap> requestMap(ContentPath path) {
        return maps.computeIfAbsent(path, _ -> assets.acquire(new MapAssetKind(path), path.name()));
    }

    /// Returns the map of `handle`. If it cannot be loaded, warns the user once and returns an empty optional.
    public Optional<RenderableMap> findMap(Handle<RenderableMap> handle) {
        try {
            return Optional.of(handle.get());
        } catch (BadInput error) {
            assets.content.reportWarning(error.getMessage() + " The level is drawn as a cave.");
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        maps.values().forEach(Handle::close);
        sheets.close();
    }
}
