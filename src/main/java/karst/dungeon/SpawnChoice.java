package karst.dungeon;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import karst.files.BadInput;
import karst.files.Json;
import karst.math.Dice;

/// Selects the prefabs that one instance of a [SpawnRule] places: one prefab, a draw from a pool, or a group.
sealed interface SpawnChoice {
    /// The keys that describe a choice in a spawn rule, a pool entry or a group member.
    List<String> KEYS = List.of("pool", "group", "groupSize", "name", "components");

    /// The maximum number of entries in a group.
    int MAX_GROUP_ENTRY_COUNT = 20;

    /// The maximum count of one entry of a group.
    int MAX_GROUP_MEMBER_COUNT = 50;

    /// The prefab `name`.
    /// @param source the JSON node that names the prefab, which may also override it
    record SinglePrefab(String name, Json source) implements SpawnChoice {}

    /// One weighted draw from `pool`.
    record PoolDraw(WeightedPool<SpawnChoice> pool) implements SpawnChoice {}

    /// The `members`, which are placed together.
    record Group(List<GroupMember> members) implements SpawnChoice {}

    /// An entry of a group that evaluates `choice` `count` times.
    record GroupMember(SpawnChoice choice, DepthCurve count) {}

    /// Returns the prefabs of one random instance at `depth`.
    default List<SinglePrefab> rollPrefabs(int depth, Dice rng) {
        return switch (this) {
            case SinglePrefab prefab -> List.of(prefab);
            case PoolDraw(WeightedPool<SpawnChoice> pool) ->
                pool.pickValue(depth, rng)
                        .map(choice -> choice.rollPrefabs(depth, rng))
                        .orElse(List.of());
            case Group(List<GroupMember> members) -> {
                List<SinglePrefab> prefabs = new ArrayList<>();
                for (GroupMember member : members) {
                    for (int remaining = member.count.rollValue(depth, rng); remaining > 0; remaining--) {
                        prefabs.addAll(member.choice.rollPrefabs(depth, rng));
                    }
                }
                yield prefabs;
            }
        };
    }

    /// Returns this choice and all that are nested in it.
    default Stream<SpawnChoice> streamChoices() {
        Stream<SpawnChoice> children = switch (this) {
            case SinglePrefab _ -> Stream.empty();
            case PoolDraw(WeightedPool<SpawnChoice> pool) -> pool.streamValues();
            case Group(List<GroupMember> members) -> members.stream().map(GroupMember::choice);
        };
        return Stream.concat(Stream.of(this), children.flatMap(SpawnChoice::streamChoices));
    }

    /// Parses the choice in `json`. Its `key` is a prefab name, or only a label if it has a `pool` or a `group`.
    /// @param callerKeys the keys besides [#KEYS] that `json` may have
    /// @throws BadInput if `json` is invalid
    static SpawnChoice parseJson(String key, Json json, List<String> callerKeys) {
        if (!json.isObject()) {
            return new SinglePrefab(key, json);
        }
        json.requireKnownKeys(Stream.concat(callerKeys.stream(), KEYS.stream()).toList());
        RecipeEntries.requireExclusiveKeys(json, "group", "pool", "groupSize", "name", "components");
        RecipeEntries.requireExclusiveKeys(json, "pool", "name", "components");
        Optional<Json> group = json.findMember("group");
        if (group.isPresent()) {
            return createGroup(
                    json, RecipeEntries.parseNonEmpty(group.get(), MAX_GROUP_ENTRY_COUNT, SpawnChoice::parseMember));
        }
        SpawnChoice choice = json.findMember("pool")
                .<SpawnChoice>map(pool -> new PoolDraw(WeightedPool.parseJson(
                        pool, (name, entry) -> parseJson(name, entry, List.of(WeightedPool.WEIGHT_KEY)))))
                .orElse(new SinglePrefab(key, json));
        return json.findMember("groupSize")
                .map(size -> createGroup(
                        json, List.of(new GroupMember(choice, DepthCurve.parseCount(size, MAX_GROUP_MEMBER_COUNT)))))
                .orElse(choice);
    }

    private static GroupMember parseMember(String key, Json json) {
        return new GroupMember(
                parseJson(key, json, List.of("total")),
                (json.isObject() ? json.findMember("total") : Optional.of(json))
                        .map(count -> DepthCurve.parseCount(count, MAX_GROUP_MEMBER_COUNT))
                        .orElse(DepthCurve.ONE));
    }

    private static SpawnChoice createGroup(Json json, List<GroupMember> members) {
        if (members.stream().flatMap(member -> member.choice.streamChoices()).anyMatch(Group.class::isInstance)) {
            throw json.createError("has a group inside a group. Remove the inner \"group\" or \"groupSize\".");
        }
        return new Group(members);
    }
}
