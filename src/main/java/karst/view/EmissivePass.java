package karst.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import karst.level.Position;
import karst.raster.Blend;
import karst.raster.DrawList;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.sweep.SpatialHashGrid;

/// Redraws the emissive pixels of sprites above the lighting, except where sprites drawn later occlude them.
final class EmissivePass {
    private record DrawnSprite(Sprite sprite, Position position, int x, int y, Style style) {
        Area getBounds() {
            return new Area(
                    (int) sprite.getLeft(x, style),
                    (int) sprite.getTop(y, style),
                    sprite.image().getWidth() * style.zoom(),
                    sprite.image().getHeight() * style.zoom());
        }
    }

    private final List<DrawnSprite> drawnSprites = new ArrayList<>();

    void recordSprite(Sprite sprite, Position position, int x, int y, Style style) {
        if (style.blend() == Blend.OVER && (sprite.emissive() != null || !drawnSprites.isEmpty())) {
            drawnSprites.add(new DrawnSprite(sprite, position, x, y, style));
        }
    }

    void drawAndClear(DrawList drawList, ToIntFunction<Position> opacity) {
        SpatialHashGrid grid = new SpatialHashGrid();
        SpatialHashGrid.QueryResult overlapping = new SpatialHashGrid.QueryResult();
        for (int i = 0; i < drawnSprites.size(); i++) {
            Area bounds = drawnSprites.get(i).getBounds();
            grid.addBox(i, bounds.x(), bounds.y(), bounds.getRight(), bounds.getBottom());
        }
        for (int i = 0; i < drawnSprites.size(); i++) {
            DrawnSprite current = drawnSprites.get(i);
            Sprite emissiveSprite = current.sprite.emissive();
            int alpha = emissiveSprite == null ? 0 : opacity.applyAsInt(current.position);
            if (emissiveSprite != null && alpha > 0) {
                Area bounds = current.getBounds();
                overlapping.count = 0;
                grid.findOverlaps(bounds.x(), bounds.y(), bounds.getRight(), bounds.getBottom(), overlapping);
                drawList.pushClip(bounds.x(), bounds.y(), bounds.width(), bounds.height());
                drawList.pushLayer(alpha);
                drawList.sprite(emissiveSprite, current.x, current.y, current.style);
                eraseOccluders(drawList, i, overlapping);
                drawList.popLayer();
                drawList.popClip();
            }
        }
        drawnSprites.clear();
    }

    private void eraseOccluders(DrawList drawList, int spriteIndex, SpatialHashGrid.QueryResult overlapping) {
        for (int i = 0; i < overlapping.count; i++) {
            if (overlapping.ids[i] > spriteIndex) {
                DrawnSprite occluder = drawnSprites.get(overlapping.ids[i]);
                drawList.sprite(occluder.sprite, occluder.x, occluder.y, occluder.style.withBlend(Blend.ERASE));
            }
        }
    }
}
