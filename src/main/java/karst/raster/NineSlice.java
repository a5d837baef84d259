package karst.raster;

/// A panel image that can be drawn at any size: its corners keep their size, and its edges and centre are stretched.
/// @param image the source image
/// @param border the width and height of each corner, in pixels of `image`
public record NineSlice(Image image, int border) {
    /// Validates `border`.
    /// @throws IllegalArgumentException if `border` is negative or leaves no centre region in `image`
    public NineSlice {
        if (border < 0 || 2L * border >= Math.min(image.getWidth(), image.getHeight())) {
            throw new IllegalArgumentException("border must be non-negative and less than half of each side of the "
                    + image.getWidth() + "x" + image.getHeight() + " image, got " + border);
        }
    }

    /// Returns the offset at which row or column `sourceIndex` starts in a panel of `targetLength` pixels. Corners that
    /// do not fit are cropped.
    long getTargetOffset(int sourceIndex, int sourceLength, long targetLength, int zoom) {
        long cornerLength = Math.min((long) border * zoom, targetLength / 2);
        if (sourceIndex <= border) {
            return Math.min((long) sourceIndex * zoom, cornerLength);
        }
        if (sourceIndex >= sourceLength - border) {
            return targetLength - Math.min((long) (sourceLength - sourceIndex) * zoom, cornerLength);
        }
        return cornerLength + (sourceIndex - border) * (targetLength - 2 * cornerLength) / (sourceLength - 2 * border);
    }
}
