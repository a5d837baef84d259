package karst.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import karst.app.Hidden;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.level.Level;
import karst.level.Position;
import karst.math.Box;
import karst.math.Vec2;
import karst.sweep.SpatialHashGrid;
import karst.sweep.TimeOfImpact;
import org.jspecify.annotations.Nullable;

/// A spatial index of the colliders of some groups at one moment, for area queries and ray casts. One instance can
/// answer many queries.
public final class Space {
    /// Gives a ray a small width, so that it cannot graze a corner that blocks sight and steps.
    private static final double RAY_HALF_WIDTH = 10 * TimeOfImpact.TOLERANCE;

    /// The first intersection of a ray.
    /// @param entity the entity that was hit, or [Entity#NONE] for rock
    /// @param fraction the position of `point` along the ray, from 0 to 1
    public record Hit(Entity entity, Vec2 point, Vec2 normal, double fraction) {}

    private final @Nullable BitGrid floor;
    private final List<Entity> entities = new ArrayList<>();
    private final List<Box> boxes = new ArrayList<>();
    private final SpatialHashGrid grid = new SpatialHashGrid();
    private final SpatialHashGrid.QueryResult queryResults = new SpatialHashGrid.QueryResult();

    /// Indexes the colliders of `groups` in `world`, including paused entities and excluding hidden ones. Rays stop at
    /// rock if `groups` contains [Collider#ROCK].
    public Space(WorldView world, String... groups) {
        List<String> includedGroups = List.of(groups);
        floor = includedGroups.contains(Collider.ROCK) ? Level.findFloorGrid(world) : null;

        world.queryAll(Collider.class, Position.class).without(Hidden.class).forEach(entity -> {
            Collider collider = world.get(entity, Collider.class);
            if (includedGroups.contains(collider.group())) {
                Box box = collider.at(world.get(entity, Position.class));
                grid.addBox(entities.size(), box.left(), box.top(), box.right(), box.bottom());
                entities.add(entity);
                boxes.add(box);
            }
        });
    }

    /// Returns the entities whose AABBs overlap `area`, in order of entity index.
    public List<Entity> within(Box area) {
        return Arrays.stream(findOverlappingIds(area)).mapToObj(entities::get).toList();
    }

    /// Returns the side length of the index's buckets, in tiles.
    public double getBucketSize() {
        findOverlappingIds(new Box(0, 0, 0, 0));
        return grid.getBucketSize();
    }

    /// Returns the first hit on the segment from `from` to `to`, skipping `ignoredEntity`, such as the shooter.
    public Optional<Hit> cast(Vec2 from, Vec2 to, Entity ignoredEntity) {
        Vec2 displacement = to.minus(from);
        TimeOfImpact impact = new TimeOfImpact();
        Hit nearestHit = null;
        if (floor != null
                && (impact.overlapsRock(floor, from.x(), from.y(), RAY_HALF_WIDTH, RAY_HALF_WIDTH)
                        || impact.sweepAgainstRock(
                                floor,
                                from.x(),
                                from.y(),
                                RAY_HALF_WIDTH,
                                RAY_HALF_WIDTH,
                                displacement.x(),
                                displacement.y(),
                                1))) {
            nearestHit = createHit(Entity.NONE, from, displacement, impact);
        }
        Vec2 halfDisplacement = displacement.times(nearestHit == null ? 0.5 : nearestHit.fraction / 2);
        for (int id : findOverlappingIds(Box.around(
                from.plus(halfDisplacement),
                new Vec2(
                        Math.abs(halfDisplacement.x()) + RAY_HALF_WIDTH,
                        Math.abs(halfDisplacement.y()) + RAY_HALF_WIDTH)))) {
            Box box = boxes.get(id);
            Vec2 relativeOrigin = from.minus(box.centre());
            if (!entities.get(id).equals(ignoredEntity)
                    && impact.sweepAgainstBox(
                            relativeOrigin.x(),
                            relativeOrigin.y(),
                            box.width() / 2 + RAY_HALF_WIDTH,
                            box.height() / 2 + RAY_HALF_WIDTH,
                            displacement.x(),
                            displacement.y(),
                            1)
                    && (nearestHit == null || impact.getTime() < nearestHit.fraction)) {
                nearestHit = createHit(entities.get(id), from, displacement, impact);
            }
        }
        return Optional.ofNullable(nearestHit);
    }

    private int[] findOverlappingIds(Box area) {
        queryResults.count = 0;
        grid.findOverlaps(area.left(), area.top(), area.right(), area.bottom(), queryResults);
        Arrays.sort(queryResults.ids, 0, queryResults.count);
        return Arrays.copyOf(queryResults.ids, queryResults.count);
    }

    private static Hit createHit(Entity entity, Vec2 from, Vec2 displacement, TimeOfImpact impact) {
        return new Hit(entity, from.plus(displacement.times(impact.getTime())), impact.getNormal(), impact.getTime());
    }
}
