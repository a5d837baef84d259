package karst.raster;

/// Specifies how a sprite, tile layer or panel is drawn. Derive styles from [#PLAIN].
/// @param blend the blend mode
/// @param zoom the integer scale factor, from 1 to [#MAX_ZOOM]
/// @param flipX whether to mirror horizontally
/// @param flipY whether to mirror vertically
/// @param tint the `0xRRGGBB` color that multiplies the source colors
/// @param opacity the opacity, from 0 to 255
public record Style(Blend blend, int zoom, boolean flipX, boolean flipY, int tint, int opacity) {
    /// The maximum scale factor.
    public static final int MAX_ZOOM = 256;
    /// The default style: [Blend#OVER] at full opacity, with no zoom, flip or tint.
    public static final Style PLAIN = new Style(Blend.OVER, 1, false, false, 0xFFFFFF, 255);

    /// Validates the components.
    /// @throws IllegalArgumentException if `zoom` or `opacity` is out of range
    public Style {
        checkZoom(zoom);
        checkOpacity(opacity);
    }

    /// Returns a copy with the blend mode `newBlend`.
    public Style withBlend(Blend newBlend) {
        return new Style(newBlend, zoom, flipX, flipY, tint, opacity);
    }

    /// Returns a copy with the scale factor `newZoom`, from 1 to [#MAX_ZOOM].
    public Style withZoom(int newZoom) {
        return new Style(blend, newZoom, flipX, flipY, tint, opacity);
    }

    /// Returns a copy with `flipX` set to `horizontal` and `flipY` set to `vertical`.
    public Style withFlip(boolean horizontal, boolean vertical) {
        return new Style(blend, zoom, horizontal, vertical, tint, opacity);
    }

    /// Returns a copy with the `0xRRGGBB` tint `rgb`.
    public Style withTint(int rgb) {
        return new Style(blend, zoom, flipX, flipY, rgb, opacity);
    }

    /// Returns a copy with the opacity `newOpacity`, from 0 to 255.
    public Style withOpacity(int newOpacity) {
        return new Style(blend, zoom, flipX, flipY, tint, newOpacity);
    }

    /// Returns `tint` and `opacity` combined into one premultiplied color.
    int getPremultipliedTint() {
        return Argb.premultiplyAlpha(Argb.withAlpha(tint, opacity));
    }

    static void checkZoom(int zoom) {
        if (zoom < 1 || zoom > MAX_ZOOM) {
            throw new IllegalArgumentException("zoom must be from 1 to " + MAX_ZOOM + ", got " + zoom);
        }
    }

    static void checkOpacity(int opacity) {
        if (opacity < 0 || opacity > 255) {
            throw new IllegalArgumentException("opacity must be from 0 to 255, got " + opacity);
        }
    }
}
