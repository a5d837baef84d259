package karst.internal.tools.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import karst.dungeon.Placement;
import karst.grid.Size;
import karst.raster.DrawList;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.ui.Theme;
import karst.view.Area;
import karst.view.Hud;
import karst.view.Palette;

/// Draws a [LevelPreview] with its entities, its metrics and its legend.
///
/// @param area the panel's area in the units of `hud`
/// @param spriteFinder returns the sprite of a prefab, if it has one
record LevelPreviewPanel(Hud hud, Theme theme, Area area, Function<String, Optional<Sprite>> spriteFinder) {
    /// The height of the legend in HUD units.
    private static final int LEGEND_HEIGHT = 48;

    /// The minimum scale, in pixels per cell, at which entities are sprites and not dots.
    private static final int MIN_SPRITE_SCALE = 6;

    /// The side in pixels of the sprites that fill one cell at zoom 1, and of an icon in the legend.
    private static final int ICON_SIZE = 16;

    private static final int ENTITY_COLOR = 0xFFE040C0;

    private record LegendItem(String label, int color, Optional<Sprite> sprite) {}

    /// Returns the size in pixels that is available to the level's image.
    Size getMaxImageSize() {
        return new Size(
                Math.max(1, area.width() * hud.getZoom()),
                Math.max(1, (getCaptionTop() - 4 - area.y()) * hud.getZoom()));
    }

    /// Draws `preview`. If the mouse is at the pixel (`mouseX`, `mouseY`) of an entity, that entity is named.
    void drawPreview(LevelPreview preview, int mouseX, int mouseY) {
        int left = area.x() * hud.getZoom()
                + (getMaxImageSize().width() - preview.image().getWidth()) / 2;
        int top = area.y() * hud.getZoom()
                + (getMaxImageSize().height() - preview.image().getHeight()) / 2;
        hud.getDrawList().sprite(new Sprite(preview.image()), left, top);
        double scale = preview.pixelsPerCell();
        String hoveredName = "";
        for (Placement placement : preview.placements()) {
            int x = left + (int) (placement.position().x() * scale);
            int y = top + (int) (placement.position().y() * scale);
            drawEntity(placement.prefabName(), x, y, scale);
            if (Math.max(Math.abs(mouseX - x), Math.abs(mouseY - y)) <= Math.max(3, 0.7 * scale)) {
                hoveredName = placement.prefabName();
            }
        }
        hud.text(area.x(), getCaptionTop(), preview.caption(), theme.colors().text());
        hud.rightAligned(
                area.getRight(), getCaptionTop(), hoveredName, theme.colors().accent());
        drawLegend(listLegendItems(preview), preview.placements().isEmpty() ? hud : hud.withHalfZoom());
    }

    private int getCaptionTop() {
        return area.getBottom() - LEGEND_HEIGHT - theme.getRowHeight();
    }

    /// Draws the entity `prefabName` centred on the pixel (`x`, `y`).
    private void drawEntity(String prefabName, int x, int y, double pixelsPerCell) {
        DrawList drawList = hud.getDrawList();
        Optional<Sprite> sprite = findSprite(prefabName, pixelsPerCell);
        if (sprite.isPresent()) {
            drawCentredSprite(sprite.get(), x, y, Math.max(1, (int) pixelsPerCell / ICON_SIZE));
        } else {
            int side = (int) Math.max(1, Math.round(0.6 * pixelsPerCell));
            drawList.rectangle(x - side / 2, y - side / 2, side, side, ENTITY_COLOR);
        }
    }

    private Optional<Sprite> findSprite(String prefabName, double pixelsPerCell) {
        return pixelsPerCell < MIN_SPRITE_SCALE ? Optional.empty() : spriteFinder.apply(prefabName);
    }

    private void drawCentredSprite(Sprite sprite, int x, int y, int zoom) {
        hud.getDrawList()
                .sprite(
                        sprite,
                        x + zoom * (sprite.originX() - sprite.image().getWidth() / 2),
                        y + zoom * (sprite.originY() - sprite.image().getHeight() / 2),
                        Style.PLAIN.withZoom(zoom));
    }

    private List<LegendItem> listLegendItems(LevelPreview preview) {
        List<LegendItem> items = new ArrayList<>();
        preview.legend().forEach(entry -> items.add(new LegendItem(entry.label(), entry.color(), Optional.empty())));
        Map<String, Integer> countsByPrefab = new TreeMap<>();
        preview.placements()
                .forEach(placement ->
                        countsByPrefab.merge(placement.prefabName().toLowerCase(Locale.ROOT), 1, Integer::sum));
        countsByPrefab.forEach((name, count) ->
                items.add(new LegendItem(name + " " + count, ENTITY_COLOR, findSprite(name, preview.pixelsPerCell()))));
        return items;
    }

    /// Draws `items` in wrapped rows at the zoom of `legendHud`, and counts those that do not fit.
    private void drawLegend(List<LegendItem> items, Hud legendHud) {
        int zoom = legendHud.getZoom();
        int left = area.x() * hud.getZoom() / zoom;
        int right = area.getRight() * hud.getZoom() / zoom;
        int bottom = area.getBottom() * hud.getZoom() / zoom;
        int glyphHeight = legendHud.getFont().getGlyphHeight();
        int iconSize = items.stream().anyMatch(item -> item.sprite.isPresent()) ? ICON_SIZE : glyphHeight;
        int rowHeight = Math.max(iconSize, glyphHeight) + 2;
        int x = left;
        int y = (area.getBottom() - LEGEND_HEIGHT) * hud.getZoom() / zoom;
        for (int i = 0; i < items.size(); i++) {
            LegendItem item = items.get(i);
            int width = iconSize + 2 + legendHud.getFont().measureWidth(item.label);
            String overflowText = "+" + (items.size() - i) + " more";
            boolean isLastRow = y + 2 * rowHeight > bottom;
            if (isLastRow && x + width + legendHud.getFont().measureWidth(overflowText) + 8 > right) {
                legendHud.text(x, y + (iconSize - glyphHeight) / 2, overflowText, Palette.SECONDARY_TEXT);
                return;
            }
            if (x + width > right) {
                x = left;
                y += rowHeight;
            }
            drawIcon(item, legendHud, new Area(x, y, iconSize, iconSize));
            legendHud.text(
                    x + iconSize + 2,
                    y + (iconSize - glyphHeight) / 2,
                    item.label,
                    theme.colors().text());
            x += width + 8;
        }
    }

    private void drawIcon(LegendItem item, Hud legendHud, Area iconArea) {
        int zoom = legendHud.getZoom();
        if (item.sprite.isPresent()) {
            legendHud.drawClipped(
                    iconArea,
                    () -> drawCentredSprite(
                            item.sprite.get(),
                            (iconArea.x() + iconArea.width() / 2) * zoom,
                            (iconArea.y() + iconArea.height() / 2) * zoom,
                            zoom));
        } else {
            Area swatch = iconArea.withInset(iconArea.width() / 6);
            legendHud.fillRectangle(swatch, Palette.GREY);
            legendHud.fillRectangle(swatch.withInset(1), item.color);
        }
    }
}
