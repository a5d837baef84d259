package karst.raster;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/// A fixed-width bitmap font. A character without a glyph is drawn as a box.
public final class Font {
    /// The maximum width of a glyph, in pixels.
    public static final int MAX_GLYPH_WIDTH = Integer.SIZE;

    private static final Font DEFAULT = fromHexResource("fixed-6x10.hex", 6, 10);

    private final int glyphWidth;
    private final int glyphHeight;

    /// Maps a code point to its offset in [#glyphRows]. The box is at offset 0, so unmapped code points select it.
    private final int[] glyphOffsets = new int[Character.MAX_VALUE + 1];

    /// The rows of all glyphs as bit masks, with the leftmost pixel in the most significant bit.
    private final int[] glyphRows;

    private Font(int glyphWidth, int glyphHeight, int glyphCount) {
        this.glyphWidth = glyphWidth;
        this.glyphHeight = glyphHeight;
        glyphRows = new int[glyphCount * glyphHeight];
    }

    /// Returns the public-domain 6x10 misc-fixed font, which covers Latin, Greek and Cyrillic.
    public static Font getDefault() {
        return DEFAULT;
    }

    /// Creates a font with one of `glyphImages`, which all have the same size, for each of `characters`. A pixel
    /// belongs to the glyph if its alpha is at least 128.
    /// @throws IllegalArgumentException if there are fewer images than characters, or they are wider than
    ///     [#MAX_GLYPH_WIDTH]
    public static Font of(String characters, List<Image> glyphImages) {
        Image firstImage = glyphImages.getFirst();
        if (firstImage.getWidth() > MAX_GLYPH_WIDTH || characters.length() > glyphImages.size()) {
            throw new IllegalArgumentException(
                    "expected " + characters.length() + " glyph images up to " + MAX_GLYPH_WIDTH + " pixels wide, got "
                            + glyphImages.size() + " of width " + firstImage.getWidth());
        }
        Font font = new Font(firstImage.getWidth(), firstImage.getHeight(), characters.length() + 1);
        int boxWidth = Math.max(1, font.glyphWidth - 1);
        for (int y = 0; y < font.glyphHeight; y++) {
            font.glyphRows[y] =
                    y == 0 || y == font.glyphHeight - 1 ? -1 << -boxWidth : Integer.MIN_VALUE | 1 << -boxWidth;
        }
        for (int i = 0; i < characters.length(); i++) {
            int glyphOffset = (i + 1) * font.glyphHeight;
            font.glyphOffsets[characters.charAt(i)] = glyphOffset;
            for (int pixelIndex = 0; pixelIndex < font.glyphWidth * font.glyphHeight; pixelIndex++) {
                font.glyphRows[glyphOffset + pixelIndex / font.glyphWidth] |=
                        (glyphImages.get(i).pixels[pixelIndex] & Integer.MIN_VALUE) >>> (pixelIndex % font.glyphWidth);
            }
        }
        return font;
    }

    /// Returns the width of each glyph, in pixels.
    public int getGlyphWidth() {
        return glyphWidth;
    }

    public int getGlyphHeight() {
        return glyphHeight;
    }

    /// Returns the width of one line of `text`, in pixels.
    public int measureWidth(String text) {
        return text.codePointCount(0, text.length()) * glyphWidth;
    }

    /// Returns row `y` of the glyph for `codePoint`, with the leftmost pixel in the most significant bit.
    int getGlyphRow(int codePoint, int y) {
        return glyphRows[(codePoint < glyphOffsets.length ? glyphOffsets[codePoint] : 0) + y];
    }

    /// Loads a font from a resource in which each line is a hexadecimal code point, a colon and one hexadecimal byte
    /// per row.
    private static Font fromHexResource(String resourceName, int glyphWidth, int glyphHeight) {
        String[] lines = readResource(resourceName).split("\n", -1);
        Font font = new Font(glyphWidth, glyphHeight, lines.length);
        int rowOffset = 0;
        for (String line : lines) {
            if (!line.isEmpty() && line.charAt(0) != '#') {
                font.glyphOffsets[HexFormat.fromHexDigits(line, 0, 4)] = rowOffset;
                for (byte row : HexFormat.of().parseHex(line.substring(5))) {
                    font.glyphRows[rowOffset++] = row << 24;
                }
            }
        }
        return font;
    }

    private static String readResource(String resourceName) {
        try (InputStream input = Objects.requireNonNull(Font.class.getResourceAsStream(resourceName), resourceName)) {
            return new String(input.readAllBytes(), StandardCharsets.US_ASCII);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
