package karst.view;

/// Defines the opaque `0xAARRGGBB` colors that the bundled textures, the default theme and the engine's tools share.
public final class Palette {
    public static final int NEAR_BLACK = 0xFF14111D;
    public static final int DARK_GREY = 0xFF39344B;
    public static final int GREY = 0xFF807B92;
    public static final int LIGHT_GREY = 0xFFAFABBC;
    public static final int OFF_WHITE = 0xFFFFF6DC;
    public static final int GOLD = 0xFFF7C95C;
    public static final int ORANGE = 0xFFFF9E3D;
    public static final int RED = 0xFFE8484F;
    public static final int DARK_RED = 0xFF9C2440;
    public static final int GREEN = 0xFF6FD08C;
    public static final int LIGHT_GREEN = 0xFF6FDC8C;
    public static final int LIME = 0xFFC6DC52;
    public static final int LIGHT_BLUE = 0xFF9BEBFF;
    public static final int BLUE = 0xFF4F8AD0;
    public static final int BROWN = 0xFF8A5A3A;

    /// The color of normal text on [#NEAR_BLACK].
    public static final int TEXT = 0xFFD9D4DF;

    /// The color of hints and details on [#NEAR_BLACK].
    public static final int SECONDARY_TEXT = 0xFF8F8AA3;

    /// The color of an area that is raised slightly above [#NEAR_BLACK].
    public static final int SURFACE = 0xFF353048;

    private Palette() {}
}
