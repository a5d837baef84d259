package karst.ui;

import java.util.List;
import karst.raster.Font;
import karst.raster.Image;
import karst.raster.NineSlice;
import karst.raster.Sprite;
import karst.view.Area;
import karst.view.Hud;
import karst.view.Palette;
import org.jspecify.annotations.Nullable;

/// The appearance and sounds of the engine's screens. Derive a theme from [#PLAIN].
///
/// @param font the font of all menu text
/// @param colors the color palette
/// @param panel the background of menus and banners
/// @param logo the image that replaces the game's name on the title screen, or null
/// @param cues the menu sounds and the title music
public record Theme(
        Font font, Colors colors, NineSlice panel, @Nullable Sprite logo, Cues cues) {
    private static final int BORDER_COLOR = 0xFF5B5670;
    private static final int BACKGROUND_COLOR = Palette.NEAR_BLACK;

    /// The default theme: the standard font on a plain panel, with no logo or sounds.
    public static final Theme PLAIN = new Theme(
            Font.getDefault(),
            new Colors(
                    Palette.TEXT, Palette.SECONDARY_TEXT, Palette.GOLD, 0xFFFF6B70, Palette.SURFACE, BACKGROUND_COLOR),
            new NineSlice(
                    Image.of(3, 3, new int[] {
                        BORDER_COLOR,
                        BORDER_COLOR,
                        BORDER_COLOR,
                        BORDER_COLOR,
                        BACKGROUND_COLOR,
                        BORDER_COLOR,
                        BORDER_COLOR,
                        BORDER_COLOR,
                        BORDER_COLOR
                    }),
                    1),
            null,
            new Cues("", "", ""));

    /// The color palette of a theme. Each color is `0xAARRGGBB`.
    ///
    /// @param text the color of normal text
    /// @param secondaryText the color of hints and details
    /// @param accent the color of headings and focused items
    /// @param error the color of error messages
    /// @param surface the color of focused rows and of slider and scroll bar tracks
    /// @param background the background color
    public record Colors(int text, int secondaryText, int accent, int error, int surface, int background) {}

    /// The sound names of a theme. An empty name plays nothing.
    ///
    /// @param move the sound for navigating a menu
    /// @param choose the sound for confirming a menu item
    /// @param music the music of the title screen
    public record Cues(String move, String choose, String music) {}

    /// Returns a copy that uses `newFont`.
    public Theme withFont(Font newFont) {
        return new Theme(newFont, colors, panel, logo, cues);
    }

    /// Returns a copy that uses `newColors`.
    public Theme withColors(Colors newColors) {
        return new Theme(font, newColors, panel, logo, cues);
    }

    /// Returns a copy that uses `newPanel` as the background of menus and banners.
    public Theme withPanel(NineSlice newPanel) {
        return new Theme(font, colors, newPanel, logo, cues);
    }

    /// Returns a copy that shows `newLogo` on the title screen.
    public Theme withLogo(Sprite newLogo) {
        return new Theme(font, colors, panel, newLogo, cues);
    }

    /// Returns a copy that plays the sounds in `newCues`.
    public Theme withCues(Cues newCues) {
        return new Theme(font, colors, panel, logo, newCues);
    }

    /// Returns the height of a menu row in HUD units.
    public int getRowHeight() {
        return font.getGlyphHeight() + 3;
    }

    /// Draws `text` in `color` on a horizontally centred panel whose top edge is at `y` on `screenHud`.
    public void drawBanner(Hud screenHud, int y, String text, int color) {
        Hud hud = screenHud.withFont(font);
        int margin = panel.border() + 3;
        List<String> lines = TextWrapper.wrapText(text, (hud.width() - 6 * margin) / font.getGlyphWidth());
        int width = lines.stream().mapToInt(font::measureWidth).max().orElse(0) + 4 * margin;
        hud.drawPanel(
                panel,
                new Area((hud.width() - width) / 2, y, width, lines.size() * font.getGlyphHeight() + 2 * margin));
        for (int i = 0; i < lines.size(); i++) {
            hud.centred(y + margin + i * font.getGlyphHeight(), lines.get(i), color, 1);
        }
    }

    /// Draws the background of a widget in `area`, with `text` as its left-aligned label.
    void drawRowLabel(Hud hud, Area area, String text, boolean focused) {
        if (focused) {
            hud.fillRectangle(area, colors.surface);
            hud.fillRectangle(area.x(), area.y(), 1, area.height(), colors.accent);
        }
        hud.text(
                area.x() + 5,
                area.y() + 2,
                TextWrapper.truncateText(text, (area.width() - 8) / font.getGlyphWidth()),
                getTextColor(focused));
    }

    int getTextColor(boolean focused) {
        return focused ? colors.accent : colors.text;
    }

    /// Draws a scroll bar to the right of `area` if `visibleSize` is less than `totalSize`. `offset` is the scroll
    /// position.
    void drawScrollBar(Hud hud, Area area, int offset, int visibleSize, int totalSize) {
        if (visibleSize < totalSize) {
            int thumbLength = Math.max(4, (int) ((long) area.height() * visibleSize / totalSize));
            hud.fillRectangle(area.getRight() + 1, area.y(), 2, area.height(), colors.surface);
            hud.fillRectangle(
                    area.getRight() + 1,
                    area.y() + (int) ((long) (area.height() - thumbLength) * offset / (totalSize - visibleSize)),
                    2,
                    thumbLength,
                    colors.secondaryText);
        }
    }
}
