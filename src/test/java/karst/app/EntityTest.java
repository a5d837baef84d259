package karst.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import karst.WorldFixture;
import karst.ecs.Entity;
import org.junit.jupiter.api.Test;

class EntityTest {
    record Age(int ticks) {}

    private static final EntityState BURNING = new EntityState("burning");
    private static final EntityState WET = new EntityState("wet");

    @Test
    void queriesExcludePausedDuringTicksAndHiddenAlways() {
        WorldFixture fixture = new WorldFixture(app -> app.components(Age.class)
                .system(
                        Phase.REACT,
                        tick -> tick.query(Age.class)
                                .forEach(entity -> tick.update(entity, Age.class, age -> new Age(age.ticks + 1)))));
        List<Entity> entities = new ArrayList<>();
        for (Activity activity : Activity.values()) {
            entities.add(fixture.spawnEntity(new Age(0), new Hidden()));
            fixture.world.setActivity(entities.getLast(), activity);
        }
        fixture.runTicks(3);

        assertThat(entities)
                .map(entity -> fixture.world.get(entity, Age.class).ticks)
                .containsExactly(3, 0, 0);
        assertThat(fixture.simulation.world().query(Age.class)).containsExactly(entities.get(0), entities.get(1));
        assertThat(fixture.world.query(Age.class, Hidden.class)).containsExactly(entities.get(2));
        assertThat(fixture.world.queryAll(Age.class)).containsExactlyElementsOf(entities);
    }

    @Test
    void exitingStateDespawnsHiddenEntities() {
        State cave = new State("cave");
        WorldFixture fixture = new WorldFixture(app -> app.onStartUp(tick -> tick.enter(cave)));
        Entity hidden = fixture.spawnEntity(cave, new Hidden());
        fixture.world.exit(cave);

        assertThat(fixture.runTicks(1).world.isAlive(hidden)).isFalse();
    }

    @Test
    void reactionsRunOncePerEntityStateTransition() {
        List<String> log = new ArrayList<>();
        WorldFixture fixture = new WorldFixture(app -> app.onEnter(BURNING, (_, _) -> log.add("lit"))
                .onExit(BURNING, (_, _) -> log.add("out"))
                .onEnter(WET, (tick, entity) -> tick.exit(entity, BURNING)));
        Entity torch = fixture.spawnEntity();

        fixture.world.exit(torch, BURNING);
        fixture.world.enter(torch, BURNING);
        fixture.world.enter(torch, BURNING);
        fixture.world.enter(torch, WET);
        fixture.world.enter(Entity.NONE, BURNING);

        assertThat(log).containsExactly("lit", "out");
        assertThat(EntityStates.of(fixture.world, torch).all()).containsExactly(WET);
    }
}
