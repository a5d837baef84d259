package bench;

import java.util.Arrays;
import java.util.SplittableRandom;
import karst.raster.Argb;

/// The input of a frame benchmark, as primitive arrays that each implementation converts to its own types.
final class FrameScene {
    static final int LAYOUT_COUNT = 8;
    static final int BACKGROUND = 0xFF405060;
    private static final int TILE_IMAGE_COUNT = 64;
    private static final int SPRITE_IMAGE_COUNT = 16;

    final FrameSpec spec;
    final int width;
    final int height;

    /// The side length of a zoomed tile, in pixels.
    final int cellSize;

    final Bitmap[] tiles = new Bitmap[TILE_IMAGE_COUNT];
    final Bitmap[] sprites = new Bitmap[SPRITE_IMAGE_COUNT];
    final int mapColumns;
    final int[] tileMap;
    final Bitmap lightSamples;

    /// Frames cycle through these layouts. Each holds the map's x and y offsets, then an image index and the x and y of
    /// the top left corner per sprite.
    final int[][] layouts = new int[LAYOUT_COUNT][];

    FrameScene(FrameSpec spec) {
        this.spec = spec;
        width = spec.width();
        height = spec.height();
        // An absent layer is generated at its smallest and is never drawn.
        int tileSize = Math.max(1, spec.tileSize());
        int lightSpacing = hasLight() ? spec.lightSpacing() : width;
        cellSize = tileSize * spec.getZoom();
        SplittableRandom random = new SplittableRandom(Bench.SEED);
        Arrays.setAll(tiles, _ -> createOpaqueBitmap(random, tileSize, tileSize));
        Arrays.setAll(sprites, _ -> createEllipseSprite(random, spec.sprites()));
        mapColumns = width / cellSize + 2;
        tileMap = random.ints(hasTiles() ? mapColumns * (height / cellSize + 2L) : 0, 0, tiles.length)
                .toArray();
        Arrays.setAll(layouts, _ -> createLayout(random));
        lightSamples = createOpaqueBitmap(random, (width - 1) / lightSpacing + 2, (height - 1) / lightSpacing + 2);
    }

    boolean hasTiles() {
        return spec.tileSize() > 0;
    }

    boolean hasLight() {
        return spec.lightSpacing() > 0;
    }

    private int[] createLayout(SplittableRandom random) {
        int[] layout = new int[2 + 3 * spec.sprites().count()];
        layout[0] = -random.nextInt(cellSize);
        layout[1] = -random.nextInt(cellSize);
        for (int offset = 2; offset < layout.length; offset += 3) {
            layout[offset] = random.nextInt(sprites.length);
            layout[offset + 1] = random.nextInt(width) - spec.sprites().width() * spec.getZoom() / 2;
            layout[offset + 2] = random.nextInt(height) - spec.sprites().height() * spec.getZoom() / 2;
        }
        return layout;
    }

    private static Bitmap createOpaqueBitmap(SplittableRandom random, int width, int height) {
        return new Bitmap(
                width,
                random.ints((long) width * height).map(rgb -> Argb.BLACK | rgb).toArray());
    }

    /// Creates an opaque ellipse with transparent corners. With soft alpha, the outer 20 to 50% of its radius fades.
    private static Bitmap createEllipseSprite(SplittableRandom random, FrameSpec.SpriteSpec spec) {
        Bitmap sprite = createOpaqueBitmap(random, spec.width(), spec.height());
        double rimFraction = random.nextDouble(0.2, 0.5);
        Arrays.setAll(sprite.pixels, i -> {
            int x = i % sprite.width;
            int y = i / sprite.width;
            double depth = 1 - Math.hypot((2 * x + 1.0) / sprite.width - 1, (2 * y + 1.0) / sprite.height - 1);
            double coverage = spec.softAlpha() ? depth / rimFraction : Math.signum(depth);
            return Argb.withAlpha(sprite.pixels[i], (int) Math.clamp(255 * coverage, 0, 255));
        });
        return sprite;
    }
}
