package karst.physics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import karst.app.Hidden;
import karst.app.Paused;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.Query;
import karst.ecs.Store;
import karst.ecs.WorldView;
import karst.level.Level;
import karst.level.Position;
import karst.math.Vec2;
import karst.sweep.Meeting;
import karst.sweep.Sweep;

/// Performs the movement of one tick: it collects the requested displacements, runs one shared sweep, and applies the
/// results.
final class MovementStep {
    /// Arrays that are reused between ticks only to avoid allocation.
    static final class ScratchBuffers {
        /// The requested x and y displacement for each entity index. Consuming an entry resets it to 0.
        private double[] requestedDisplacements = new double[128];

        /// The entity index and generation for each box index.
        private int[] boxOwners = new int[128];
    }

    private final Tick tick;
    private final InteractionRegistry interactions;
    private final Sweep sweep;
    private final ScratchBuffers scratch;
    private final Store<Position> positions;
    private final Store<Body> bodies;
    private final Store<Collider> colliders;
    private final Store<Walker> walkers;
    private int boxCount;

    MovementStep(Tick tick, Physics physics) {
        this.tick = tick;
        interactions = physics.interactions;
        sweep = physics.sweep;
        scratch = physics.scratch;
        positions = tick.store(Position.class);
        bodies = tick.store(Body.class);
        colliders = tick.store(Collider.class);
        walkers = tick.store(Walker.class);
    }

    void moveEntities() {
        integrateBodies();
        tick.query(Walker.class, Position.class).forEach(entity -> {
            if (walkers.get(entity).isStepping()) {
                setRequestedDisplacement(entity, walkers.get(entity).computeNextDisplacement(positions.get(entity)));
            }
        });
        sweep.begin(Level.findFloorGrid(tick));
        addBoxes();
        tick.query(Body.class, Position.class).without(Collider.class).forEach(this::moveWithoutCollision);
        tick.query(Walker.class, Position.class)
                .without(Collider.class)
                .without(Body.class)
                .forEach(this::moveWithoutCollision);

        List<Meeting> collisions = sweep.run(interactions.pairings, this::selectResponse);
        List<Contact> contacts = new ArrayList<>(collisions.size());
        ImpulseSolver impulseSolver = new ImpulseSolver(tick);
        for (Meeting collision : collisions) {
            contacts.add(createContact(collision));
            if (collision.blocked()) {
                impulseSolver.resolveContact(contacts.getLast());
            }
        }
        WalkerStepResolver stepResolver = new WalkerStepResolver(tick);
        for (int boxIndex = 0; boxIndex < boxCount; boxIndex++) {
            applySweepResult(boxIndex, stepResolver);
        }
        tick.query(Walker.class, Position.class).forEach(stepResolver::updateWalker);
        ContactTracker.updateContacts(tick, contacts, interactions);
    }

    /// Updates the velocity of each body and requests a displacement from the mean of its old and new velocity, which
    /// is exact under constant acceleration.
    private void integrateBodies() {
        double seconds = tick.getDeltaSeconds();
        Store<Forces> forces = tick.store(Forces.class);
        tick.query(Body.class, Position.class).forEach(entity -> {
            Body body = bodies.get(entity);
            if (Walker.isKinematic(walkers, entity)) {
                bodies.replace(entity, new Body(body.mass(), body.drag()));
            } else if (forces.has(entity)) {
                applyVelocity(entity, body, VelocityIntegrator.integrateVelocity(body, forces.get(entity), seconds));
            } else {
                applyVelocity(entity, body, VelocityIntegrator.integrateVelocity(body, seconds));
            }
        });
    }

    private void applyVelocity(Entity entity, Body body, Vec2 velocity) {
        Body updatedBody = new Body(body.mass(), body.drag(), velocity, Vec2.ZERO);
        bodies.replace(entity, updatedBody);
        setRequestedDisplacement(
                entity, body.velocity().plus(updatedBody.velocity()).times(tick.getDeltaSeconds() / 2));
    }

    private void setRequestedDisplacement(Entity entity, Vec2 displacement) {
        if (2 * entity.index() >= scratch.requestedDisplacements.length) {
            scratch.requestedDisplacements = Arrays.copyOf(scratch.requestedDisplacements, 4 * entity.index());
        }
        scratch.requestedDisplacements[2 * entity.index()] = displacement.x();
        scratch.requestedDisplacements[2 * entity.index() + 1] = displacement.y();
    }

    private Vec2 consumeRequestedDisplacement(Entity entity) {
        int offset = 2 * entity.index();
        boolean inBounds = offset < scratch.requestedDisplacements.length;
        Vec2 displacement = new Vec2(
                inBounds ? scratch.requestedDisplacements[offset] : 0,
                inBounds ? scratch.requestedDisplacements[offset + 1] : 0);
        setRequestedDisplacement(entity, Vec2.ZERO);
        return displacement;
    }

