package bench;

import java.util.function.IntFunction;
import java.util.function.Supplier;

/// A workload that passes an increasing index to `stepFunction`, so that each step can use a different input.
final class IndexedWorkload implements Workload {
    private final IntFunction<Object> stepFunction;
    private final Supplier<int[]> outputSupplier;
    private int stepIndex;

    IndexedWorkload(IntFunction<Object> stepFunction, Supplier<int[]> outputSupplier) {
        this.stepFunction = stepFunction;
        this.outputSupplier = outputSupplier;
    }

    @Override
    public Object runStep() {
        return stepFunction.apply(stepIndex++);
    }

    @Override
    public int[] computeOutput() {
        return outputSupplier.get();
    }
}
