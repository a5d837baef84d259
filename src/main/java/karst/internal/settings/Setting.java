package karst.internal.settings;

/// A player setting with an integer value. A setting with the range 0 to 1 is a boolean.
public enum Setting {
    VOLUME("volume", "Volume", 0, 100, 5, 80),
    MUSIC("music", "Music", 0, 100, 5, 60),
    EFFECTS("effects", "Effects", 0, 100, 5, 100),
    ZOOM("zoom", "Zoom", -2, 2, 1, 0),
    FULLSCREEN("fullscreen", "Fullscreen", 0, 1, 1, 0),
    SHAKE("shake", "Screen shake", 0, 1, 1, 1),
    FLASHES("flashes", "Hit flashes", 0, 1, 1, 1),
    DEAD_ZONE("deadZone", "Stick dead zone", 5, 90, 5, 30);

    final String jsonKey;
    /// The text that the settings menu displays.
    public final String label;
    /// The lowest valid value, inclusive.
    public final int min;
    /// The highest valid value, inclusive.
    public final int max;
    /// The increment by which the settings menu changes the value.
    public final int step;
    final int defaultValue;

    Setting(String jsonKey, String label, int min, int max, int step, int defaultValue) {
        this.jsonKey = jsonKey;
        this.label = label;
        this.min = min;
        this.max = max;
        this.step = step;
        this.defaultValue = defaultValue;
    }

    /// Returns whether this setting is either off (0) or on (1).
    public boolean isBoolean() {
        return max == 1;
    }
}
