package karst.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import karst.WorldFixture;
import karst.app.Activity;
import karst.app.App;
import karst.ecs.Entity;
import karst.grid.BitGrid;
import karst.grid.GridFixtures;
import karst.grid.LineOfSight;
import karst.grid.TextMap;
import karst.level.Level;
import karst.level.Position;
import karst.math.Box;
import karst.math.Vec2;
import karst.sweep.SpatialHashGrid;
import org.junit.jupiter.api.Test;

/// Tests contact tracking, contact handlers and spatial queries.
class ContactTest {
    private final List<String> contactLog = new ArrayList<>();

    @Test
    void reportsAllContactPhasesToBothSides() {
        WorldFixture fixture =
                new WorldFixture(createLoggingPlugin("hero", "gem").andThen(createLoggingPlugin("gem", "hero")));
        spawnBody(fixture, "gem", 2, 0);
        spawnBody(fixture, "hero", 0, 48);
        fixture.runTicks(6);

        assertThat(contactLog)
                .containsExactly(
                        "2 START hero -1.0",
                        "2 START gem 1.0",
                        "3 CONTINUE hero -1.0",
                        "3 CONTINUE gem 1.0",
                        "4 CONTINUE hero 1.0",
                        "4 CONTINUE gem -1.0",
                        "5 END hero 1.0",
                        "5 END gem -1.0");
    }

    @Test
    void ordersContactsByTimeOfImpact() {
        WorldFixture fixture = new WorldFixture(Collisions.report("shot", "target"));
        List<Entity> targets = List.of(
                spawnBody(fixture, "target", 9, 0),
                spawnBody(fixture, "target", 3, 0),
                spawnBody(fixture, "target", 5, 0));
        Entity shot = spawnBody(fixture, "shot", 0, 960);

        Contacts contacts = fixture.runTicks(1).world.resource(Contacts.class);

        assertThat(contacts.of(shot))
                .extracting(Contact::other)
                .containsExactly(targets.get(1), targets.get(2), targets.get(0));
        assertThat(contacts.of(shot)).extracting(Contact::time).containsExactly(0.125, 0.25, 0.5);
        assertThat(contacts.of(targets.get(0)))
                .containsExactly(contacts.of(shot).get(2).swapSides());
    }

    @Test
    void despawnSuppressesLaterContactsAndEndsExistingContact() {
        List<Entity> collectors = new ArrayList<>();
        WorldFixture fixture = new WorldFixture(createLoggingPlugin("hero", "gem")
                .andThen(Collisions.onStart("hero", "gem", (tick, contact) -> {
                    collectors.add(contact.self());
                    tick.commands().despawn(contact.other());
                })));
        spawnBody(fixture, "hero", -3, 180);
        Entity nearer = spawnBody(fixture, "hero", 2, -180);
        spawnBody(fixture, "gem", 0, 0);
        fixture.runTicks(4);

        assertThat(collectors).containsExactly(nearer);
        assertThat(contactLog).containsExactly("1 START hero 1.0", "2 END hero 1.0");
    }

    @Test
    void sameGroupContactNotifiesBothSidesAndIsSuspendedWhilePaused() {
        WorldFixture fixture = new WorldFixture(createLoggingPlugin("ball", "ball"));
        List<Entity> balls = List.of(spawnBody(fixture, "ball", 0, 0), spawnBody(fixture, "ball", 0.5, 0));
        fixture.runTicks(1);
        balls.forEach(ball -> fixture.world.setActivity(ball, Activity.PAUSED));
        fixture.runTicks(3);
        balls.forEach(ball -> fixture.world.setActivity(ball, Activity.ACTIVE));
        fixture.runTicks(1);

        assertThat(contactLog)
                .containsExactly(
                        "1 START ball -1.0", "1 START ball 1.0", "5 CONTINUE ball -1.0", "5 CONTINUE ball 1.0");
    }

    @Test
    void narrowPhaseTestImplementsOneWayWall() {
        WorldFixture fixture = new WorldFixture(Collisions.block(
                "ball", "wall", (_, approach) -> approach.normal().x() > 0));
        fixture.spawnEntity(new Position(0, 0), new Collider("wall", new Vec2(5, 0), new Vec2(0.5, 0.5)));
        Entity passingBall = spawnBody(fixture, "ball", 0, 10);
        Entity blockedBall = spawnBody(fixture, "ball", 10, -10);
        fixture.runTicks(60);

        assertThat(fixture.world.get(passingBall, Position.class).x()).isCloseTo(10, within(1e-9));
        assertThat(fixture.world.get(blockedBall, Position.class).x()).isCloseTo(6, within(1e-9));
    }

