package delve.rules.items;

import java.util.List;
import karst.prefab.Refers;

/// A prefab component (key `item`) of an entity that is carried until it is used.
///
/// @param makes the prefab that using it spawns in the miner's aim direction, or an empty string
/// @param gives the bonus that using it applies
public record Item(String makes, PickupBonus gives) implements Refers {
    @Override
    public List<String> prefabs() {
        return List.of(makes);
    }
}
