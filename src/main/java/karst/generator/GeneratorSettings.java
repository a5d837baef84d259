package karst.generator;

import java.util.List;
import karst.cave.Automaton;
import karst.cave.Cave;
import karst.cave.CaveOptions;
import karst.cave.CaveTrace;
import karst.cave.SmoothingStage;
import karst.grid.BitGrid;
import karst.grid.Cell;
import karst.grid.Size;
import karst.math.Seed;

/// Everything that determines a layout except the seed and the depth. It applies the steps that all generators share.
///
/// @param generator the algorithm that draws the floor plan
/// @param size the size in cells, from 16 to 8192 per side
/// @param parameters the values of the generator's parameters
/// @param stages the automaton stages that smooth the plan, in order
public record GeneratorSettings(
        LevelGenerator generator, Size size, GeneratorParameters parameters, List<SmoothingStage> stages) {
    /// Validates the size and the parameters.
    ///
    /// @throws karst.files.BadInput if a side of `size` is out of range, or `generator` rejects `parameters`
    public GeneratorSettings {
        size = size.requireSidesInRange(CaveOptions.MIN_SIDE, CaveOptions.MAX_SIDE);
        generator.validateParameters(parameters);
    }

    /// Returns the smoothed floor for `seed` and `depth`, before it is sealed and connected.
    public BitGrid generateRawFloor(Seed seed, int depth) {
        return Automaton.applyStages(generatePlan(seed, depth).floor(), stages);
    }

    /// Returns the level for `seed` and `depth`. The plan is smoothed, except for its rooms, corridors and doorways.
    /// Its border is then sealed, its small regions are filled, the other regions are connected, and the stairs are
    /// placed.
    public LevelLayout generateLayout(Seed seed, int depth) {
        FloorPlan plan = generatePlan(seed, depth);
        BitGrid floor = createSealedFloor(plan);
        return createLayout(plan, Cave.connectFloor(floor, seed, depth, mayAddChambers(plan, floor)));
    }

    /// Returns the result of [#generateLayout] for `seed` and `depth` with its intermediate results, in little more
    /// time.
    public LayoutTrace traceLayout(Seed seed, int depth) {
        FloorPlan plan = generatePlan(seed, depth);
        BitGrid floor = createSealedFloor(plan);
        CaveTrace trace = CaveTrace.connectFloor(floor, seed, depth, mayAddChambers(plan, floor));
        return new LayoutTrace(createLayout(plan, trace.cave()), trace.naturalFloor(), trace.path());
    }

    private BitGrid createSealedFloor(FloorPlan plan) {
        return PlanStructure.sealAndPrune(
                plan, Automaton.applyStages(plan.floor().copy(), stages));
    }

    private static boolean mayAddChambers(FloorPlan plan, BitGrid sealedFloor) {
        return plan.rooms().isEmpty() || sealedFloor.countOpen() < 2;
    }

    private static LevelLayout createLayout(FloorPlan plan, Cave connected) {
        BitGrid floor = connected.floor();
        List<Cell> doors = plan.doors().stream()
                .filter(door -> PlanStructure.isDoorwayIntact(plan, floor, door)
                        && !door.equals(connected.entrance())
                        && !door.equals(connected.exit()))
                .toList();
        return new LevelLayout(
                floor,
                connected.entrance(),
                connected.exit(),
                plan.rooms(),
                doors,
                connected.regionCount(),
                connected.carvedCellCount(),
                connected.pathLength());
    }

    private FloorPlan generatePlan(Seed seed, int depth) {
        FloorPlan plan = generator.generateFloorPlan(seed, depth, size, parameters);
        if (plan.floor().getWidth() != size.width() || plan.floor().getHeight() != size.height()) {
            throw new IllegalStateException(
                    generator.getClass().getName() + ": expected a floor plan of " + size + " cells, got "
                            + plan.floor().getWidth() + "x" + plan.floor().getHeight());
        }
        return plan;
    }
}