    @Test
    void rockBlocksUnlessGroupReportsIt() {
        WorldFixture fixture = new WorldFixture(Collisions.report("ghost", Collider.ROCK)
                .andThen(createLoggingPlugin("ghost", Collider.ROCK))
                .andThen(createLoggingPlugin("ball", Collider.ROCK)));
        fixture.world.setResource(Level.drawn("Wall", "..#......."));
        fixture.spawnEntity(
                new Position(0.5, 0.5), new Body(1, 0).withVelocity(new Vec2(90, 0)), createCollider("ghost"));
        fixture.spawnEntity(
                new Position(0.5, 0.5), new Body(1, 0).withVelocity(new Vec2(90, 0)), createCollider("ball"));
        fixture.runTicks(4);

        assertThat(contactLog)
                .containsExactly(
                        "1 START ghost -1.0",
                        "1 START ball -1.0",
                        "2 END ball -1.0",
                        "2 CONTINUE ghost 0.0",
                        "3 END ghost 0.0");
        assertThatThrownBy(() -> new WorldFixture(Collisions.block("a", "b").andThen(Collisions.report("b", "a"))))
                .hasMessageContaining("Duplicate interaction between the groups 'b' and 'a'");
    }

    @Test
    void rayCastsAndAreaQueriesFilterByGroup() {
        WorldFixture fixture = new WorldFixture(Physics::plugin);
        fixture.world.setResource(Level.drawn("Wall", "......#..."));
        List<Entity> entities = List.of(0.5, 2.5, 4.5, 8.5).stream()
                .map(x -> fixture.spawnEntity(new Position(x, 0.5), createCollider(x == 2.5 ? "other" : "target")))
                .toList();
        Space space = new Space(fixture.world, "target", Collider.ROCK);

        Space.Hit hit = space.cast(new Vec2(0.5, 0.5), new Vec2(9, 0.5), entities.get(0))
                .orElseThrow();
        assertThat(hit)
                .extracting(Space.Hit::entity, Space.Hit::normal)
                .containsExactly(entities.get(2), new Vec2(-1, 0));
        assertThat(hit.point().x()).isCloseTo(4, within(1e-5));
        assertThat(space.cast(new Vec2(5.5, 0.5), new Vec2(9, 0.5), Entity.NONE)
                        .orElseThrow()
                        .entity())
                .isEqualTo(Entity.NONE);
        assertThat(space.cast(new Vec2(1.5, 0.5), new Vec2(3.5, 0.5), Entity.NONE))
                .isEmpty();
        assertThat(space.within(new Box(0, 0, 8, 1))).containsExactly(entities.get(0), entities.get(2));
    }

    @Test
    void rayCastMatchesLineOfSight() {
        WorldFixture fixture = new WorldFixture(Physics::plugin);
        BitGrid floor = GridFixtures.createRandomGrid(1, 16, 14, 85);
        fixture.world.setResource(Level.drawn("Pillars", String.join("\n", TextMap.formatRows(floor))));
        Space space = new Space(fixture.world, Collider.ROCK);
        for (int a = 0; a < floor.countOpen(); a++) {
            for (int b = 0; b < floor.countOpen(); b++) {
                assertThat(space.cast(
                                        Position.centreOf(floor.findNthOpen(a)).vector(),
                                        Position.centreOf(floor.findNthOpen(b)).vector(),
                                        Entity.NONE)
                                .isEmpty())
                        .isEqualTo(LineOfSight.isClear(floor, floor.findNthOpen(a), floor.findNthOpen(b)));
            }
        }
    }

    private Consumer<App> createLoggingPlugin(String selfGroup, String otherGroup) {
        return app -> List.of(Contact.Phase.values())
                .forEach(phase -> app.add(Collisions.on(
                        phase,
                        selfGroup,
                        otherGroup,
                        (tick, contact) -> contactLog.add(tick.number() + " " + phase + " " + contact.selfGroup() + " "
                                + contact.normal().x()))));
    }

    private static Entity spawnBody(WorldFixture fixture, String group, double x, double speed) {
        return fixture.spawnEntity(
                new Position(x, 0), new Body(1, 0).withVelocity(new Vec2(speed, 0)), createCollider(group));
    }

    private static Collider createCollider(String group) {
        return new Collider(group, Vec2.ZERO, new Vec2(0.5, 0.5));
    }

    @Test
    void emptyBucketGridReturnsNoResults() {
        SpatialHashGrid.QueryResult results = new SpatialHashGrid.QueryResult();
        new SpatialHashGrid().findOverlaps(0, 0, 1, 1, results);
        assertThat(results.count).isZero();
    }
}
