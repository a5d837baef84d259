package delve.rules;

/// A prefab component (key `about`) that holds the `text` that the player reads when inspecting the entity.
public record Description(String text) {}
