package karst.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ImageCacheTest {
    private static final int CANVAS_SIZE = 512;

    private final ImageCache cache = new ImageCache();
    private final DrawList drawList = new DrawList(CANVAS_SIZE, CANVAS_SIZE);

    @Test
    void preparesRepeatedImageButNotInFirstFrames() {
        List<Sprite> sprites = List.of(createSprite(16));
        assertThat(prepareFrames(sprites, Style.PLAIN, ImageCache.FIRST_CACHING_FRAME))
                .isEmpty();
        assertThat(prepareFrames(sprites, Style.PLAIN, ImageCache.PREPARATION_COST))
                .hasSize(1);
    }

    @Test
    void neverPreparesTintThatChangesInEveryFrame() {
        List<Sprite> sprites = List.of(createSprite(16));
        for (int tint = 0; tint < 10_000; tint++) {
            assertThat(prepareFrames(sprites, Style.PLAIN.withTint(tint), 1)).isEmpty();
        }
    }

    @Test
    void boundsMemoryAndReplacesImagesOnlyAtClearInterval() {
        List<Sprite> oldSprites =
                Stream.generate(() -> createSprite(CANVAS_SIZE)).limit(20).toList();
        List<Sprite> newSprites = List.of(createSprite(CANVAS_SIZE));
        List<PreparedImage> prepared = prepareFrames(oldSprites, Style.PLAIN, 50);
        assertThat(prepared).hasSizeBetween(10, 16);
        assertThat(prepared.getFirst().data.length).isLessThanOrEqualTo(ImageCache.MAX_LENGTH);
        assertThat(prepareFrames(newSprites, Style.PLAIN, 50)).isEmpty();
        assertThat(prepareFrames(oldSprites, Style.PLAIN, 1)).isEqualTo(prepared);
        assertThat(prepareFrames(newSprites, Style.PLAIN, ImageCache.MIN_FRAMES_BETWEEN_CLEARS))
                .hasSize(1);
    }

    /// Passes `frameCount` frames of `sprites` to the cache and returns the prepared images of the last frame.
    private List<PreparedImage> prepareFrames(List<Sprite> sprites, Style style, int frameCount) {
        drawList.reset(CANVAS_SIZE, CANVAS_SIZE);
        sprites.forEach(sprite -> drawList.sprite(sprite, 0, 0, style));
        for (int frame = 0; frame < frameCount; frame++) {
            cache.prepareImages(drawList);
        }
        return IntStream.range(0, sprites.size())
                .mapToObj(i -> drawList.getCommand(i).preparedImage)
                .filter(Objects::nonNull)
                .toList();
    }

    private static Sprite createSprite(int size) {
        return new Sprite(Image.of(size, size, new int[size * size]));
    }
}
