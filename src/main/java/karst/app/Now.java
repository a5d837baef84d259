package karst.app;

/// A saved resource that holds the tick counter.
///
/// @param tick the number of the running tick or, between ticks, of the latest tick; the first tick is 0
public record Now(long tick) {}
