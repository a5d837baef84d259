package karst.asset;

import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.files.ContentFile;
import karst.files.ContentPath;
import karst.files.Json;
import karst.internal.image.PngCodec;
import karst.internal.tiled.GidGrid;
import karst.internal.tiled.LeafLayer;
import karst.internal.tiled.TileMap;
import karst.internal.tiled.TiledTileset;
import karst.raster.Image;
import org.jspecify.annotations.Nullable;

/// Caches the images of a map's tiles, cropping each on first use. It is not thread-safe.
public final class TileImageCache {
    /// The minimum length of a repeated image along each repeated axis, in pixels. It bounds the number of draw calls.
    private static final int MIN_PATTERN_LENGTH = 256;

    private static final Pattern DATA_URI_PREFIX = Pattern.compile("data:[^,]{0,100};base64,");

    /// A tile's own image and its animation frames, if any.
    /// @param cycleMillis the total duration of `frames`, or [Long#MAX_VALUE] if a frame of duration 0 ends the
    ///     animation
    private record Tile(Image image, List<AnimationFrame> frames, long cycleMillis) {}

    private record AnimationFrame(int gid, int durationMillis) {}

    private record ImageKey(String basePath, String reference, Optional<Integer> transparentColor) {}

    private record PatternKey(Image image, boolean repeatsX, boolean repeatsY) {}

    private final Map<PatternKey, Image> patternsByKey = new HashMap<>();
    private final Map<ImageKey, Image> imagesByKey = new HashMap<>();
    private final Map<Integer, Optional<Tile>> tilesByGid = new HashMap<>();

    /// The tilesets that the cached tiles came from. An edit may assign their GIDs to other tilesets.
    private List<TiledTileset> tilesets = List.of();

    /// Returns the image of the tile `gid`, ignoring its animation, or null if `map` has no such tile.
    /// @throws BadInput if an image is missing or invalid
    public @Nullable Image getTileImage(TileMap map, int gid) {
        Tile tile = getTile(map, gid & GidGrid.TILE_NUMBER_MASK);
        return tile == null ? null : tile.image;
    }

    /// Returns the image that `gid` displays after `elapsedMillis`, or null if `map` has no such tile. As in Tiled, an
    /// animation stops at a frame whose duration is 0.
    /// @throws BadInput if an image is missing or invalid
    public @Nullable Image getFrameImage(TileMap map, int gid, long elapsedMillis) {
        Tile tile = getTile(map, gid & GidGrid.TILE_NUMBER_MASK);
        if (tile == null) {
            return null;
        }
        long remainingMillis = elapsedMillis % tile.cycleMillis;
        for (AnimationFrame frame : tile.frames) {
            if (frame.durationMillis == 0 || remainingMillis < frame.durationMillis) {
                return getTileImage(map, frame.gid);
            }
            remainingMillis -= frame.durationMillis;
        }
        return tile.image;
    }

    /// Returns `gid` without its flip flags, followed by the GIDs of its animation frames.
    /// @throws BadInput if the tile's image is missing or invalid
    List<Integer> listDisplayedGids(TileMap map, int gid) {
        int tileNumber = gid & GidGrid.TILE_NUMBER_MASK;
        Tile tile = getTile(map, tileNumber);
        return Stream.concat(
                        Stream.of(tileNumber),
                        tile == null ? Stream.empty() : tile.frames.stream().map(AnimationFrame::gid))
                .toList();
    }

    /// Returns the image of the image layer `layer`, resolved against `basePath`. A small image is replicated along the
    /// axes on which the layer repeats.
    /// @throws BadInput if the image is missing or invalid
    public Image getLayerImage(Json layer, ContentPath basePath) {
        return patternsByKey.computeIfAbsent(
                new PatternKey(
                        getImage(layer, basePath),
                        layer.getBoolean("repeatx", false),
                        layer.getBoolean("repeaty", false)),
                TileImageCache::createPattern);
    }

    /// Returns the GIDs of all tiles in `tileset`.
    public List<Integer> listGids(TiledTileset tileset) {
        if (tileset.json().getString("image", "").isEmpty()) {
            return tileset.tiles().keySet().stream()
                    .map(id -> id + tileset.firstGid())
                    .toList();
        }
        Image sheet = getImage(tileset.json(), tileset.path());
        int tileCount = countTilesAlongAxis(tileset, "tilewidth", sheet.getWidth())
                * countTilesAlongAxis(tileset, "tileheight", sheet.getHeight());
        Sheet.checkFrameCount(tileCount, tileset.json().getMember("tilewidth"));
        return IntStream.range(0, tileCount)
                .mapToObj(id -> id + tileset.firstGid())
                .toList();
    }

    /// Returns the `image` of the tileset, tile or layer `owner`, resolved against `basePath`, with its transparent
    /// color applied.
    private Image getImage(Json owner, ContentPath basePath) {
        Json path = owner.getMember("image");
        Optional<Integer> transparentColor =
                owner.findMember("transparentcolor").map(LeafLayer::parseColor);
        return imagesByKey.computeIfAbsent(
                new ImageKey(basePath.name(), path.asString(), transparentColor),
                _ -> path.parseWith(reference -> {
                    Image image = readImage(reference, basePath);
                    return transparentColor.map(image::withTransparentColor).orElse(image);
                }));
    }

