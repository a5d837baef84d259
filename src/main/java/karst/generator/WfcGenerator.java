package karst.generator;

import java.util.List;
import karst.grid.BitGrid;
import karst.grid.Size;
import karst.math.Hash;
import karst.math.Seed;

/// Imitates a text map with overlapping wave function collapse. Every square of `patternSize` cells per side in the
/// floor plan also occurs in the sample, except around a contradiction that local repair could not resolve.
public final class WfcGenerator implements LevelGenerator {
    /// The text map to imitate.
    public static final GeneratorParameter<WfcSample> SAMPLE = new GeneratorParameter<>(
            "sample",
            "The text map to imitate.",
            WfcSample.parse(WfcSample.BUILT_IN_NAMES.getFirst()),
            WfcSample::parse,
            new GeneratorParameter.TextMapSource(WfcSample.BUILT_IN_NAMES));

    /// The side of a pattern in cells.
    public static final GeneratorParameter<Integer> PATTERN_SIZE = GeneratorParameter.ofInteger(
            "patternSize",
            "The side of the squares that are copied from the sample. Larger ones imitate it more closely.",
            WfcPatterns.MIN_SIDE,
            WfcPatterns.MAX_SIDE,
            4);

    /// The transformations of the sample that also supply patterns.
    public static final GeneratorParameter<String> SYMMETRY = GeneratorParameter.ofChoice(
            "symmetry",
            "Whether patterns are also rotated, mirrored, both (all) or neither (none).",
            List.of("all", "rotate", "mirror", "none"));

    /// A small plan can be nearly all rock by chance. It is solved again if it has less than this multiple of the
    /// sample's floor fraction.
    private static final double MIN_RELATIVE_FLOOR_FRACTION = 0.6;

    private static final int RETRY_BUDGET_CELLS = 1 << 15;
    private static final int MAX_ATTEMPT_COUNT = 32;

    @Override
    public List<GeneratorParameter<?>> getParameters() {
        return List.of(SAMPLE, PATTERN_SIZE, SYMMETRY);
    }

    @Override
    public void validateParameters(GeneratorParameters parameters) {
        getPatterns(parameters);
    }

    @Override
    public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
        long key = Hash.of(seed.deriveKey("wfc"), depth);
        WfcPatterns patterns = getPatterns(parameters);
        double minFloorFraction = parameters.getValue(SAMPLE).getFloorFraction() * MIN_RELATIVE_FLOOR_FRACTION;
        int attemptCount = Math.clamp(RETRY_BUDGET_CELLS / (size.width() * size.height()), 1, MAX_ATTEMPT_COUNT);
        BitGrid bestFloor = WfcSolver.solve(patterns, size, key).floor();
        for (int attempt = 1; attempt < attemptCount && bestFloor.getOpenFraction() < minFloorFraction; attempt++) {
            BitGrid floor =
                    WfcSolver.solve(patterns, size, Hash.of(key, attempt)).floor();
            if (floor.countOpen() > bestFloor.countOpen()) {
                bestFloor = floor;
            }
        }
        return new FloorPlan(bestFloor);
    }

    private static WfcPatterns getPatterns(GeneratorParameters parameters) {
        return parameters
                .getValue(SAMPLE)
                .getPatterns(parameters.getValue(PATTERN_SIZE), parameters.getValue(SYMMETRY));
    }
}
