package karst.internal.tools.lab;

import java.util.List;
import karst.generator.LevelLayout;

/// The measurable properties of a layout. Each `key` is the name that `generate --format json` prints.
enum LayoutMetric {
    FLOOR_SHARE("floorShare"),
    REGION_COUNT("regions"),
    CARVED_CELL_COUNT("carved"),
    PATH_LENGTH("pathLength"),
    ROOM_COUNT("rooms"),
    DOOR_COUNT("doors"),
    ENTRANCE_X("entrance.x"),
    ENTRANCE_Y("entrance.y"),
    EXIT_X("exit.x"),
    EXIT_Y("exit.y");

    final String key;

    LayoutMetric(String key) {
        this.key = key;
    }

    double measureLayout(LevelLayout layout) {
        return switch (this) {
            case FLOOR_SHARE -> layout.floor().getOpenFraction();
            case REGION_COUNT -> layout.regionCount();
            case CARVED_CELL_COUNT -> layout.carvedCellCount();
            case PATH_LENGTH -> layout.pathLength();
            case ROOM_COUNT -> layout.rooms().size();
            case DOOR_COUNT -> layout.doors().size();
            case ENTRANCE_X -> layout.entrance().x();
            case ENTRANCE_Y -> layout.entrance().y();
            case EXIT_X -> layout.exit().x();
            case EXIT_Y -> layout.exit().y();
        };
    }

    /// Returns two short, human-readable lines with the main metrics of `layout`.
    static List<String> formatSummary(LevelLayout layout) {
        return List.of(
                "floor " + Math.round(100 * FLOOR_SHARE.measureLayout(layout)) + "%  path " + layout.pathLength(),
                layout.rooms().isEmpty() && layout.doors().isEmpty()
                        ? "regions " + layout.regionCount() + "  carved " + layout.carvedCellCount()
                        : "rooms " + layout.rooms().size() + "  doors "
                                + layout.doors().size());
    }
}
