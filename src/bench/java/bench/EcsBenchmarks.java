package bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/// Compares the ECS with Artemis-odb. Every row starts from a world in which many entities have been despawned and
/// respawned.
final class EcsBenchmarks {
    /// The number of entities that one step of the spawn and tag benchmarks processes.
    static final int BATCH_SIZE = 10_000;

    /// The operations that both libraries implement. `entityNumber` counts from 0 and is also the entity's initial x.
    interface EcsAdapter {
        /// Spawns an entity with a position, and with a velocity if `moving` is true.
        void spawnEntity(int entityNumber, boolean moving);

        /// Despawns the entity `entityNumber`.
        void despawnEntity(int entityNumber);

        /// Applies deferred changes.
        void endTick();

        /// Adds each velocity to its position through the library's fastest bulk access.
        void moveByColumns();

        /// Adds each velocity to its position through component objects.
        void moveByRecords();

        /// Adds the tag component if `tagged` is true, and otherwise removes it.
        void setTagged(int entityNumber, boolean tagged);

        /// Returns x, y and a tag flag for each entity, followed by the entity count.
        int[] computeOutput();
    }

    private EcsBenchmarks() {}

    static List<BenchmarkRow> createRows() {
        return List.of(
                createRow("ecs-columns-100k", 8, 100_000, 1, EcsAdapter::moveByColumns),
                createRow("ecs-columns-1m", 8, 1_000_000, 1, EcsAdapter::moveByColumns),
                createRow("ecs-columns-half-100k", 2, 100_000, 0.5, EcsAdapter::moveByColumns),
                createRow("ecs-columns-half-1m", 2, 1_000_000, 0.5, EcsAdapter::moveByColumns),
                createRow("ecs-records-100k", 3, 100_000, 1, EcsAdapter::moveByRecords),
                createRow("ecs-records-1m", 1, 1_000_000, 1, EcsAdapter::moveByRecords),
                createRow("ecs-spawn-despawn", 3, 100_000, 1, EcsBenchmarks::respawnBatch),
                createRow("ecs-add-remove", 3, 100_000, 1, EcsBenchmarks::toggleTags));
    }

    private static void respawnBatch(EcsAdapter adapter) {
        for (int i = 0; i < BATCH_SIZE; i++) {
            adapter.despawnEntity(7 * i);
        }
        adapter.endTick();
        for (int i = 0; i < BATCH_SIZE; i++) {
            adapter.spawnEntity(7 * i, true);
        }
        adapter.endTick();
    }

    /// Tags the even entities of the batch and untags the odd ones, then does the reverse.
    private static void toggleTags(EcsAdapter adapter) {
        for (int parity = 0; parity < 2; parity++) {
            for (int i = 0; i < BATCH_SIZE; i++) {
                adapter.setTagged(7 * i, i % 2 == parity);
            }
            adapter.endTick();
        }
    }

    private static BenchmarkRow createRow(
            String name, double targetRatio, int entityCount, double movingFraction, Consumer<EcsAdapter> operation) {
        return new BenchmarkRow(
                name,
                "Artemis-odb",
                targetRatio,
                createMeasurement(() -> new KarstEcsAdapter(entityCount), entityCount, movingFraction, operation),
                createMeasurement(() -> new ArtemisEcsAdapter(entityCount), entityCount, movingFraction, operation),
                BenchmarkRow.OutputMatcher.EXACT);
    }

    private static Measurement createMeasurement(
            Supplier<EcsAdapter> adapterFactory,
            int entityCount,
            double movingFraction,
            Consumer<EcsAdapter> operation) {
        return new JmhMeasurement(() -> {
            EcsAdapter adapter = populateWithChurn(adapterFactory.get(), entityCount, movingFraction);
            return new Workload() {
                @Override
                public Object runStep() {
                    operation.accept(adapter);
                    return adapter;
                }

                @Override
                public int[] computeOutput() {
                    runStep();
                    return adapter.computeOutput();
                }
            };
        });
    }

    /// Spawns `entityCount` entities, then replaces a random quarter of them four times.
    private static EcsAdapter populateWithChurn(EcsAdapter adapter, int entityCount, double movingFraction) {
        SplittableRandom random = new SplittableRandom(1);
        for (int entityNumber = 0; entityNumber < entityCount; entityNumber++) {
            adapter.spawnEntity(entityNumber, random.nextDouble() < movingFraction);
        }
        adapter.endTick();
        for (int round = 0; round < 4; round++) {
            int[] replacedEntities = random.ints(0, entityCount)
                    .distinct()
                    .limit(entityCount / 4)
                    .toArray();
            for (int entityNumber : replacedEntities) {
                adapter.despawnEntity(entityNumber);
            }
            adapter.endTick();
            for (int entityNumber : replacedEntities) {
                adapter.spawnEntity(entityNumber, random.nextDouble() < movingFraction);
            }
            adapter.endTick();
        }
        return adapter;
    }
}
