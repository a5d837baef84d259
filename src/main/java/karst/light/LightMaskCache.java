package karst.light;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.grid.BitGrid;
import karst.jobs.JobQueue;
import karst.jobs.ParallelLoop;
import karst.math.Box;
import karst.sweep.SpatialHashGrid;
import org.jspecify.annotations.Nullable;

/// Caches each light's mask between frames, and rasterizes only the masks whose shape or occluders changed.
final class LightMaskCache {
    /// The masks that the last call of [#getMasks] rasterized.
    final List<LightMask> staleMasks = new ArrayList<>();

    private final ParallelLoop loop;
    private final LightMaskRasterizer[] rasterizers;
    private final Deque<LightMask> freeMasks = new ArrayDeque<>();
    private final SpatialHashGrid occluderGrid = new SpatialHashGrid();
    private final SpatialHashGrid.QueryResult queryResult = new SpatialHashGrid.QueryResult();
    private Map<LightShape, LightMask> cachedMasks = new HashMap<>();

    LightMaskCache(JobQueue jobQueue) {
        loop = new ParallelLoop(jobQueue, this::rasterizeStaleMask);
        rasterizers = new LightMaskRasterizer[loop.getThreadCount()];
        Arrays.setAll(rasterizers, _ -> new LightMaskRasterizer());
    }

    /// Returns an up-to-date mask for each of `lights`, in the same order.
    List<LightMask> getMasks(List<Light> lights, @Nullable BitGrid floor, List<Box> occluders) {
        occluderGrid.clear();
        for (int i = 0; i < occluders.size(); i++) {
            occluderGrid.addBox(
                    i,
                    occluders.get(i).left(),
                    occluders.get(i).top(),
                    occluders.get(i).right(),
                    occluders.get(i).bottom());
        }
        staleMasks.clear();
        Map<LightShape, LightMask> usedMasks = new HashMap<>(2 * lights.size());
        List<LightMask> masks = new ArrayList<>(lights.size());
        for (Light light : lights) {
            masks.add(
                    usedMasks.computeIfAbsent(LightShape.of(light, 1), shape -> acquireMask(shape, floor, occluders)));
        }
        freeMasks.clear();
        freeMasks.addAll(cachedMasks.values());
        cachedMasks = usedMasks;
        loop.runIterations(staleMasks.size());
        return masks;
    }

    private LightMask acquireMask(LightShape shape, @Nullable BitGrid floor, List<Box> occluders) {
        LightMask cachedMask = cachedMasks.remove(shape);
        LightMask mask = cachedMask != null ? cachedMask : freeMasks.isEmpty() ? new LightMask() : freeMasks.pop();
        if (mask.updateInputs(shape, floor, findOccludersInRange(shape, occluders))) {
            staleMasks.add(mask);
        }
        return mask;
    }

    private List<Box> findOccludersInRange(LightShape shape, List<Box> occluders) {
        queryResult.count = 0;
        occluderGrid.findOverlaps(
                shape.x() - shape.radius(),
                shape.y() - shape.radius(),
                shape.x() + shape.radius(),
                shape.y() + shape.radius(),
                queryResult);
        return queryResult.count == 0
                ? List.of()
                : Arrays.stream(queryResult.ids, 0, queryResult.count)
                        .sorted()
                        .mapToObj(occluders::get)
                        .toList();
    }

    private void rasterizeStaleMask(int index, int threadIndex) {
        rasterizers[threadIndex].rasterizeMask(staleMasks.get(index));
    }
}
