package karst.prefab;

/// The component that holds an entity's display name. Every entity created from a prefab has one.
public record Name(String text) {}
