package bench;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.app.Phase;
import karst.app.RunOptions;
import karst.app.Simulation;
import karst.app.Tick;
import karst.ecs.Store;
import karst.files.Content;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.level.Position;
import karst.math.Seed;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Collider;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.physics.Contacts;
import karst.sweep.Meeting;
import karst.sweep.Sweep;
import karst.sweep.TimeOfImpact;
import org.dyn4j.collision.CollisionPair;
import org.dyn4j.collision.broadphase.AABBProducer;
import org.dyn4j.collision.broadphase.DynamicAABBTree;
import org.dyn4j.collision.broadphase.StaticValueAABBExpansionMethod;
import org.dyn4j.geometry.AABB;

/// Compares the detection of all contacts among moving boxes in one tick with dyn4j's dynamic AABB tree.
final class ContactBenchmarks {
    /// The AABB expansion in tiles. It was the fastest of 0.2, 0.4, 0.8, 1.2 and 2.
    private static final double DYN4J_AABB_MARGIN = 0.4;

    private ContactBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                createRow("contacts-1k", 1000),
                createRow("contacts-10k", 10_000),
                new BenchmarkRow(
                        "contacts-tick-10k",
                        "dyn4j",
                        2,
                        createMeasurement(10_000, ContactBenchmarks::createSimulationDetector),
                        createMeasurement(10_000, ContactBenchmarks::createDyn4jDetector),
                        BenchmarkRow.OutputMatcher.EXACT));
    }

    private static BenchmarkRow createRow(String name, int boxCount) {
        return new BenchmarkRow(
                name,
                "dyn4j",
                15,
                createMeasurement(boxCount, ContactBenchmarks::createSweepDetector),
                createMeasurement(boxCount, ContactBenchmarks::createDyn4jDetector),
                BenchmarkRow.OutputMatcher.EXACT);
    }

    /// Creates a measurement whose output is the sorted pairs of boxes that are in contact in tick 100.
    private static Measurement createMeasurement(
            int boxCount, Function<MovingBoxes, Supplier<List<Meeting>>> detectorFactory) {
        return new JmhMeasurement(() -> {
            MovingBoxes boxes = new MovingBoxes(boxCount);
            Supplier<List<Meeting>> detector = detectorFactory.apply(boxes);
            Supplier<List<Meeting>> tick = () -> {
                boxes.advanceTick();
                return detector.get();
            };
            return new IndexedWorkload(_ -> tick.get(), () -> {
                return Stream.generate(tick).skip(99).findFirst().orElseThrow().stream()
                        .mapToInt(contact -> Math.min(contact.box(), contact.other()) * boxCount
                                + Math.max(contact.box(), contact.other()))
                        .sorted()
                        .toArray();
            });
        });
    }

    private static Supplier<List<Meeting>> createSweepDetector(MovingBoxes boxes) {
        Sweep sweep = new Sweep();
        List<Sweep.Pairing> pairings = List.of(new Sweep.Pairing(0, 0));
        return () -> {
            sweep.begin(null);
            for (int i = 0; i < boxes.count; i++) {
                sweep.add(
                        0,
                        new Vec2(boxes.x[i], boxes.y[i]),
                        new Vec2(boxes.halfSize[i], boxes.halfSize[i]),
                        new Vec2(boxes.dx[i], boxes.dy[i]),
                        Sweep.Response.IGNORE);
            }
            return sweep.run(pairings, (_, _, _, _, _) -> Sweep.Response.REPORT);
        };
    }

    /// Detects contacts as a game does: by running a full tick of entities with bodies and colliders, including forces
    /// and contact phases.
    private static Supplier<List<Meeting>> createSimulationDetector(MovingBoxes boxes) {
        Consumer<Tick> spawnSystem = tick -> IntStream.range(0, boxes.count)
                .forEach(i -> tick.commands()
                        .spawn(
                                new Position(0, 0),
                                new Body(1, 0),
                                new Collider("box", Vec2.ZERO, new Vec2(boxes.halfSize[i], boxes.halfSize[i]))));
        Consumer<Tick> movementSystem = tick -> {
            Store<Position> positions = tick.store(Position.class);
            Store<Body> bodies = tick.store(Body.class);
            tick.query(Body.class).forEach(entity -> {
                int i = entity.index();
                positions.replace(entity, new Position(boxes.x[i], boxes.y[i]));
                bodies.replace(entity, new Body(1, 0, new Vec2(60 * boxes.dx[i], 60 * boxes.dy[i]), Vec2.ZERO));
            });
        };
        Simulation simulation = Simulation.start(
                app -> app.add(Collisions.report("box", "box"))
                        .onStartUp(spawnSystem)
                        .system(Phase.DECIDE, movementSystem),
                new RunOptions(Seed.of(1)),
                Content.createDefault(),
                new Jobs(0));
        return () -> {
            simulation.tick(Input.NONE);
            return simulation.world().resource(Contacts.class).all().stream()
                    .filter(contact -> contact.phase() != Contact.Phase.END)
                    .map(contact -> new Meeting(
                            contact.self().index(),
                            contact.other().index(),
                            0,
                            contact.time(),
                            contact.normal(),
                            false))
                    .toList();
        };
    }

    /// Detects contacts with dyn4j's broad phase and Karst's narrow phase, because dyn4j has no swept AABB test. It
    /// does not sort contacts by time.
    private static Supplier<List<Meeting>> createDyn4jDetector(MovingBoxes boxes) {
        DynamicAABBTree<Integer> tree = new DynamicAABBTree<>(
                (a, b) -> !a.equals(b),
                new SweptBoundsProducer(boxes),
                new StaticValueAABBExpansionMethod<>(DYN4J_AABB_MARGIN),
                boxes.count);
        tree.setUpdateTrackingEnabled(false);
        IntStream.range(0, boxes.count).forEach(tree::add);
        TimeOfImpact impact = new TimeOfImpact();
        return () -> {
            tree.update();
            List<Meeting> contacts = new ArrayList<>();
            for (Iterator<CollisionPair<Integer>> pairs = tree.detectIterator(true); pairs.hasNext(); ) {
                CollisionPair<Integer> pair = pairs.next();
                int a = pair.getFirst();
                int b = pair.getSecond();
                double combinedHalfSize = boxes.halfSize[a] + boxes.halfSize[b];
                if (impact.sweepAgainstBox(
                        boxes.x[a] - boxes.x[b],
                        boxes.y[a] - boxes.y[b],
                        combinedHalfSize,
                        combinedHalfSize,
                        boxes.dx[a] - boxes.dx[b],
                        boxes.dy[a] - boxes.dy[b],
                        1)) {
                    contacts.add(new Meeting(a, b, 0, impact.getTime(), impact.getNormal(), false));
                }
            }
            return contacts;
        };
    }

    /// Computes the AABB that a box sweeps in one tick.
    private record SweptBoundsProducer(MovingBoxes boxes) implements AABBProducer<Integer> {
        @Override
        public AABB compute(Integer boxIndex) {
            AABB bounds = new AABB(0, 0, 0, 0);
            compute(boxIndex, bounds);
            return bounds;
        }

        @Override
        public void compute(Integer boxIndex, AABB bounds) {
            int i = boxIndex;
            double halfSize = boxes.halfSize[i];
            bounds.set(new AABB(
                    boxes.x[i] - halfSize + Math.min(0, boxes.dx[i]),
                    boxes.y[i] - halfSize + Math.min(0, boxes.dy[i]),
                    boxes.x[i] + halfSize + Math.max(0, boxes.dx[i]),
                    boxes.y[i] + halfSize + Math.max(0, boxes.dy[i])));
        }
    }
}
