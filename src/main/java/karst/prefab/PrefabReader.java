package karst.prefab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import karst.ecs.RecordJson;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ContentFile;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.files.NameMatcher;
import karst.level.Position;

/// Parses the files in `levels/prefabs` into [Prefab] objects. It is thread-safe once all component keys are
/// registered.
final class PrefabReader {

    private static final int MAX_INHERITANCE_DEPTH = 64;

    /// The default value of each registered component, by prefab key.
    final SortedMap<String, Record> defaultsByKey = new TreeMap<>();

    final SortedMap<String, ContentFile> filesByName = new TreeMap<>();

    private final Content content;

    /// Reads every prefab file immediately, so that all are part of the run's fingerprint and none can change during
    /// the run.
    PrefabReader(Content content) {
        this.content = content;
        content.listBaseNames(Prefabs.DIRECTORY, ".json")
                .forEach(name -> filesByName.put(name, content.readFile(Prefabs.DIRECTORY + "/" + name + ".json")));
    }

    static String normalizeName(String name) {
        return NameMatcher.foldCase(name.strip()).replaceFirst("\\.json$", "");
    }

    Prefab readPrefab(String name) {
        ContentFile file = filesByName.get(name);
        if (file == null) {
            throw new BadInput(content.getDisplayName(Prefabs.DIRECTORY + "/" + name + ".json")
                    + ": is missing, but the game requires this prefab. Restore the file.");
        }
        return readPrefab(file.parseJson(), new ArrayList<>(List.of(name)));
    }

    /// Returns the normalized `name`. If no prefab has that name, throws [BadInput] located at `source` and starting
    /// with `errorPrefix`.
    String requireExistingName(String name, Json source, String errorPrefix) {
        if (!filesByName.containsKey(normalizeName(name))) {
            throw source.createError(errorPrefix + " " + content.getDisplayName(Prefabs.DIRECTORY) + ". "
                    + NameMatcher.formatSuggestion(name, filesByName.keySet()));
        }
        return normalizeName(name);
    }

    /// Returns `base` with the name, position, blocking flag and components in `json` merged in field by field. A null
    /// component is removed.
    Prefab applyOverrides(Prefab base, Json json) {
        ErrorCollector errors = new ErrorCollector();
        Optional<String> name = json.findMember("name")
                .flatMap(nameJson -> errors.tryCompute(nameJson::asString))
                .map(NameMatcher::normalizeToNfc);
        Optional<Position> position = json.findMember("position")
                .flatMap(positionJson -> errors.tryCompute(() ->
                        RecordJson.readRecord(positionJson, base.position().orElse(new Position(0, 0)))));
        Optional<Boolean> blocks =
                json.findMember("blocks").flatMap(blocksJson -> errors.tryCompute(blocksJson::asBoolean));
        Map<String, Prefab.ComponentEntry> components = new LinkedHashMap<>(base.components());
        json.findMember("components")
                .ifPresent(componentsJson -> errors.runCollecting(() -> componentsJson
                        .asObject()
                        .forEach((key, value) ->
                                errors.runCollecting(() -> applyComponentOverride(components, key, value)))));
        errors.throwIfAny();
        return new Prefab(
                name.orElse(base.name()),
                position.or(base::position),
                blocks.orElse(base.blocksMovement()),
                Collections.unmodifiableMap(components));
    }

    private Prefab readPrefab(Json json, List<String> inheritanceChain) {
        String name = inheritanceChain.getLast();
        ErrorCollector errors = new ErrorCollector();
        errors.runCollecting(
                () -> json.requireKnownKeys(List.of("name", "extends", "position", "symbol", "blocks", "components")));
        Prefab base = json.findMember("extends")
                .flatMap(reference -> errors.tryCompute(() -> readParent(reference, inheritanceChain)))
                .orElse(new Prefab(name, Optional.empty(), false, Map.of()));
        Optional<Prefab> prefab = errors.tryCompute(() ->
                applyOverrides(new Prefab(name, base.position(), base.blocksMovement(), base.components()), json));
        errors.throwIfAny();
        return prefab.orElseThrow();
    }

    private Prefab readParent(Json reference, List<String> inheritanceChain) {
        String name = requireExistingName(
                reference.asString(), reference, "names " + BadInput.quote(reference.asString()) + ", which is not in");
        boolean isCyclic = inheritanceChain.contains(name);
        inheritanceChain.add(name);
        if (isCyclic) {
            throw reference.createError("forms an inheritance cycle: "
                    + String.join(
                            " extends ",
                            inheritanceChain.subList(inheritanceChain.indexOf(name), inheritanceChain.size()))
                    + ". Remove one \"extends\".");
        }
        if (inheritanceChain.size() > MAX_INHERITANCE_DEPTH) {
            throw reference.createError(
                    "exceeds the inheritance depth limit of " + MAX_INHERITANCE_DEPTH + " prefabs. Shorten the chain.");
        }
        return readPrefab(Objects.requireNonNull(filesByName.get(name)).parseJson(), inheritanceChain);
    }

    private void applyComponentOverride(Map<String, Prefab.ComponentEntry> components, String key, Json json) {
        Record defaultValue = defaultsByKey.get(key);
        if (defaultValue == null) {
            Optional<String> suggestedKey = NameMatcher.findTypoMatch(key, defaultsByKey.keySet());
            if (suggestedKey.isPresent()) {
                throw json.createError("is not a component. Did you mean \"" + suggestedKey.get() + "\"?");
            }
            content.reportWarning(
                    json.formatMessage("is skipped, because no plugin of this game registers that component."));
        } else if (json.isKeyword("null")
                || (json.isKeyword("false") && defaultValue.getClass().getRecordComponents().length != 1)) {
            components.remove(key);
        } else {
            Prefab.ComponentEntry inherited = components.get(key);
            components.put(
                    key,
                    new Prefab.ComponentEntry(
                            RecordJson.readRecord(json, inherited == null ? defaultValue : inherited.value()), json));
        }
    }
}
