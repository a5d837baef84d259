package karst.internal.replay.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import karst.ecs.Entity;
import karst.ecs.World;
import karst.ecs.WorldStorage;
import karst.ecs.snapshot.Snapshot;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SegmentCodecTest {
    record PrimitiveFields(boolean booleanValue, int intValue, long longValue, float floatValue, double doubleValue) {}

    record ObjectFields(String text, Direction direction, Cell cell, List<PrimitiveFields> list, Integer boxed) {}

    record Tag() {}

    record SampleResource(ObjectFields fields) {}

    record SampleEvent(PrimitiveFields fields) {}

    private static final List<Double> DOUBLE_SAMPLES =
            List.of(0.0, -0.0, 0.1, 1e300, -1e300, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY);
    private static final PrimitiveFields COMMON_ITEM = new PrimitiveFields(true, 1, 2, 3, 4);
    private static final List<Long> LONG_SAMPLES = List.of(0L, 1L, -1L, Long.MAX_VALUE, Long.MIN_VALUE, 1L << 31, 300L);

    @Property(seed = "1", tries = 60)
    void roundTripsAndRestoresEveryTickOfRandomWorld(@ForAll long seed) {
        List<Snapshot> snapshots = generateRandomSnapshots(new Dice(seed), 25);
        BinaryReader reader = new BinaryReader(encodeSnapshots(snapshots));
        SegmentCodec segment = SegmentCodec.startReading(new SharedLists(), reader);
        WorldStorage storage = createStorage();
        World restored = new World(storage);
        Snapshot baseline = Snapshot.EMPTY;
        for (int tick = 0; tick < snapshots.size(); tick++) {
            if (tick > 0) {
                segment.readTick(reader);
            }
            storage.restoreSnapshot(segment.getSnapshot(), baseline);
            baseline = segment.getSnapshot();
            assertThat(snapshots.get(tick).computeHash())
                    .isEqualTo(baseline.computeHash())
                    .isEqualTo(restored.hash());
        }
        assertThat(reader.hasRemaining()).isFalse();
    }

    @Test
    void constantVelocityTakesOneBytePerTick() {
        WorldStorage storage = createStorage();
        World world = new World(storage);
        for (int i = 0; i < 500; i++) {
            world.commands().spawn(new PrimitiveFields(true, i, -i, i, i / 8.0));
        }
        List<Snapshot> snapshots = new ArrayList<>();
        for (int tick = 0; tick < 104; tick++) {
            world.query(PrimitiveFields.class)
                    .forEach(entity -> world.update(
                            entity,
                            PrimitiveFields.class,
                            previous -> new PrimitiveFields(
                                    true,
                                    previous.intValue + entity.index(),
                                    previous.longValue - 1,
                                    previous.floatValue + 0.5f,
                                    previous.doubleValue + 0.375)));
            storage.applyPendingChanges();
            snapshots.add(world.createSnapshot());
        }

        assertThat(encodeSnapshots(snapshots).length - encodeSnapshots(snapshots.subList(0, 4)).length)
                .isEqualTo(100);
    }

    /// Checksums detect accidental corruption before decoding, so this test covers files that other programs write.
    @Test
    void corruptInputThrowsOnlyRunFormatException() {
        byte[] encoded = encodeSnapshots(generateRandomSnapshots(new Dice(1), 4));
        Dice random = new Dice(2);
        int rejectedCount = 0;
        for (int i = 0; i < 3000; i++) {
            byte[] corrupted = encoded.clone();
            corrupted[random.below(corrupted.length)] = (byte) random.below(256);
            try {
                BinaryReader reader = new BinaryReader(corrupted);
                SegmentCodec segment = SegmentCodec.startReading(new SharedLists(), reader);
                while (reader.hasRemaining()) {
                    segment.readTick(reader);
                    segment.getSnapshot().computeHash();
                }
            } catch (RunFormatException _) {
                rejectedCount++;
            }
        }
        assertThat(rejectedCount).isGreaterThan(1000);
    }

    private static byte[] encodeSnapshots(List<Snapshot> snapshots) {
        BinaryWriter writer = new BinaryWriter();
        SegmentCodec segment = SegmentCodec.startWriting(snapshots.getFirst(), new SharedLists(), writer);
        snapshots.stream().skip(1).forEach(snapshot -> segment.writeTick(snapshot, writer));
        return writer.drainBytes();
    }

    private static WorldStorage createStorage() {
        WorldStorage storage = new WorldStorage();
        List.of(PrimitiveFields.class, ObjectFields.class, Tag.class).forEach(storage::declareComponent);
        storage.declareEvent(SampleEvent.class);
        storage.declareSavedResource(new SampleResource(createObjectFields(new Dice(0))));
        return storage;
    }

    private static List<Snapshot> generateRandomSnapshots(Dice random, int tickCount) {
        WorldStorage storage = createStorage();
        World world = new World(storage);
        List<Snapshot> snapshots = new ArrayList<>();
        for (int tick = 0; tick < tickCount; tick++) {
            boolean isSteadyTick = random.rollPercent(40);
            for (Entity entity : world.query(PrimitiveFields.class)) {
                PrimitiveFields previous = world.get(entity, PrimitiveFields.class);
                switch (isSteadyTick ? -1 : random.below(20)) {
                    case 0 -> world.commands().despawn(entity);
                    case 1 -> world.set(entity, createPrimitiveFields(random));
                    case 2, 3 -> world.set(entity, createObjectFields(random));
                    case 4 -> world.remove(entity, ObjectFields.class);
                    case 5 -> world.set(entity, new Tag());
                    case 6 -> world.send(new SampleEvent(previous));
                    case 7 -> world.setResource(new SampleResource(createObjectFields(random)));
                    default ->
                        world.set(
                                entity,
                                new PrimitiveFields(
                                        previous.booleanValue,
                                        previous.intValue + 3,
                                        previous.longValue,
                                        previous.floatValue * 1.5f,
                                        previous.doubleValue + 0.1));
                }
            }
            for (int i = isSteadyTick ? 0 : random.below(30); i > 0; i--) {
                world.commands().spawn(createPrimitiveFields(random));
            }
            storage.applyPendingChanges();
            snapshots.add(world.createSnapshot());
        }
        return snapshots;
    }

    private static PrimitiveFields createPrimitiveFields(Dice random) {
        return new PrimitiveFields(
                random.rollPercent(50),
                random.pickElement(LONG_SAMPLES).intValue(),
                random.pickElement(LONG_SAMPLES),
                random.pickElement(DOUBLE_SAMPLES).floatValue(),
                random.pickElement(DOUBLE_SAMPLES));
    }

    private static ObjectFields createObjectFields(Dice random) {
        return new ObjectFields(
                random.pickElement(List.of("", "höhle", "\uD800 alone", "n" + random.below(99))),
                random.pickElement(Direction.COMPASS),
                new Cell(random.below(3), -1),
                random.rollPercent(50)
                        ? List.of()
                        : Stream.generate(() -> random.rollPercent(80) ? COMMON_ITEM : createPrimitiveFields(random))
                                .limit(random.below(8))
                                .toList(),
                random.below(3));
    }

    @Test
    void rejectsRowIndexBeyondInputLength() {
        BinaryWriter writer = new BinaryWriter().writeValue(List.of(List.of("COMPONENT", "Far", Map.of())));
        LongStream.of(1, 1, 30_000_000, 0).forEach(writer::writeUnsigned);

        assertThatThrownBy(() -> SegmentCodec.startReading(new SharedLists(), new BinaryReader(writer.drainBytes())))
                .isInstanceOf(RunFormatException.class);
    }
}
