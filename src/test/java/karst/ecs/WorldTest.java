package karst.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WorldTest {
    record Count(int value) {}

    record Tag() {}

    record AllFieldTypes(
            boolean b,
            int i,
            long l,
            float f,
            double d,
            String s,
            Direction e,
            Cell nested,
            Entity other,
            List<Cell> path) {}

    record Ping(int number) {}

    record Score(int points) {}

    private final WorldStorage storage = new WorldStorage();
    private final World world = new World(storage);

    WorldTest() {
        List.of(Count.class, Tag.class, AllFieldTypes.class).forEach(storage::declareComponent);
        storage.declareEvent(Ping.class);
        storage.declareSavedResource(new Score(0));
    }

    @Test
    void roundTripsAllFieldTypesAndCopiesLists() {
        List<Cell> path = new ArrayList<>(List.of(new Cell(5, 6)));
        Entity entity = world.commands().spawn(createAllFieldTypes(path));
        path.clear();
        assertThat(world.get(entity, AllFieldTypes.class)).isEqualTo(createAllFieldTypes(List.of(new Cell(5, 6))));
        assertThat(world.store(AllFieldTypes.class).column("nested.y", int[].class)[entity.index()])
                .isEqualTo(4);
    }

    @Test
    void copiesNestedListsInResources() {
        record NestedLists(List<List<String>> rows) {}
        List<String> row = new ArrayList<>(List.of("a"));
        storage.declareSavedResource(new NestedLists(List.of(row)));
        row.add("b");

        assertThat(world.resource(NestedLists.class).rows()).containsExactly(List.of("a"));
    }

    @Test
    void rejectsUnserializableFieldByName() {
        record Inner(Map<String, String> table) {}
        record Outer(int valid, List<Inner> inner) {}
        record Recursive(List<Recursive> next) {}
        assertThatThrownBy(() -> storage.declareComponent(Outer.class))
                .hasMessageStartingWith("Field Outer.inner.table has the type java.util.Map");
        assertThatThrownBy(() -> storage.declareEvent(Recursive.class)).hasMessageStartingWith("Field Recursive.next");
        assertThatThrownBy(() -> world.commands().spawn(createAllFieldTypes(null)))
                .hasMessageStartingWith("Field AllFieldTypes.path is null");
    }

    @Test
    void rejectsUndeclaredComponentByName() {
        assertThatThrownBy(() -> world.commands().spawn(new Ping(1)))
                .hasMessageContaining("Ping is not a declared component");
    }

    @Test
    void defersSpawnsAndDespawnsToEndOfTick() {
        Entity entity = world.commands().spawn(new Count(1));
        assertThat(world.query(Count.class)).isEmpty();
        storage.applyPendingChanges();
        assertThat(world.commands().despawn(entity)).isTrue();
        assertThat(world.commands().despawn(entity)).as("second despawn").isFalse();
        assertThat(world.single(Count.class)).isEqualTo(new Count(1));
        storage.applyPendingChanges();
        assertThat(world.query(Count.class)).isEmpty();
    }

    @Test
    void staleHandleStaysInvalidAfterSlotReuse() {
        Entity stale = world.commands().spawn(new Count(1), new Tag());
        world.commands().despawn(stale);
        storage.applyPendingChanges();
        Entity replacement = world.commands().spawn(new Count(2));
        assertThat(replacement.index()).isEqualTo(stale.index());
        assertThat(world.has(replacement, Tag.class)).isFalse();
        assertThat(world.isAlive(stale)
                        || world.has(stale, Count.class)
                        || world.commands().despawn(stale))
                .isFalse();
        assertThatThrownBy(() -> world.get(stale, Count.class)).hasMessageEndingWith("is not alive");
        assertThatThrownBy(() -> world.set(stale, new Count(3))).hasMessageEndingWith("is not alive");
        assertThat(world.isAlive(Entity.NONE)).isFalse();
    }

    @Test
    void eventsAreReadableOnlyInNextTick() {
        world.send(new Ping(1));
        world.send(new Ping(2));
        assertThat(world.events(Ping.class)).isEmpty();
        storage.applyPendingChanges();
        assertThat(world.events(Ping.class)).containsExactly(new Ping(1), new Ping(2));
        storage.applyPendingChanges();
        assertThat(world.events(Ping.class)).isEmpty();
    }

    @Test
    void recomputesDerivedResourceWhenSourceChanges() {
        storage.declareDerivedResource(String.class, Score.class, (_, score) -> "score " + score.points());
        assertThat(world.resource(String.class)).isEqualTo("score 0").isSameAs(world.resource(String.class));
        world.setResource(new Score(7));
        assertThat(world.resource(String.class)).isEqualTo("score 7");
    }

    @Test
    void iteratorAndForEachObserveChangesAtLaterIndices() {
        IntStream.range(0, 200).forEach(i -> world.commands().spawn(new Count(i)));
        storage.applyPendingChanges();
        List<BiConsumer<Query, Consumer<Entity>>> loops =
                List.of(Query::forEach, (query, action) -> query.iterator().forEachRemaining(action));
        for (BiConsumer<Query, Consumer<Entity>> loop : loops) {
            world.query(Count.class).forEach(entity -> world.remove(entity, Tag.class));
            List<Integer> visited = new ArrayList<>();
            loop.accept(world.query(Count.class).without(Tag.class), entity -> {
                visited.add(entity.index());
                world.set(new Entity(entity.index() + 1, 1), new Tag());
                world.commands().spawn(new Count(-1));
            });
            assertThat(visited)
                    .isEqualTo(IntStream.range(0, 100).map(i -> 2 * i).boxed().toList());
        }
    }

    @Test
    void hashCoversAllState() {
        Entity entity = world.commands().spawn(new Count(1));
        List<Runnable> changes = List.of(
                () -> {},
                () -> world.set(entity, new Count(2)),
                () -> world.set(entity, new Tag()),
                () -> world.set(entity, createAllFieldTypes(List.of(new Cell(1, 2), new Cell(3, 4)))),
                () -> world.set(entity, createAllFieldTypes(List.of(new Cell(3, 4), new Cell(1, 2)))),
                () -> world.setResource(new Score(1)),
                () -> world.send(new Ping(1)),
                () -> world.commands().despawn(world.commands().spawn()));
        assertThat(changes.stream().map(change -> {
                    change.run();
                    storage.applyPendingChanges();
                    return world.hash();
                }))
                .doesNotHaveDuplicates();
    }

    @Property(seed = "1", tries = 40)
    void queriesMatchReferenceModelAfterRandomMutations(@ForAll long seed) {
        WorldTest fixture = new WorldTest();
        World mutatedWorld = fixture.world;
        Dice random = new Dice(seed);
        Map<Entity, Boolean> isTaggedByEntity = new HashMap<>();
        int tagPercent = random.pickElement(List.of(0, 1, 50));
        for (int tick = 0; tick < 12; tick++) {
            for (Entity entity : mutatedWorld.query(Count.class)) {
                isTaggedByEntity.put(entity, random.rollPercent(tagPercent));
                mutatedWorld.remove(entity, Tag.class);
                if (random.rollPercent(10)) {
                    mutatedWorld.commands().despawn(entity);
                    isTaggedByEntity.remove(entity);
                } else if (isTaggedByEntity.get(entity)) {
                    mutatedWorld.set(entity, new Tag());
                }
            }
            for (int i = random.below(150); i > 0; i--) {
                isTaggedByEntity.put(mutatedWorld.commands().spawn(new Count(i)), false);
            }
            fixture.storage.applyPendingChanges();
            List<Entity> expected = isTaggedByEntity.keySet().stream()
                    .filter(entity -> !isTaggedByEntity.get(entity))
                    .sorted(Comparator.comparingInt(Entity::index))
                    .toList();
            Query query = mutatedWorld.query(Count.class).without(Tag.class);
            List<Entity> visited = new ArrayList<>();
            List<Integer> indices = new ArrayList<>();
            query.forEach(visited::add);
            query.forEachIndex(indices::add);
            assertThat(query).containsExactlyElementsOf(expected);
            assertThat(visited).isEqualTo(expected).hasSize(query.count());
            assertThat(indices).isEqualTo(expected.stream().map(Entity::index).toList());
        }
    }

    private static AllFieldTypes createAllFieldTypes(List<Cell> path) {
        return new AllFieldTypes(
                true, 1, 1L << 60, 0.5f, 0.1, "é", Direction.WEST, new Cell(3, 4), new Entity(9, 3), path);
    }

    @Test
    void snapshotReflectsEveryKindOfWrite() {
        record Charge(int value) {}
        storage.declareComponent(Charge.class);
        Store<Charge> charges = world.store(Charge.class);
        Entity entity = world.commands().spawn(new Charge(0));
        storage.applyPendingChanges();
        Snapshot initial = world.createSnapshot();
        Supplier<List<Object>> readValues = () -> {
            Table table = Objects.requireNonNull(world.createSnapshot().findTable(Table.Kind.COMPONENT, "Charge"));
            return table.rows().stream()
                    .mapToObj(table.columns().getFirst()::getPlainValue)
                    .toList();
        };

        charges.set(entity, new Charge(1));
        assertThat(readValues.get()).containsExactly(1L);
        world.update(entity, Charge.class, _ -> new Charge(2));
        assertThat(readValues.get()).containsExactly(2L);
        storage.restoreSnapshot(initial, Snapshot.EMPTY);
        assertThat(readValues.get()).containsExactly(0L);
        charges.remove(entity);
        assertThat(readValues.get()).isEmpty();
        charges.set(entity, new Charge(3));
        assertThat(readValues.get()).containsExactly(3L);
        world.commands().despawn(entity);
        storage.applyPendingChanges();
        assertThat(readValues.get()).isEmpty();

        Entity successor = world.commands().spawn(new Charge(4));
        int[] column = charges.column("value", int[].class);
        assertThat(readValues.get()).containsExactly(4L);
        column[successor.index()] = 5;
        assertThat(readValues.get()).containsExactly(5L);
    }

    @Test
    void snapshotReflectsReplace() {
        record Heat(int value) {}
        storage.declareComponent(Heat.class);
        Entity entity = world.commands().spawn(new Heat(0));
        storage.applyPendingChanges();
        long initialHash = world.hash();

        world.store(Heat.class).replace(entity, new Heat(1));

        assertThat(world.hash()).isNotEqualTo(initialHash);
    }

    @Test
    void migrationReturnsSnapshotWithCurrentNamesUnchanged() {
        storage.getRenameRegistry().registerTypeRename("Counter", Count.class);
        storage.getRenameRegistry().registerMemberRename(Count.class, "amount", "value");
        world.commands().spawn(new Count(1));
        storage.applyPendingChanges();
        Snapshot snapshot = world.createSnapshot();

        assertThat(storage.getRenameRegistry().migrateSnapshot(snapshot)).isSameAs(snapshot);
    }

    @Test
    void forEachSkipsEntityThatLosesComponentDuringLongRun() {
        List<Entity> entities = IntStream.range(0, 3000)
                .mapToObj(i -> world.commands().spawn(new Count(i)))
                .toList();
        storage.applyPendingChanges();
        List<Integer> visited = new ArrayList<>();

        world.query(Count.class).forEach(entity -> {
            visited.add(entity.index());
            if (entity.index() % 700 == 127) {
                world.remove(entities.get(entity.index() + 70), Count.class);
            }
        });

        assertThat(visited)
                .isEqualTo(IntStream.range(0, 3000)
                        .filter(i -> i % 700 != 197)
                        .boxed()
                        .toList());
    }
}
