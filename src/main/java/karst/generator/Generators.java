package karst.generator;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import karst.files.BadInput;
import karst.files.NameMatcher;

/// An immutable registry of generators by name.
public final class Generators {
    /// The name of the generator that applies if a recipe names none.
    public static final String DEFAULT_NAME = "cave";

    /// The engine's own generators.
    public static final Generators BUILT_IN = new Generators(Map.of());

    private static final List<String> BUILT_IN_NAMES = List.of(DEFAULT_NAME, "rooms", "bsp", "maze", "walk", "wfc");
    private static final String NAME_PATTERN = "[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*";

    private final Map<String, LevelGenerator> addedGenerators;

    private Generators(Map<String, LevelGenerator> addedGenerators) {
        this.addedGenerators = addedGenerators;
    }

    /// Returns a copy in which `name` denotes `generator`. The case of `name` is ignored.
    ///
    /// @throws IllegalArgumentException if `name` or the name of a parameter cannot be used in options and recipes
    public Generators withGenerator(String name, LevelGenerator generator) {
        if (!name.matches(NAME_PATTERN)) {
            throw new IllegalArgumentException(
                    "name: expected letters, digits, '_', '.' and '-', got " + BadInput.quote(name));
        }
        Set<String> usedKeys = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        usedKeys.addAll(List.of("name", "size"));
        for (GeneratorParameter<?> parameter : generator.getParameters()) {
            if (!parameter.name().matches(NAME_PATTERN) || !usedKeys.add(parameter.name())) {
                throw new IllegalArgumentException("Generator " + name + ": expected unique parameter names of letters,"
                        + " digits, '_', '.' and '-', other than 'name' and 'size', got "
                        + BadInput.quote(parameter.name()));
            }
        }
        Map<String, LevelGenerator> copy = new LinkedHashMap<>(addedGenerators);
        copy.put(NameMatcher.foldCase(name), generator);
        return new Generators(copy);
    }

    /// Returns the built-in names, followed by the others in the order of their registration.
    public List<String> getNames() {
        Set<String> names = new LinkedHashSet<>(BUILT_IN_NAMES);
        names.addAll(addedGenerators.keySet());
        return List.copyOf(names);
    }

    /// Returns the generator called `name`, ignoring case and surrounding whitespace.
    ///
    /// @throws BadInput if there is none
    public LevelGenerator getGenerator(String name) {
        String key = NameMatcher.foldCase(name.strip());
        LevelGenerator addedGenerator = addedGenerators.get(key);
        if (addedGenerator != null) {
            return addedGenerator;
        }
        // A switch loads only the selected class, whereas a table of constructor references would load them all.
        return switch (key) {
            case DEFAULT_NAME -> new CaveGenerator();
            case "rooms" -> new RoomsGenerator();
            case "bsp" -> new BspGenerator();
            case "maze" -> new MazeGenerator();
            case "walk" -> new WalkGenerator();
            case "wfc" -> new WfcGenerator();
            default ->
                throw new BadInput("expected one of the generators " + String.join(", ", getNames()) + ", got "
                        + BadInput.quote(name) + ".");
        };
    }
}
