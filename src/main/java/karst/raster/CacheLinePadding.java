package karst.raster;

/// Keeps the fields of a subclass off the cache lines of the preceding object. The garbage collector places the state
/// of different rendering threads side by side, and without padding each write would stall the other thread.
@SuppressWarnings("UnusedVariable") // The fields only occupy 128 bytes, which is the unit of cache prefetching.
abstract class CacheLinePadding {
    private int padding0;
    private long padding1, padding2, padding3, padding4, padding5, padding6, padding7, padding8;
    private long padding9, padding10, padding11, padding12, padding13, padding14, padding15;
}
