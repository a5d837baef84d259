package karst.cave;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import karst.grid.Size;

/// The generator options that the user overrides in the recipe of every depth.
///
/// @param generatorName the generator that replaces each recipe's own
/// @param size the size that replaces each recipe's own
/// @param parameters the values of parameters as text, sorted by name. Each applies to the depths whose generator has
///     a parameter of that name.
public record CaveTweaks(Optional<String> generatorName, Optional<Size> size, Map<String, String> parameters) {
    /// The instance that overrides nothing.
    public static final CaveTweaks NONE = new CaveTweaks(Optional.empty(), Optional.empty(), Map.of());

    /// The parameters that have a command-line option and a run header key of their own.
    public static final List<String> CAVE_PARAMETER_NAMES = List.of("fill", "passes", "rule");

    /// Copies `parameters`.
    public CaveTweaks {
        parameters = Collections.unmodifiableMap(new TreeMap<>(parameters));
    }

    /// Returns a copy that selects the generator `name`.
    public CaveTweaks withGenerator(String name) {
        return new CaveTweaks(Optional.of(name), size, parameters);
    }

    /// Returns a copy that sets the size of every level to `newSize`.
    public CaveTweaks withSize(Size newSize) {
        return new CaveTweaks(generatorName, Optional.of(newSize), parameters);
    }

    /// Returns a copy that sets the parameter `name` to the text of `value`.
    public CaveTweaks withParameter(String name, Object value) {
        Map<String, String> copy = new TreeMap<>(parameters);
        copy.put(name, value.toString());
        return new CaveTweaks(generatorName, size, copy);
    }

    /// Returns whether nothing is overridden.
    public boolean isEmpty() {
        return generatorName.isEmpty() && size.isEmpty() && parameters.isEmpty();
    }

    /// Returns the overridden values that have an option of their own, in command-line syntax and keyed by option name.
    public Map<String, String> toOptionMap() {
        Map<String, String> valuesByOption = new LinkedHashMap<>();
        generatorName.ifPresent(name -> valuesByOption.put("generator", name));
        for (String option : List.of("fill", "passes", "size", "rule")) {
            String value = option.equals("size") ? size.map(Size::toString).orElse(null) : parameters.get(option);
            if (value != null) {
                valuesByOption.put(option, value);
            }
        }
        return valuesByOption;
    }

    /// Returns the parameters that [#toOptionMap] omits, which are given with `--param`.
    public Map<String, String> getOtherParameters() {
        Map<String, String> otherParameters = new TreeMap<>(parameters);
        otherParameters.keySet().removeAll(CAVE_PARAMETER_NAMES);
        return otherParameters;
    }
}