    /// Adds the colliders to the sweep. A paused collider is omitted if no active collider can reach it, so a large
    /// level costs little more than a small one.
    private void addBoxes() {
        Query colliderQuery = tick.queryAll(Collider.class, Position.class).without(Hidden.class);
        if (tick.queryAll(Collider.class, Paused.class).count() == 0) {
            colliderQuery.forEach(this::addBox);
            return;
        }
        ActiveArea area = new ActiveArea(positions, colliders);
        tick.query(Collider.class, Position.class).forEachIndex(index -> {
            boolean hasDisplacement = 2 * index < scratch.requestedDisplacements.length;
            area.includeCollider(
                    index,
                    hasDisplacement
                            ? Math.abs(scratch.requestedDisplacements[2 * index])
                                    + Math.abs(scratch.requestedDisplacements[2 * index + 1])
                            : 0);
        });
        colliderQuery.forEach(entity -> {
            if (area.overlapsCollider(entity.index())) {
                addBox(entity);
            }
        });
    }

    private void addBox(Entity entity) {
        Collider collider = colliders.get(entity);
        InteractionRegistry.Group group = interactions.getGroup(collider.group());
        sweep.add(
                group.id(),
                positions.get(entity).vector().plus(collider.offset()),
                collider.extents(),
                consumeRequestedDisplacement(entity),
                group.rockResponse());
        if (2 * boxCount == scratch.boxOwners.length) {
            scratch.boxOwners = Arrays.copyOf(scratch.boxOwners, 4 * boxCount);
        }
        scratch.boxOwners[2 * boxCount] = entity.index();
        scratch.boxOwners[2 * boxCount++ + 1] = entity.generation();
    }

    private void moveWithoutCollision(Entity entity) {
        positions.replace(
                entity, Position.of(positions.get(entity).vector().plus(consumeRequestedDisplacement(entity))));
    }

    private void applySweepResult(int boxIndex, WalkerStepResolver stepResolver) {
        Entity entity = getBoxOwner(boxIndex);
        Vec2 from = positions.get(entity).vector();
        if (sweep.wasBlocked(boxIndex)) {
            Vec2 to = sweep.end(boxIndex).minus(colliders.get(entity).offset());
            positions.replace(entity, Position.of(to));
            if (walkers.has(entity)) {
                stepResolver.recordBlockedMove(entity, to.minus(from));
            }
        } else {
            positions.replace(entity, Position.of(from.plus(sweep.getVelocity(boxIndex))));
        }
    }

    /// Returns the response to a collision between two boxes. Two kinematic walkers never block each other, because
    /// their tile claims keep them apart.
    private Sweep.Response selectResponse(int pairingIndex, int boxIndex, int otherBoxIndex, double time, Vec2 normal) {
        InteractionRegistry.Interaction interaction = interactions.colliderInteractions.get(pairingIndex);
        BiPredicate<WorldView, Approach> narrowPhaseTest = interaction.narrowPhaseTest();
        if (narrowPhaseTest != null
                && !narrowPhaseTest.test(tick, createApproach(boxIndex, otherBoxIndex, time, normal))) {
            return Sweep.Response.IGNORE;
        }
        boolean bothKinematic = Walker.isKinematic(walkers, getBoxOwner(boxIndex))
                && Walker.isKinematic(walkers, getBoxOwner(otherBoxIndex));
        return interaction.blocks() && !bothKinematic ? Sweep.Response.BLOCK : Sweep.Response.REPORT;
    }

    private Approach createApproach(int boxIndex, int otherBoxIndex, double time, Vec2 normal) {
        Vec2 displacement = sweep.getVelocity(boxIndex)
                .minus(sweep.getVelocity(otherBoxIndex))
                .times(1 - time);
        return new Approach(
                getBoxOwner(boxIndex),
                getBoxOwner(otherBoxIndex),
                sweep.getBounds(boxIndex, time),
                sweep.getBounds(otherBoxIndex, time),
                normal,
                displacement);
    }

    private Contact createContact(Meeting collision) {
        Entity self = getBoxOwner(collision.box());
        boolean isRock = collision.other() == Meeting.ROCK;
        Entity other = isRock ? Entity.NONE : getBoxOwner(collision.other());
        return new Contact(
                self,
                other,
                colliders.get(self).group(),
                isRock ? Collider.ROCK : colliders.get(other).group(),
                Contact.Phase.START,
                collision.time(),
                collision.normal());
    }

    private Entity getBoxOwner(int boxIndex) {
        return new Entity(scratch.boxOwners[2 * boxIndex], scratch.boxOwners[2 * boxIndex + 1]);
    }
}