    /// Decodes the PNG image at `reference`, which is a path relative to `basePath` or a Base64 data URI.
    private static Image readImage(String reference, ContentPath basePath) {
        Matcher prefix = DATA_URI_PREFIX.matcher(reference);
        if (!prefix.lookingAt()) {
            ContentFile file = basePath.resolveReference(reference).readFile();
            return PngCodec.readImage(file.getDisplayName(), file.getBytes());
        }
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(reference.substring(prefix.end()));
        } catch (IllegalArgumentException e) {
            throw new BadInput("the embedded image is not valid Base64 (" + e.getMessage() + "). Embed it again.");
        }
        return PngCodec.readImage("the embedded image", bytes);
    }

    private static Image createPattern(PatternKey key) {
        int columnCount = key.repeatsX ? Math.ceilDiv(MIN_PATTERN_LENGTH, key.image.getWidth()) : 1;
        int rowCount = key.repeatsY ? Math.ceilDiv(MIN_PATTERN_LENGTH, key.image.getHeight()) : 1;
        return columnCount * rowCount == 1 ? key.image : key.image.repeat(columnCount, rowCount);
    }

    private @Nullable Tile getTile(TileMap map, int gid) {
        if (!map.tilesets().equals(tilesets)) {
            tilesets = map.tilesets();
            tilesByGid.clear();
        }
        return tilesByGid
                .computeIfAbsent(
                        gid,
                        _ -> Optional.ofNullable(map.findTileset(gid)).flatMap(tileset -> createTile(tileset, gid)))
                .orElse(null);
    }

    private Optional<Tile> createTile(TiledTileset tileset, int gid) {
        Json entry = tileset.tiles().getOrDefault(tileset.getLocalId(gid), Json.ofMembers());
        List<AnimationFrame> frames = entry.getList("animation").stream()
                .map(frame -> new AnimationFrame(
                        tileset.firstGid() + frame.getMember("tileid").asInt(0, GidGrid.TILE_NUMBER_MASK),
                        frame.getMember("duration").asInt(0, Integer.MAX_VALUE)))
                .toList();
        LongSummaryStatistics durations =
                frames.stream().mapToLong(AnimationFrame::durationMillis).summaryStatistics();
        long cycleMillis = frames.isEmpty() || durations.getMin() == 0 ? Long.MAX_VALUE : durations.getSum();
        return cropTileImage(tileset, entry, tileset.getLocalId(gid))
                .map(image -> new Tile(image, frames, cycleMillis));
    }

    private Optional<Image> cropTileImage(TiledTileset tileset, Json entry, int localId) {
        Json json = tileset.json();
        if (!entry.getString("image", "").isEmpty()) {
            Image fullImage = getImage(entry, tileset.path());
            return cropIfInBounds(
                    fullImage,
                    readPixelValue(entry, "x", 0),
                    readPixelValue(entry, "y", 0),
                    readPixelValue(entry, "width", fullImage.getWidth()),
                    readPixelValue(entry, "height", fullImage.getHeight()));
        }
        if (json.getString("image", "").isEmpty()) {
            return Optional.empty();
        }
        Image sheet = getImage(json, tileset.path());
        int columnCount = Math.max(1, countTilesAlongAxis(tileset, "tilewidth", sheet.getWidth()));
        int width = readTileDimension(tileset, "tilewidth");
        int height = readTileDimension(tileset, "tileheight");
        int margin = readPixelValue(json, "margin", 0);
        long spacing = readPixelValue(json, "spacing", 0);
        return cropIfInBounds(
                sheet,
                margin + localId % columnCount * (width + spacing),
                margin + localId / columnCount * (height + spacing),
                width,
                height);
    }

    private static Optional<Image> cropIfInBounds(Image image, long x, long y, int width, int height) {
        boolean fits = x >= 0
                && y >= 0
                && width > 0
                && height > 0
                && x + width <= image.getWidth()
                && y + height <= image.getHeight();
        return fits ? Optional.of(image.copyRegion((int) x, (int) y, width, height)) : Optional.empty();
    }

    private static int countTilesAlongAxis(TiledTileset tileset, String dimensionKey, int imageLength) {
        int spacing = Math.max(0, readPixelValue(tileset.json(), "spacing", 0));
        return Math.max(
                0,
                (imageLength - readPixelValue(tileset.json(), "margin", 0) + spacing)
                        / (readTileDimension(tileset, dimensionKey) + spacing));
    }

    private static int readTileDimension(TiledTileset tileset, String key) {
        return tileset.json().getMember(key).asInt(1, PngCodec.MAX_SIDE);
    }

    private static int readPixelValue(Json json, String key, int defaultValue) {
        return json.findMember(key)
                .map(value -> value.asInt(-PngCodec.MAX_SIDE, PngCodec.MAX_SIDE))
                .orElse(defaultValue);
    }
}
