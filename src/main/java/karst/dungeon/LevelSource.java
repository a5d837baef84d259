package karst.dungeon;

/// The parsed contents of a level file: either a [Recipe] to generate the level from, or the [LevelDefinition] of a
/// map.
sealed interface LevelSource permits Recipe, LevelDefinition {}
