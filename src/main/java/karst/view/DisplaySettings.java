package karst.view;

/// The player's display preferences.
/// @param zoomSteps the number of zoom steps added to the default zoom
/// @param shakeEnabled whether effects may shake the camera
/// @param flashesEnabled whether hit flashes are drawn
public record DisplaySettings(int zoomSteps, boolean shakeEnabled, boolean flashesEnabled) {
    /// The default zoom, with camera shake and hit flashes enabled.
    public static final DisplaySettings DEFAULT = new DisplaySettings(0, true, true);
}
