package bench;

import java.util.List;
import karst.ecs.Entity;
import karst.ecs.Store;
import karst.ecs.World;
import karst.ecs.WorldStorage;

/// Implements the ECS benchmarks with the API that games use: deferred commands, stores and queries.
final class KarstEcsAdapter implements EcsBenchmarks.EcsAdapter {
    record Position(float x, float y) {}

    record Velocity(float x, float y) {}

    record Tag(int value) {}

    record Name(String text) {}

    private final WorldStorage storage = new WorldStorage();
    private final World world = new World(storage);
    private final Store<Position> positions;
    private final Store<Velocity> velocities;
    private final Store<Tag> tags;
    /// Entity handles are stored as integers, as they are in component columns and in Artemis.
    private final int[] indices;

    private final int[] generations;

    KarstEcsAdapter(int entityCount) {
        List.of(Position.class, Velocity.class, Tag.class, Name.class).forEach(storage::declareComponent);
        positions = world.store(Position.class);
        velocities = world.store(Velocity.class);
        tags = world.store(Tag.class);
        indices = new int[entityCount];
        generations = new int[entityCount];
        polluteTypeProfiles();
    }

    /// Runs the shared ECS code with several component types and callbacks, so that its call sites are megamorphic as
    /// in a real game.
    private static void polluteTypeProfiles() {
        WorldStorage scratchStorage = new WorldStorage();
        World scratchWorld = new World(scratchStorage);
        List.of(Position.class, Velocity.class, Tag.class, Name.class).forEach(scratchStorage::declareComponent);
        int[] counters = new int[3];
        for (int i = 0; i < 20_000; i++) {
            Entity entity =
                    scratchWorld.commands().spawn(new Position(i, 0), new Velocity(0, i), new Tag(i), new Name("n"));
            scratchStorage.applyPendingChanges();
            scratchWorld.query(Tag.class).forEachIndex(_ -> counters[0]++);
            scratchWorld.query(Name.class).forEachIndex(_ -> counters[1]++);
            scratchWorld.query(Position.class).without(Name.class).forEachIndex(_ -> counters[2]++);
            for (Entity matched : scratchWorld.query(Tag.class, Name.class)) {
                scratchWorld.update(
                        matched,
                        Tag.class,
                        tag -> new Tag(tag.value()
                                + scratchWorld.get(matched, Name.class).text().length()));
                scratchWorld.remove(matched, Velocity.class);
            }
            scratchWorld.commands().despawn(entity);
        }
    }

    @Override
    public void spawnEntity(int entityNumber, boolean moving) {
        Entity entity = world.commands().spawn();
        positions.set(entity, new Position(entityNumber, 0));
        if (moving) {
            velocities.set(entity, new Velocity(1, entityNumber % 5));
        }
        indices[entityNumber] = entity.index();
        generations[entityNumber] = entity.generation();
    }

    @Override
    public void despawnEntity(int entityNumber) {
        world.commands().despawn(getEntity(entityNumber));
    }

    @Override
    public void endTick() {
        storage.applyPendingChanges();
    }

    @Override
    public void moveByColumns() {
        float[] x = positions.column("x", float[].class);
        float[] y = positions.column("y", float[].class);
        float[] dx = velocities.column("x", float[].class);
        float[] dy = velocities.column("y", float[].class);
        world.query(Position.class, Velocity.class).forEachIndex(i -> {
            x[i] += dx[i];
            y[i] += dy[i];
        });
    }

    @Override
    public void moveByRecords() {
        Store<Position> positionStore = world.store(Position.class);
        Store<Velocity> velocityStore = world.store(Velocity.class);
        world.query(Position.class, Velocity.class).forEach(entity -> {
            Position position = positionStore.get(entity);
            Velocity velocity = velocityStore.get(entity);
            positionStore.replace(entity, new Position(position.x() + velocity.x(), position.y() + velocity.y()));
        });
    }

    @Override
    public void setTagged(int entityNumber, boolean tagged) {
        if (tagged) {
            tags.set(getEntity(entityNumber), new Tag(entityNumber));
        } else {
            tags.remove(getEntity(entityNumber));
        }
    }

    @Override
    public int[] computeOutput() {
        int[] output = new int[3 * indices.length + 1];
        for (int entityNumber = 0; entityNumber < indices.length; entityNumber++) {
            output[3 * entityNumber] =
                    (int) positions.get(getEntity(entityNumber)).x();
            output[3 * entityNumber + 1] =
                    (int) positions.get(getEntity(entityNumber)).y();
            output[3 * entityNumber + 2] = tags.has(getEntity(entityNumber)) ? 1 : 0;
        }
        output[output.length - 1] = world.query(Position.class).count();
        return output;
    }

    private Entity getEntity(int entityNumber) {
        return new Entity(indices[entityNumber], generations[entityNumber]);
    }
}
