package karst.cli;

import java.util.function.Supplier;
import karst.shell.Game;

/// Describes a small game that the `example` command can run.
///
/// @param name the name that selects the example on the command line
/// @param description the one-line summary in the list of examples
/// @param game the factory of the example's game
public record Example(String name, String description, Supplier<Game> game) {}
