package karst.debug;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Table;
import karst.level.Position;
import karst.ui.TextWrapper;
import karst.view.Area;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.Palette;

/// Shows every component field of the entity that was clicked last.
final class EntityInspector {
    private static final int LINE_LENGTH = 40;
    private static final double SELECTION_RADIUS = 1;

    private Entity selected = Entity.NONE;

    /// Selects the nearest entity within [#SELECTION_RADIUS] tiles of `position`, or clears the selection if there is
    /// none.
    void selectNearest(WorldView world, Position position) {
        selected = Entity.NONE;
        double minDistance = SELECTION_RADIUS;
        for (Entity entity : world.query(Position.class)) {
            double distance = world.get(entity, Position.class)
                    .vector()
                    .minus(position.vector())
                    .length();
            if (distance < minDistance) {
                minDistance = distance;
                selected = entity;
            }
        }
    }

    List<String> formatLines(WorldView world) {
        if (!world.isAlive(selected)) {
            return List.of();
        }
        List<String> lines =
                new ArrayList<>(List.of("Entity " + selected.index() + ", generation " + selected.generation()));
        for (Table table : world.createSnapshot().tables()) {
            if (table.kind() == Table.Kind.COMPONENT && table.rows().get(selected.index())) {
                lines.add(table.name());
                List<String> fields = new ArrayList<>();
                for (Column column : table.columns()) {
                    fields.add(column.getName() + "=" + formatValue(column.getPlainValue(selected.index())));
                }
                if (!fields.isEmpty()) {
                    TextWrapper.wrapText(String.join(" ", fields), LINE_LENGTH - 1)
                            .forEach(line -> lines.add(" " + line));
                }
            }
        }
        return lines;
    }

    void drawPanel(WorldView world, Frame frame, Hud hud) {
        List<String> lines = formatLines(world);
        if (lines.isEmpty()) {
            return;
        }
        if (world.has(selected, Position.class)) {
            frame.drawRing(frame.placeOf(selected), 0.7, 0.06, Palette.GOLD);
        }
        int left = hud.width() - LINE_LENGTH * hud.getFont().getGlyphWidth() - 6;
        hud.fillRectangle(
                new Area(
                        left - 2,
                        4,
                        LINE_LENGTH * hud.getFont().getGlyphWidth() + 4,
                        lines.size() * hud.getFont().getGlyphHeight() + 4),
                DebugOverlay.BACKGROUND_COLOR);
        for (int i = 0; i < lines.size(); i++) {
            hud.text(
                    left,
                    6 + i * hud.getFont().getGlyphHeight(),
                    lines.get(i),
                    lines.get(i).startsWith(" ") ? Palette.TEXT : Palette.GOLD);
        }
    }

    static String formatValue(Object value) {
        return value instanceof Double number && Double.isFinite(number)
                ? BigDecimal.valueOf(number)
                        .round(new MathContext(5))
                        .stripTrailingZeros()
                        .toPlainString()
                : value.toString();
    }
}
