package bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/// A measurement that does not use JMH: a budget, a size, or a cost that occurs only inside a running game.
record DirectMeasurement(Callable<Double> sampler) implements Measurement {
    static DirectMeasurement of(double constant) {
        return new DirectMeasurement(() -> constant);
    }

    /// Measures the median of `sampleCount` calls of `trial`. One earlier call is discarded, because it may trigger a
    /// build.
    static DirectMeasurement ofMedian(int sampleCount, Callable<Long> trial) {
        return new DirectMeasurement(() -> {
            trial.call();
            List<Long> nanos = new ArrayList<>();
            while (nanos.size() < sampleCount) {
                nanos.add(trial.call());
            }
            return (double) nanos.stream().sorted().toList().get(sampleCount / 2);
        });
    }

    @Override
    public int[] computeOutput() {
        throw new UnsupportedOperationException("A DirectMeasurement has no output to compare");
    }

    @Override
    public List<Double> collectSamples(String row, boolean peer) throws Exception {
        return List.of(sampler.call());
    }
}
