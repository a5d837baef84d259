package karst.standard;

/// The component that marks the entity controlled by the movement keys. Its prefab key is `hero`.
///
/// @param stepTicks the duration of one step in ticks
public record Hero(int stepTicks) {}
