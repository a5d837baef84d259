package karst.ui;

import java.util.List;
import java.util.function.Supplier;
import karst.view.Area;
import karst.view.Hud;

/// A non-focusable widget that displays word-wrapped text.
///
/// @param text returns the current text
public record Paragraph(Supplier<String> text) implements Widget {
    private static final int INDENT = 5;

    /// Creates a paragraph with constant `text`.
    public Paragraph(String text) {
        this(() -> text);
    }

    @Override
    public int getHeight(Theme theme, int width) {
        return wrapLines(theme, width).size() * theme.font().getGlyphHeight() + INDENT;
    }

    @Override
    public void draw(Hud hud, Theme theme, Area area, boolean focused) {
        int y = area.y() + 2;
        for (String line : wrapLines(theme, area.width())) {
            hud.text(area.x() + INDENT, y, line, theme.colors().secondaryText());
            y += theme.font().getGlyphHeight();
        }
    }

    @Override
    public boolean isFocusable() {
        return false;
    }

    private List<String> wrapLines(Theme theme, int width) {
        return TextWrapper.wrapText(
                text.get(), (width - 2 * INDENT) / theme.font().getGlyphWidth());
    }
}
