package karst.ecs;

import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/// A resource that is computed from a source resource and cached until the source is replaced.
final class DerivedResource<S, T> implements Supplier<T> {
    private final Supplier<S> source;
    private final BiFunction<@Nullable T, S, T> derive;
    private @Nullable S cachedSource;
    private @Nullable T value;

    DerivedResource(Supplier<S> source, BiFunction<@Nullable T, S, T> derive) {
        this.source = source;
        this.derive = derive;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Comparing by identity avoids a deep comparison on every read.
    public T get() {
        S currentSource = source.get();
        if (value == null || currentSource != cachedSource) {
            value = derive.apply(value, currentSource);
            cachedSource = currentSource;
        }
        return value;
    }
}
