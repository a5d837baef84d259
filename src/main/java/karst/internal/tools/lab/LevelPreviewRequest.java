package karst.internal.tools.lab;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import karst.dungeon.Dungeon;
import karst.dungeon.LevelMetrics;
import karst.dungeon.Placement;
import karst.generator.CaveGenerator;
import karst.generator.GeneratorSettings;
import karst.generator.LayoutTrace;
import karst.generator.LevelLayout;
import karst.grid.BitGrid;
import karst.grid.ConnectedComponents;
import karst.grid.Size;
import karst.grid.TextMap;
import karst.level.Ground;
import karst.level.Level;
import karst.math.Seed;

/// The parameters of the preview that the lab displays.
///
/// @param step the step of the generation to display, up to [#getFinalStep]
/// @param furnishings the content with which the final step is furnished, or empty to display the layout
/// @param maxImageSize the size in pixels that the image must fit
record LevelPreviewRequest(
        Seed seed,
        int depth,
        GeneratorSettings settings,
        int step,
        Set<Overlay> overlays,
        Optional<Furnishings> furnishings,
        Size maxImageSize) {
    /// The features that the preview can highlight.
    enum Overlay {
        ROOMS,
        REGIONS,
        TUNNELS,
        PATH
    }

    /// Returns the step at which a level of `settings` is finished. Step 0 is the random fill of a cave, which has one
    /// more step for each pass, or the floor plan of any other generator.
    static int getFinalStep(GeneratorSettings settings) {
        return settings.generator() instanceof CaveGenerator
                ? settings.parameters().getValue(CaveGenerator.PASSES) + 1
                : 1;
    }

    /// Renders an image that fits `maxImageSize`, with an integer number of pixels per cell if possible.
    LevelPreview renderPreview() {
        return step < getFinalStep(settings)
                ? renderFloorPlan()
                : furnishings.map(this::renderFurnishedLevel).orElseGet(this::renderLayout);
    }

    private LevelPreview renderFloorPlan() {
        boolean isCave = settings.generator() instanceof CaveGenerator;
        BitGrid floor = new GeneratorSettings(
                        settings.generator(),
                        settings.size(),
                        isCave ? settings.parameters().withValue(CaveGenerator.PASSES, step) : settings.parameters(),
                        List.of())
                .generateRawFloor(seed, depth);
        LevelPreviewRenderer renderer = new LevelPreviewRenderer(floor);
        if (overlays.contains(Overlay.REGIONS)) {
            renderer.colorRegions(floor);
        }
        return createPreview(
                renderer,
                (isCave ? "After " + step + " of " + (getFinalStep(settings) - 1) + " passes" : "Before connecting")
                        + ":  floor " + Math.round(100 * floor.getOpenFraction()) + "%  regions "
                        + new ConnectedComponents(floor).getComponentCount(),
                List.of());
    }

    private LevelPreview renderLayout() {
        LayoutTrace trace = settings.traceLayout(seed, depth);
        LevelLayout layout = trace.layout();
        LevelPreviewRenderer renderer = new LevelPreviewRenderer(layout.floor());
        colorStructure(renderer, trace);
        if (overlays.contains(Overlay.TUNNELS)) {
            renderer.colorTunnels(trace.unconnectedFloor());
        }
        if (overlays.contains(Overlay.ROOMS)) {
            renderer.colorDoors(layout.doors());
        }
        if (overlays.contains(Overlay.PATH)) {
            renderer.markPath(trace.path());
        }
        renderer.markEntranceAndExit(layout.entrance(), layout.exit());
        return createPreview(renderer, String.join("  ", LayoutMetric.formatSummary(layout)), List.of());
    }

    private LevelPreview renderFurnishedLevel(Furnishings content) {
        LayoutTrace trace = settings.traceLayout(seed, depth);
        LevelLayout layout = trace.layout();
        Dungeon dungeon = content.getDungeon();
        FurnishedLevel furnished = new FurnishedLevel(dungeon.furnishLayout(layout, seed, depth), layout, dungeon);
        Level level = furnished.definition().level();
        LevelPreviewRenderer renderer = new LevelPreviewRenderer(BitGrid.of(level.rows(), TextMap.ROCK));
        colorStructure(renderer, trace);
        if (overlays.contains(Overlay.TUNNELS)) {
            renderer.colorCarvedCells(trace.unconnectedFloor());
        }
        renderer.colorVaultWalls(layout.floor());
        if (overlays.contains(Overlay.ROOMS)) {
            renderer.colorEmptyDoorways(layout.doors().stream()
                    .filter(door -> level.getSymbol(door.x(), door.y()) == TextMap.FLOOR)
                    .toList());
        }
        for (Ground ground : level.grounds()) {
            long cellCount = furnished.countCells(ground);
            if (cellCount > 0) {
                renderer.colorSymbol(
                        level.rows(),
                        ground.symbol().charAt(0),
                        ground.name() + " " + cellCount,
                        ground.isDoor() ? LevelPreviewRenderer.DOOR_COLOR : content.getTerrainColor(ground));
            }
        }
        if (overlays.contains(Overlay.PATH)) {
            renderer.markPath(LevelMetrics.findPath(furnished.definition(), dungeon));
        }
        renderer.markEntranceAndExit(level.entrance(), level.exit());
        LevelMetrics metrics = furnished.measureLevel();
        List<Placement> placements = furnished.definition().placements();
        return createPreview(
                renderer,
                "floor " + Math.round(100 * metrics.floorShare()) + "%  "
                        + (metrics.pathLength().isPresent()
                                ? "path " + metrics.pathLength().getAsInt()
                                : "no exit")
                        + (layout.rooms().isEmpty()
                                ? ""
                                : "  rooms " + layout.rooms().size())
                        + "  carved " + metrics.carvedCellCount() + "  entities " + placements.size(),
                placements);
    }

    private void colorStructure(LevelPreviewRenderer renderer, LayoutTrace trace) {
        if (overlays.contains(Overlay.ROOMS)) {
            renderer.colorRooms(trace.layout().rooms());
        }
        if (overlays.contains(Overlay.REGIONS)) {
            renderer.colorRegions(trace.unconnectedFloor());
        }
    }

    private LevelPreview createPreview(LevelPreviewRenderer renderer, String caption, List<Placement> placements) {
        double scale = LevelPreviewRenderer.roundScale(Math.min(
                (double) maxImageSize.width() / settings.size().width(),
                (double) maxImageSize.height() / settings.size().height()));
        return new LevelPreview(renderer.renderImage(scale), scale, caption, renderer.getLegend(), placements);
    }
}
