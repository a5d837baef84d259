package karst.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import karst.WorldFixture;
import karst.app.Activity;
import karst.ecs.Entity;
import karst.level.Level;
import karst.level.Position;
import karst.math.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests the integration of forces, friction and collisions between bodies.
class BodyTest {
    private static final Position ORIGIN = new Position(0, 0);
    private static final Collider BOX_COLLIDER = new Collider("box", Vec2.ZERO, new Vec2(0.5, 0.5));

    private final WorldFixture fixture = new WorldFixture(Collisions.block("box", "box"));

    @Test
    void terminalSpeedEqualsForceOverDrag() {
        Entity body = fixture.spawnEntity(ORIGIN, new Body(2, 0.5));
        fixture.runTicks(6000, () -> applyForce(body, 30, 0));

        assertThat(getVelocity(body).x()).isCloseTo(60, within(1e-6));
    }

    @Test
    void constantAccelerationIsExactAndGravityIgnoresMass() {
        Entity light = fixture.spawnEntity(ORIGIN, new Body(1, 0), createForces(Force.Kind.GRAVITY, 0, 10));
        Entity heavy = fixture.spawnEntity(ORIGIN, new Body(500, 0), createForces(Force.Kind.GRAVITY, 0, 10));
        fixture.runTicks(180);

        assertThat(List.of(light, heavy))
                .allSatisfy(body -> assertThat(getPosition(body).y()).isCloseTo(10 * 3 * 3 / 2.0, within(1e-9)));
    }

    @Test
    void forcesAccumulateWithinTickAndAreThenCleared() {
        Entity body = fixture.spawnEntity(ORIGIN, new Body(1, 0));
        applyForce(body, 60, 0);
        applyForce(body, 0, 60);
        fixture.runTicks(5);
        assertThat(getVelocity(body)).isEqualTo(new Vec2(1, 1));

        fixture.world.update(body, Body.class, previous -> previous.kicked(new Vec2(-3, 0)));
        assertThat(getVelocity(body)).isEqualTo(new Vec2(-2, 1));
    }

    @ParameterizedTest
    @CsvSource({"1e-12, 1e12", "1e-12, 0", "1e12, 1e-9", "1e12, 1e12", "0.001, 1000", "1, 121", "1, 0"})
    void integrationIsStableForExtremeMassAndDrag(double mass, double drag) {
        Entity body = fixture.spawnEntity(ORIGIN, new Body(mass, drag), createForces(Force.Kind.PUSH, 1, 0));
        List<Double> speeds = new ArrayList<>();
        fixture.runTicks(200, () -> speeds.add(getVelocity(body).x()));

        double maxSpeed = Math.min(1 / drag, Body.MAX_SPEED) * (1 + 1e-12);
        for (int i = 1; i < speeds.size(); i++) {
            assertThat(speeds.get(i)).isBetween(speeds.get(i - 1) * (1 - 1e-12), maxSpeed);
        }
        assertThatThrownBy(() -> new Body(0, drag)).hasMessageContaining("mass");
    }

    @Test
    void clampsPositionAtMaxCoordinate() {
        Entity body = fixture.spawnEntity(
                new Position(1e9 - 1, 0), new Body(1, 0).withVelocity(new Vec2(1e300, 0)), BOX_COLLIDER);

        assertThat(fixture.runTicks(3).world.get(body, Position.class).x()).isEqualTo(1e9);
    }

    @Test
    void currentAppliesUntilRemovedByName() {
        Entity body = fixture.spawnEntity(ORIGIN, new Body(1, 9));
        Forces.set(fixture.world, body, new Force("river", Force.Kind.CURRENT, new Vec2(1, 0)));
        Forces.set(fixture.world, body, new Force("river", Force.Kind.CURRENT, new Vec2(3, 0)));
        assertThat(fixture.runTicks(300).world.get(body, Body.class).velocity().x())
                .isCloseTo(3, within(1e-9));

        Forces.remove(fixture.world, body, "river");
        assertThat(fixture.runTicks(300).world.get(body, Body.class).velocity().x())
                .isCloseTo(0, within(1e-9));
    }

