package karst.physics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import karst.WorldFixture;
import karst.cave.Cave;
import karst.cave.CaveOptions;
import karst.ecs.Entity;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.grid.Metric;
import karst.grid.Pathfinder;
import karst.grid.Terrain;
import karst.level.Level;
import karst.level.Position;
import karst.math.Dice;
import karst.math.Seed;
import karst.math.Vec2;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/// Tests steps, slides and tile claims together with collision detection.
class WalkerTest {
    private static final Collider BOX_COLLIDER = new Collider("thing", Vec2.ZERO, new Vec2(0.45, 0.45));

    private final WorldFixture fixture = new WorldFixture(Collisions.block("thing", "thing"));

    @Property(seed = "1", tries = 20)
    void walkerFollowsPlannedPathWithoutRockContacts(@ForAll long seed, @ForAll Metric metric) {
        Cave cave = Cave.generate(
                Seed.of(seed), 1, CaveOptions.DEFAULT.withSize(40, 30).withPasses(1));
        WorldFixture caveFixture = new WorldFixture(Physics::plugin);
        caveFixture.world.setResource(Level.drawn("Cave", String.join("\n", cave.rows())));
        Entity walker = caveFixture.spawnEntity(
                Position.centreOf(cave.entrance()), Walker.ofTile(cave.entrance()), BOX_COLLIDER);

        for (Direction direction : new Pathfinder(new Terrain(cave.floor(), metric))
                .find(cave.entrance(), cave.exit())
                .orElseThrow()
                .steps()) {
            assertThat(new Walkers(caveFixture.world).step(walker, direction, 5))
                    .isTrue();
            caveFixture.runTicks(
                    direction.isDiagonal() ? 7 : 5,
                    () -> assertThat(caveFixture.world.resource(Contacts.class).all())
                            .isEmpty());
            assertThat(caveFixture.world.get(walker, Walker.class).isStanding()).isTrue();
        }
        assertThat(caveFixture.world.get(walker, Position.class)).isEqualTo(Position.centreOf(cave.exit()));
    }

    @Test
    void shovedWalkerSlidesAndSettlesOnFreeTile() {
        fixture.world.setResource(Level.drawn("Lane", ".........."));
        Entity shoved = spawnWalker(0, 0);
        Entity standing = spawnWalker(7, 0);

        new Walkers(fixture.world).shove(shoved, new Vec2(32, 0));
        fixture.runTicks(60);
        assertThat(fixture.world.get(shoved, Position.class)).isEqualTo(new Position(3.5, 0.5));

        new Walkers(fixture.world).shove(shoved, new Vec2(1000, 0));
        fixture.runTicks(60);
        assertThat(List.of(shoved, standing))
                .map(entity -> fixture.world.get(entity, Walker.class))
                .containsExactly(Walker.ofTile(new Cell(6, 0)), Walker.ofTile(new Cell(7, 0)));
    }

    @Test
    void walkerPushesBodyAndCancelsStepWhenBlocked() {
        fixture.world.setResource(Level.drawn("Lane", "....."));
        Entity walker = spawnWalker(0, 0);
        Entity boulder = fixture.spawnEntity(new Position(1.5, 0.5), new Body(5, 60), BOX_COLLIDER);
        for (int i = 0; i < 6; i++) {
            new Walkers(fixture.world).step(walker, Direction.EAST, 8);
            fixture.runTicks(40);
        }

        assertThat(fixture.world.get(boulder, Position.class).x()).isGreaterThan(4.5);
        assertThat(fixture.world.get(walker, Walker.class)).isEqualTo(Walker.ofTile(new Cell(3, 0)));
        assertThat(fixture.world.get(walker, Position.class)).isEqualTo(new Position(3.5, 0.5));
    }

    @Property(seed = "2", tries = 60)
    void shovedWalkersNeverShareTileOrDeadlock(@ForAll long seed) {
        WalkerTest testInstance = new WalkerTest();
        testInstance.fixture.world.setResource(Level.drawn("Corridor", "...#####...\n...........\n...#####..."));
        List<Entity> entities = IntStream.range(0, 11)
                .mapToObj(x -> testInstance.spawnWalker(x, 1))
                .toList();
        Dice rng = new Dice(seed);
        testInstance.fixture.runTicks(300, () -> {
            Walkers walkers = new Walkers(testInstance.fixture.world);
            for (Entity entity : entities) {
                if (rng.rollPercent(3)) {
                    walkers.shove(
                            entity, rng.pickElement(Direction.COMPASS).vector().times(rng.below(60)));
                } else if (testInstance.fixture.world.get(entity, Walker.class).isStanding()) {
                    walkers.step(entity, rng.pickElement(Direction.COMPASS), rng.between(1, 9));
                }
            }
            assertThat(entities)
                    .map(walkers::tileOf)
                    .doesNotHaveDuplicates()
                    .allMatch(testInstance.fixture.world.resource(BitGrid.class)::isOpen);
        });
        testInstance.fixture.runTicks(120);

        assertThat(entities).allSatisfy(entity -> {
            Walker walker = testInstance.fixture.world.get(entity, Walker.class);
            assertThat(walker.isStanding()).isTrue();
            assertThat(testInstance.fixture.world.get(entity, Position.class))
                    .isEqualTo(Position.centreOf(walker.tile()));
        });
    }

    private Entity spawnWalker(int x, int y) {
        return fixture.spawnEntity(
                Position.centreOf(new Cell(x, y)), Walker.ofTile(new Cell(x, y)), new Body(1, 10), BOX_COLLIDER);
    }
}
