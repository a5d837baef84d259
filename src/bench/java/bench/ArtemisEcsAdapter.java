package bench;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;

/// Implements the ECS benchmarks with Artemis's fastest API: archetypes, mappers and an explicit loop over one
/// subscription.
public final class ArtemisEcsAdapter implements EcsBenchmarks.EcsAdapter {
    /// The position component.
    public static final class Position extends Component {
        float x;
        float y;
    }

    /// The velocity component.
    public static final class Velocity extends Component {
        float x;
        float y;
    }

    /// The component that the add and remove benchmark toggles.
    public static final class Tag extends Component {
        int value;
    }

    private final World world;
    private final ComponentMapper<Position> positions;
    private final ComponentMapper<Velocity> velocities;
    private final ComponentMapper<Tag> tags;
    private final Archetype staticArchetype;
    private final Archetype movingArchetype;
    private final EntitySubscription movingEntities;
    private final int[] entities;

    ArtemisEcsAdapter(int entityCount) {
        world = new World(new WorldConfiguration().expectedEntityCount(entityCount));
        positions = world.getMapper(Position.class);
        velocities = world.getMapper(Velocity.class);
        tags = world.getMapper(Tag.class);
        staticArchetype = new ArchetypeBuilder().add(Position.class).build(world);
        movingArchetype =
                new ArchetypeBuilder(staticArchetype).add(Velocity.class).build(world);
        movingEntities = world.getAspectSubscriptionManager().get(Aspect.all(Position.class, Velocity.class));
        entities = new int[entityCount];
    }

    @Override
    public void spawnEntity(int entityNumber, boolean moving) {
        int entity = world.create(moving ? movingArchetype : staticArchetype);
        positions.get(entity).x = entityNumber;
        if (moving) {
            Velocity velocity = velocities.get(entity);
            velocity.x = 1;
            velocity.y = entityNumber % 5;
        }
        entities[entityNumber] = entity;
    }

    @Override
    public void despawnEntity(int entityNumber) {
        world.delete(entities[entityNumber]);
    }

    @Override
    public void endTick() {
        world.process();
    }

    @Override
    public void moveByColumns() {
        moveByRecords();
    }

    @Override
    public void moveByRecords() {
        IntBag entityIds = movingEntities.getEntities();
        int[] ids = entityIds.getData();
        for (int i = 0, size = entityIds.size(); i < size; i++) {
            Position position = positions.get(ids[i]);
            Velocity velocity = velocities.get(ids[i]);
            position.x += velocity.x;
            position.y += velocity.y;
        }
    }

    @Override
    public void setTagged(int entityNumber, boolean tagged) {
        if (tagged) {
            tags.create(entities[entityNumber]).value = entityNumber;
        } else {
            tags.remove(entities[entityNumber]);
        }
    }

    @Override
    public int[] computeOutput() {
        int[] output = new int[3 * entities.length + 1];
        for (int entityNumber = 0; entityNumber < entities.length; entityNumber++) {
            output[3 * entityNumber] = (int) positions.get(entities[entityNumber]).x;
            output[3 * entityNumber + 1] = (int) positions.get(entities[entityNumber]).y;
            boolean tagged = tags.has(entities[entityNumber]) && tags.get(entities[entityNumber]).value == entityNumber;
            output[3 * entityNumber + 2] = tagged ? 1 : 0;
        }
        output[output.length - 1] = world.getAspectSubscriptionManager()
                .get(Aspect.all(Position.class))
                .getEntities()
                .size();
        return output;
    }
}
