package karst.raster;

/// Identifies an inner loop and specifies how it uses its [KernelArgs].
///
/// Vector kernels round the width of a block up to whole vectors. They read the extra source and target columns, and
/// write the extra target columns back unchanged.
enum Kernel {
    COPY_PIXELS,
    BLEND_OVER,
    BLEND_ADD,
    BLEND_MULTIPLY,
    BLEND_ERASE,
    /// Composites like [#BLEND_OVER], with the source tinted by the color `operand`.
    BLEND_TINTED_OVER,
    /// Fills `columnCount` spans with the color `operand`. `offsets` holds the start of the first and last vector of
    /// each span.
    FILL_SPANS,
    /// Writes `gradient` to one scratch row. It may write up to one vector past the end.
    FILL_GRADIENT,

    /// Copies `columnCount` segments, starting with segment `firstSegment`.
    /// `offsets` holds the source offset and target offset of each segment. A segment is `operand` pixels wide,
    /// which must be [#SEGMENT_WIDTH] for vector kernels. Later segments overwrite earlier ones.
    COPY_SEGMENTS,

    /// Composites segments of [#SEGMENT_WIDTH] pixels like [#BLEND_OVER], with the arguments of [#COPY_SEGMENTS].
    BLEND_SEGMENTS,

    /// Writes each pixel of one source row `operand` times to a scratch row. It may write up to one vector past the
    /// end.
    ZOOM_ROW,

    /// Tints one scratch row in place by the color `operand`. It may modify up to one vector past the end.
    TINT_ROW,

    /// Interpolates a row of light samples to a light row of `columnCount` pixels in the scratch buffer. `offsets`
    /// holds the index of the sample to the left of each pixel, and `columnWeights` the weight of the next sample.
    /// A light row is two scratch rows of paired 16-bit factors from 1 to 256: red with blue, then alpha with
    /// green. It may read and write up to one vector past the end of each row.
    INTERPOLATE_LIGHT,

    /// Multiplies pixels by the interpolation from the light row at `sourceOffset` to the light row `sourceStride`
    /// further on. The first row of pixels uses `rowWeights[operand]`. Both light rows must continue with factors
    /// of 256 for one vector past the end.
    APPLY_LIGHT;

    /// The width of a segment, in pixels. It does not grow with the vector length, because wider segments would waste
    /// most of their lanes on small tiles and on the edges of sprites.
    static final int SEGMENT_WIDTH = 8;

    /// The precision of interpolation weights. With 7 bits, a factor of 256 at full weight still fits in 16 bits.
    static final int WEIGHT_BITS = 7;

    /// The number of fraction bits in the fixed-point values of a gradient.
    static final int GRADIENT_FRACTION_BITS = 16;
}
