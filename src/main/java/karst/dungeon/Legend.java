package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import karst.files.BadInput;
import karst.files.Content;
import karst.files.ErrorCollector;
import karst.files.Json;
import karst.files.NameMatcher;
import karst.grid.TextMap;
import karst.level.Ground;
import karst.prefab.Prefabs;

/// Lists a game's terrain types and prefabs, and maps them to their symbols in text maps.
public final class Legend {
    /// The content directory that holds the terrain files.
    public static final String TERRAIN_DIRECTORY = "levels/terrain";

    /// The symbol that is printed for a prefab that defines none. It is read as floor.
    static final char FALLBACK_SYMBOL = '?';

    private static final String RESERVED_SYMBOLS =
            "" + TextMap.ROCK + TextMap.FLOOR + TextMap.ENTRANCE + TextMap.EXIT + FALLBACK_SYMBOL;

    final Content content;
    private final List<Ground> grounds = new ArrayList<>();
    private final Map<String, TerrainFile> terrainFilesByName = new TreeMap<>();
    private final List<String> prefabNames;
    private final ErrorCollector prefabParseErrors = new ErrorCollector();
    private final Map<Character, String> prefabsBySymbol = new TreeMap<>();
    private final Map<Character, String> namesBySymbol = new TreeMap<>();

    /// Loads the terrain types and prefab symbols of `content`.
    /// @throws BadInput with one line for each error
    public Legend(Content content) {
        this.content = content;
        prefabNames = content.listBaseNames(Prefabs.DIRECTORY, ".json");
        ErrorCollector errors = new ErrorCollector();
        for (String name : content.listBaseNames(TERRAIN_DIRECTORY, ".json")) {
            errors.runCollecting(() -> {
                Json json = content.readFile(TERRAIN_DIRECTORY + "/" + name + ".json")
                        .parseJson()
                        .requireKnownKeys(TerrainFile.ALLOWED_KEYS);
                TerrainFile file = TerrainFile.parseJson(name, registerSymbol(json.getMember("symbol"), name), json);
                terrainFilesByName.put(name, file);
                grounds.add(file.ground());
            });
        }
        if (errors.getMessages().isEmpty()) {
            grounds.forEach(ground -> errors.runCollecting(() -> findOpenedGround(ground)));
        }
        for (String name : prefabNames) {
            // A prefab's parse error is deferred until the prefab, or an unknown symbol that it might define, is used.
            prefabParseErrors
                    .tryCompute(() -> content.readFile(Prefabs.DIRECTORY + "/" + name + ".json")
                            .parseJson()
                            .findMember("symbol"))
                    .flatMap(symbol -> symbol)
                    .ifPresent(symbol ->
                            errors.runCollecting(() -> prefabsBySymbol.put(registerSymbol(symbol, name), name)));
        }
        errors.throwIfAny();
    }

    /// Returns the terrain types, sorted by name.
    public List<Ground> getGrounds() {
        return List.copyOf(grounds);
    }

    public List<String> getPrefabNames() {
        return prefabNames;
    }

    /// Returns the terrain type called `name`, or throws a [BadInput] that points to `source`.
    Ground requireGround(String name, Json source) {
        return findGround(name)
                .orElseThrow(() ->
                        source.createError("refers to the terrain " + BadInput.quote(name) + ", which is not in "
                                + content.getDisplayName(TERRAIN_DIRECTORY) + ". "
                                + NameMatcher.formatSuggestion(
                                        name, grounds.stream().map(Ground::name).toList())));
    }

    /// Returns the terrain types whose symbols occur in `rows`.
    List<Ground> findGroundsUsedIn(List<String> rows) {
        return grounds.stream()
                .filter(ground -> rows.stream().anyMatch(row -> row.contains(ground.symbol())))
                .toList();
    }

    Optional<String> findPrefabName(char symbol) {
        return Optional.ofNullable(prefabsBySymbol.get(symbol));
    }

    /// Returns whether `prefabName` defines a symbol, as the prefabs that are commonly placed in maps do.
    public boolean hasSymbol(String prefabName) {
        return prefabsBySymbol.containsValue(prefabName);
    }

    char getPrefabSymbol(String prefabName) {
        return prefabsBySymbol.entrySet().stream()
                .filter(entry -> entry.getValue().equalsIgnoreCase(prefabName))
                .map(Map.Entry::getKey)
                .findAny()
                .orElse(FALLBACK_SYMBOL);
    }

    boolean isKnownSymbol(char symbol) {
        return namesBySymbol.containsKey(symbol)
                || symbol == LevelDefinition.VOID
                || RESERVED_SYMBOLS.indexOf(symbol) >= 0;
    }

    /// Returns a suffix for an error message, with one line for each prefab whose symbol is unknown because its file
    /// could not be parsed.
    String formatPrefabParseErrors() {
        return prefabParseErrors.getMessages().stream().map(line -> "\n" + line).collect(Collectors.joining());
    }

    /// Lists every valid symbol with its meaning, for an error message.
    String formatValidSymbols() {
        return "# rock, . floor, < entrance, > exit"
                + namesBySymbol.entrySet().stream()
                        .map(entry -> ", " + entry.getKey() + " " + entry.getValue())
                        .collect(Collectors.joining());
    }

    private char registerSymbol(Json json, String name) {
        String text = json.asString();
        if (text.length() != 1
                || text.isBlank()
                || Character.isISOControl(text.charAt(0))
                || RESERVED_SYMBOLS.contains(text)) {
            throw json.createTypeError("a single printable character other than a space or one of " + RESERVED_SYMBOLS);
        }
        String previousName = namesBySymbol.putIfAbsent(text.charAt(0), name);
        if (previousName != null) {
            throw json.createError("is " + BadInput.quote(text) + ", which is already the symbol of " + previousName
                    + ". Choose a unique symbol.");
        }
        return text.charAt(0);
    }

    /// Returns the terrain type called `name`, ignoring case and surrounding whitespace.
    public Optional<Ground> findGround(String name) {
        return grounds.stream()
                .filter(ground -> ground.name().equalsIgnoreCase(name.strip()))
                .findAny();
    }

    /// Returns the terrain that replaces `door` when it opens, or an empty result if floor does.
    public Optional<Ground> findOpenedGround(Ground door) {
        return getTerrainFile(door)
                .opensTo()
                .filter(name -> !name.asString().isBlank())
                .map(name -> {
                    Ground opened = requireGround(name.asString(), name);
                    if (opened.solid() || opened.blocks()) {
                        throw name.createError(
                                "is " + BadInput.quote(opened.name())
                                        + ", which is solid or blocks walkers. Name a terrain that a walker can stand on, or \"\" for floor.");
                    }
                    return opened;
                });
    }

    /// Returns the name of the sound that plays when `door` opens, or an empty string.
    public String getDoorSound(Ground door) {
        return getTerrainFile(door).sound();
    }

    TerrainFile getTerrainFile(Ground ground) {
        TerrainFile file = terrainFilesByName.get(ground.name());
        return file == null ? TerrainFile.ofRemoved(ground) : file;
    }
}
