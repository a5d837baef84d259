package karst.raster;

/// Specifies how source pixels are combined with destination pixels.
public enum Blend {
    /// Replaces the destination, including its alpha.
    COPY,
    /// Composites the source over the destination (Porter-Duff source-over).
    OVER,
    /// Adds the source to the destination, saturating each channel. Use it for glows and flashes.
    ADD,
    /// Multiplies the destination by the source. Use it for shadows and stains.
    MULTIPLY,
    /// Scales the destination by 1 - source alpha (Porter-Duff destination-out). Use it to cut holes in a layer.
    ERASE;

    Kernel selectKernel(boolean sourceIsOpaque) {
        return switch (this) {
            case COPY -> Kernel.COPY_PIXELS;
            case OVER -> sourceIsOpaque ? Kernel.COPY_PIXELS : Kernel.BLEND_OVER;
            case ADD -> Kernel.BLEND_ADD;
            case MULTIPLY -> Kernel.BLEND_MULTIPLY;
            case ERASE -> Kernel.BLEND_ERASE;
        };
    }
}
