/// A small game for the engine's tests, so that a change to Delve's rules, balance or art cannot break them. Its
/// content is in `src/test/resources/karst/frozen`. Change it only when an engine test needs a new feature.
package testgame;
