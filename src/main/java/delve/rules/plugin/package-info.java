/// The entry point of Delve's rules, which registers them with the engine and controls the start and end of a run.
@NullMarked
package delve.rules.plugin;

import org.jspecify.annotations.NullMarked;
