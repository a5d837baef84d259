package karst.asset;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import karst.ecs.RecordJson;
import karst.files.Json;
import karst.grid.Size;
import karst.internal.image.PngCodec;
import karst.prefab.Color;
import karst.raster.Font;
import karst.raster.Image;
import karst.raster.NineSlice;
import karst.raster.Sprite;
import karst.raster.TileSet;
import org.jspecify.annotations.Nullable;

/// A sprite sheet: a texture divided into equal frames, indexed from 0 in row-major order, with named animations.
public final class Sheet {
    /// The limit on frames. Each frame is a separate object, so a large texture with tiny frames would exhaust the
    /// heap.
    private static final int MAX_FRAME_COUNT = 1 << 16;

    private final Json json;
    private final List<Sprite> frames = new ArrayList<>();
    private final Map<String, Animation> animations = new TreeMap<>();
    private final Map<Integer, Animation> animatedTiles = new HashMap<>();
    private final Size size;
    private final TileSet tileSet;
    private final int borderWidth;
    private final @Nullable Font font;

    Sheet(Image image, Json metadata) {
        json = metadata.requireKnownKeys(List.of("size", "origin", "frames", "glow", "border", "characters"));
        sliceFrames(image);
        size = new Size(image.getWidth(), image.getHeight());
        List<Image> images = frames.stream().map(Sprite::image).toList();
        tileSet = new TileSet(images);
        int maxBorderWidth =
                (Math.min(images.getFirst().getWidth(), images.getFirst().getHeight()) - 1) / 2;
        borderWidth = json.findMember("border")
                .map(width -> width.asInt(0, maxBorderWidth))
                .orElse(0);
        font = json.findMember("characters")
                .map(characters -> createFont(characters, images))
                .orElse(null);
        // Animations are processed in name order, so that the order of the JSON keys has no effect.
        new TreeMap<>(json.findMember("frames").map(Json::asObject).orElse(Map.of())).forEach((name, animationJson) -> {
            Animation animation = Animation.of(name, animationJson, frames.size());
            animations.put(name, animation);
            if (animationJson.isObject()) {
                animatedTiles.putIfAbsent(animation.frameIndices().getFirst(), animation);
            }
        });
    }

    /// Returns the size of the whole texture, in pixels.
    public Size getSize() {
        return size;
    }

    /// Returns the frame at `frameIndex` in the texture.
    public Sprite getFrame(int frameIndex) {
        return frames.get(frameIndex);
    }

    /// Returns whether the sheet has an animation called `name`.
    public boolean hasAnimation(String name) {
        return animations.containsKey(name);
    }

    /// Returns the animation called `name`.
    /// @throws karst.files.BadInput if there is none; the message names the sheet's JSON file
    public Animation getAnimation(String name) {
        Animation animation = animations.get(name);
        if (animation == null) {
            throw json.findMember("frames")
                    .orElse(json)
                    .createError("has no \"" + name + "\", which the game draws. Add an animation with that name.");
        }
        return animation;
    }

    /// Returns the frames of the animation `name`.
    public List<Sprite> getSprites(String name) {
        return getFrameIndices(name).stream().map(frames::get).toList();
    }

    /// Returns the first frame of the animation `name`.
    public Sprite getSprite(String name) {
        return getSprite(name, 0);
    }

    /// Returns the frame that the animation `name` displays `elapsedTicks` after its start.
    public Sprite getSprite(String name, double elapsedTicks) {
        return frames.get(getAnimation(name).getFrameIndexAt(elapsedTicks));
    }

    /// Returns the frame indices of the animation `name`, which are also indices into [#getTileSet].
    public List<Integer> getFrameIndices(String name) {
        return getAnimation(name).frameIndices();
    }

    /// Returns all frames as a tile set, for drawing tile layers.
    public TileSet getTileSet() {
        return tileSet;
    }

    /// Returns the frame that tile `frameIndex` displays at `timeTicks`. A tile is animated only if it is the first
    /// frame of an animation that is written as a JSON object.
    public int getAnimatedTileIndex(int frameIndex, double timeTicks) {
        Animation animation = animatedTiles.get(frameIndex);
        return animation == null ? frameIndex : animation.getFrameIndexAt(timeTicks);
    }

    /// Returns the first frame of the animation `name` as a nine-slice with the sheet's `border`.
    public NineSlice createNineSlice(String name) {
        return new NineSlice(getSprite(name).image(), borderWidth);
    }

    Font getFont() {
        if (font == null) {
            throw json.createError(
                    "has no \"characters\", but the game uses the sheet as a font. List the character of each frame.");
        }
        return font;
    }

    /// Throws if this sheet lacks an animation or the font of `previous`, because a running game may still draw them.
    void checkCanReplace(Sheet previous) {
        previous.animations.keySet().forEach(this::getAnimation);
        if (previous.font != null) {
            getFont();
        }
    }

    /// Throws an error located at `sizeJson` if `frameCount` exceeds [#MAX_FRAME_COUNT].
    static void checkFrameCount(long frameCount, Json sizeJson) {
        if (frameCount > MAX_FRAME_COUNT) {
            throw sizeJson.createError("divides the texture into " + frameCount + " frames, but the limit is "
                    + MAX_FRAME_COUNT + ". Increase the frame size or split the texture.");
        }
    }

    private void sliceFrames(Image image) {
        int[] frameSize = parseIntPair(json.getMember("size"), 1);
        if (image.getWidth() % frameSize[0] != 0 || image.getHeight() % frameSize[1] != 0) {
            throw json.getMember("size")
                    .createError("is " + frameSize[0] + "x" + frameSize[1] + ", which does not divide the texture's "
                            + image.getWidth() + "x" + image.getHeight()
                            + ". Change the frame size or resize the texture.");
        }
        checkFrameCount(
                (long) image.getWidth() / frameSize[0] * (image.getHeight() / frameSize[1]), json.getMember("size"));
        int[] origin = json.findMember("origin")
                .map(pair -> parseIntPair(pair, -PngCodec.MAX_SIDE))
                .orElse(new int[2]);
        Set<Integer> emissiveColors = json.findMember("glow").map(Json::asList).orElse(List.of()).stream()
                .map(color -> RecordJson.readRecord(color, new Color("#000")).toRgb())
                .collect(Collectors.toSet());
        for (int y = 0; y < image.getHeight(); y += frameSize[1]) {
            for (int x = 0; x < image.getWidth(); x += frameSize[0]) {
                Image frameImage = image.copyRegion(x, y, frameSize[0], frameSize[1]);
                Image emissiveImage = emissiveColors.isEmpty() ? null : frameImage.filterColors(emissiveColors);
                frames.add(new Sprite(
                        frameImage,
                        origin[0],
                        origin[1],
                        emissiveImage == null ? null : new Sprite(emissiveImage, origin[0], origin[1])));
            }
        }
    }

    private static Font createFont(Json characters, List<Image> images) {
        try {
            return Font.of(characters.asString(), images);
        } catch (IllegalArgumentException e) {
            throw characters.createError(
                    "does not match the frames: " + e.getMessage() + ". Change \"characters\" or \"size\".");
        }
    }

    private static int[] parseIntPair(Json json, int min) {
        if (json.asList().size() != 2) {
            throw json.createError("has " + json.asList().size() + " elements. Expected 2 integers, such as [16, 16].");
        }
        return json.asList().stream()
                .mapToInt(item -> item.asInt(min, PngCodec.MAX_SIDE))
                .toArray();
    }
}
