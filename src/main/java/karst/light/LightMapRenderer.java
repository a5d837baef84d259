package karst.light;

import java.util.Arrays;
import java.util.List;
import karst.grid.BitGrid;
import karst.jobs.JobQueue;
import karst.jobs.ParallelLoop;
import karst.math.Box;
import karst.raster.DrawList;
import karst.view.Viewport;
import org.jspecify.annotations.Nullable;

/// Computes the light map of a viewport in parallel and multiplies it into a draw list. It does not depend on a world.
public final class LightMapRenderer {
    /// Every band scans all lights and reads a part of each mask, so there are only enough bands to balance the
    /// threads.
    private static final int BANDS_PER_THREAD = 4;

    private static final int MIN_BAND_ROWS = 8;

    final LightMaskCache maskCache;

    private final ParallelLoop loop;
    private final LightAccumulator[] accumulators;
    private final WallLightPass wallLightPass = new WallLightPass();
    private SampleGrid grid = SampleGrid.EMPTY;
    private Scene scene = new Scene(0, List.of(), List.of(), null, null);
    private List<LightMask> masks = List.of();
    private int bandRowCount;

    /// The inputs of the light map.
    /// @param ambient the `0xRRGGBB` ambient light
    /// @param lights the light sources
    /// @param occluders the boxes that cast shadows
    /// @param floor the grid whose closed cells cast shadows, or null for none
    /// @param walkable the walkable cells, or null for none; one that casts a shadow, such as a closed door, is lit
    ///     in full and not only at its edges
    /// @param fog the fog to apply, or null for none
    public record Scene(
            int ambient,
            List<Light> lights,
            List<Box> occluders,
            @Nullable BitGrid floor,
            @Nullable BitGrid walkable,
            @Nullable Fog fog) {
        /// Creates a scene in which every closed cell of `floor` is lit as rock.
        public Scene(int ambient, List<Light> lights, List<Box> occluders, @Nullable BitGrid floor, @Nullable Fog fog) {
            this(ambient, lights, occluders, floor, null, fog);
        }
    }

    /// Creates a renderer that runs on the threads of `jobQueue`.
    public LightMapRenderer(JobQueue jobQueue) {
        maskCache = new LightMaskCache(jobQueue);
        loop = new ParallelLoop(jobQueue, this::accumulateBand);
        accumulators = new LightAccumulator[loop.getThreadCount()];
        Arrays.setAll(accumulators, _ -> new LightAccumulator());
    }

    /// Adds the light map of `nextScene` in `viewport` to `drawList`. The list references this renderer's sample
    /// buffer, so render it before the next call.
    public void drawScene(Scene nextScene, Viewport viewport, DrawList drawList) {
        scene = nextScene;
        grid = grid.fitToViewport(viewport);
        masks = maskCache.getMasks(scene.lights, scene.floor, scene.occluders);
        int rowCount = grid.lightMap().getRowCount();
        bandRowCount = Math.max(MIN_BAND_ROWS, Math.ceilDiv(rowCount, BANDS_PER_THREAD * loop.getThreadCount()));
        loop.runIterations(Math.ceilDiv(rowCount, bandRowCount));
        if (scene.floor != null) {
            wallLightPass.lightWalls(grid, scene.floor, scene.walkable);
        }
        drawList.light(
                grid.lightMap(),
                viewport.screenX((grid.left() + 0.5) / LightMask.SAMPLES_PER_TILE),
                viewport.screenY((grid.top() + 0.5) / LightMask.SAMPLES_PER_TILE));
    }

    private void accumulateBand(int bandIndex, int threadIndex) {
        int firstRow = bandIndex * bandRowCount;
        int rowCount = Math.min(bandRowCount, grid.lightMap().getRowCount() - firstRow);
        accumulators[threadIndex].accumulateBand(grid, firstRow, rowCount, scene.ambient, scene.lights, masks);
        for (int row = firstRow; row < firstRow + rowCount && scene.fog != null; row++) {
            scene.fog.applyToRow(grid, row);
        }
    }
}
