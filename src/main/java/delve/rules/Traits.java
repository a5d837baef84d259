package delve.rules;

import java.util.List;
import java.util.stream.Stream;
import karst.ecs.Entity;
import karst.ecs.WorldView;

/// A prefab component (key `traits`) that lists the traits of an entity in `all`.
public record Traits(List<Trait> all) {
    /// The empty list of traits.
    public static final Traits NONE = new Traits(List.of());

    /// Returns the traits of `entity`, or [#NONE] if it has none.
    public static Traits of(WorldView world, Entity entity) {
        return world.has(entity, Traits.class) ? world.get(entity, Traits.class) : NONE;
    }

    /// Returns the union of these traits and `other`.
    public Traits mergeWith(Traits other) {
        return new Traits(
                Stream.concat(all.stream(), other.all.stream()).distinct().toList());
    }

    /// Returns a copy that lacks `removedTrait`.
    public Traits withoutTrait(Trait removedTrait) {
        return new Traits(all.stream().filter(trait -> trait != removedTrait).toList());
    }
}