    @Test
    void staticFrictionHoldsAndKineticFrictionNeverReversesVelocity() {
        Entity crate = fixture.spawnEntity(ORIGIN, new Body(1, 0), createFriction(10, 6));
        fixture.runTicks(60, () -> applyForce(crate, 6, 7.9));
        assertThat(getPosition(crate)).isEqualTo(ORIGIN);

        fixture.runTicks(60, () -> applyForce(crate, 12, 0));
        assertThat(getVelocity(crate).x()).isCloseTo(6, within(1e-9));
        fixture.runTicks(600);
        assertThat(getVelocity(crate)).isEqualTo(Vec2.ZERO);
        assertThat(getPosition(crate).x()).isCloseTo(6, within(1e-9));
    }

    @Test
    void collisionConservesMomentum() {
        Entity ball = fixture.spawnEntity(ORIGIN, new Body(1, 0).withVelocity(new Vec2(8, 1)), BOX_COLLIDER);
        Entity heavy = fixture.spawnEntity(new Position(2, 0), new Body(3, 0), BOX_COLLIDER);
        fixture.runTicks(15);

        assertThat(List.of(getVelocity(ball), getVelocity(heavy))).containsExactly(new Vec2(2, 1), new Vec2(2, 0));
    }

    @ParameterizedTest
    @CsvSource({"9, false", "12, true"})
    void pushMovesBodyOnlyAboveStaticFriction(double force, boolean expectsMovement) {
        Entity pusher = fixture.spawnEntity(new Position(-1, 0), new Body(1, 0), BOX_COLLIDER);
        Entity crate = fixture.spawnEntity(ORIGIN, new Body(2, 0), BOX_COLLIDER, createFriction(10, 6));
        fixture.runTicks(120, () -> applyForce(pusher, force, 0));

        assertThat(getPosition(crate).x()).isCloseTo(expectsMovement ? 4 : 0, within(expectsMovement ? 0.3 : 0));
        assertThat(getPosition(crate).x() - getPosition(pusher).x()).isCloseTo(1, within(0.01));
    }

    @Test
    void stackedBodiesComeToRest() {
        fixture.world.setResource(Level.drawn("Shaft", ".\n".repeat(8)));
        List<Entity> stack = List.of(5.0, 0.5, 3.0).stream()
                .map(y -> fixture.spawnEntity(
                        new Position(0.5, y), new Body(y, 0), BOX_COLLIDER, createForces(Force.Kind.GRAVITY, 0, 50)))
                .toList();
        fixture.runTicks(200);

        assertThat(stack)
                .allSatisfy(box -> assertThat(getVelocity(box).length()).isZero());
        assertThat(getPosition(stack.get(1)).y()).isCloseTo(5.5, within(1e-6));
    }

    @Test
    void pausedBodyIsStaticAndHiddenBodyIsIgnored() {
        Entity ball = fixture.spawnEntity(ORIGIN, new Body(1, 0).withVelocity(new Vec2(9, 0)), BOX_COLLIDER);
        Entity hidden =
                fixture.spawnEntity(new Position(2, 0), new Body(1, 0).withVelocity(new Vec2(0, 1)), BOX_COLLIDER);
        Entity paused =
                fixture.spawnEntity(new Position(5, 0), new Body(1, 0).withVelocity(new Vec2(0, 1)), BOX_COLLIDER);
        fixture.world.setActivity(hidden, Activity.HIDDEN);
        fixture.world.setActivity(paused, Activity.PAUSED);
        fixture.runTicks(60);

        assertThat(getPosition(ball).x()).isCloseTo(4, within(1e-9));
        assertThat(List.of(getPosition(hidden), getPosition(paused)))
                .containsExactly(new Position(2, 0), new Position(5, 0));
        assertThat(getVelocity(paused)).isEqualTo(new Vec2(0, 1));
    }

    private void applyForce(Entity body, double x, double y) {
        fixture.world.update(body, Body.class, previous -> previous.pushed(new Vec2(x, y)));
    }

    private Vec2 getVelocity(Entity body) {
        return fixture.world.get(body, Body.class).velocity();
    }

    private Position getPosition(Entity body) {
        return fixture.world.get(body, Position.class);
    }

    private static Forces createForces(Force.Kind kind, double x, double y) {
        return new Forces(List.of(new Force("one", kind, new Vec2(x, y))));
    }

    private static Forces createFriction(double staticFriction, double kineticFriction) {
        return new Forces(List.of(
                new Force("grip", Force.Kind.STATIC_FRICTION, new Vec2(staticFriction, staticFriction)),
                new Force("scrape", Force.Kind.KINETIC_FRICTION, new Vec2(kineticFriction, kineticFriction))));
    }
}
