package karst.generator;

import java.util.List;
import karst.cave.Automaton;
import karst.cave.CaveOptions;
import karst.cave.Fill;
import karst.cave.Rule;
import karst.grid.Size;
import karst.math.Seed;

/// Grows caves with a cellular automaton. Its layouts equal those of [karst.cave.Cave#generate].
public final class CaveGenerator implements LevelGenerator {
    /// The percentage of cells that start as rock.
    public static final GeneratorParameter<Fill> FILL = new GeneratorParameter<>(
            "fill",
            "The percentage of cells that start as rock.",
            CaveOptions.DEFAULT.fill(),
            Fill::parse,
            new GeneratorParameter.Range(0, 100));

    /// The number of smoothing passes.
    public static final GeneratorParameter<Integer> PASSES = GeneratorParameter.ofInteger(
            "passes", "The number of smoothing passes.", 0, CaveOptions.MAX_PASSES, CaveOptions.DEFAULT.passes());

    /// The smoothing rule.
    public static final GeneratorParameter<Rule> RULE = new GeneratorParameter<>(
            "rule",
            "The numbers of rock neighbours that turn floor to rock (B) and keep rock (S).",
            Rule.MAJORITY,
            Rule::parse,
            new GeneratorParameter.FreeText(List.of(Rule.MAJORITY.toString())));

    @Override
    public List<GeneratorParameter<?>> getParameters() {
        return List.of(FILL, PASSES, RULE);
    }

    @Override
    public FloorPlan generateFloorPlan(Seed seed, int depth, Size size, GeneratorParameters parameters) {
        return new FloorPlan(Automaton.grow(
                seed,
                depth,
                new CaveOptions(
                        parameters.getValue(FILL), parameters.getValue(PASSES), size, parameters.getValue(RULE))));
    }
}
