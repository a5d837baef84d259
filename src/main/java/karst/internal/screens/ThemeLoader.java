package karst.internal.screens;

import karst.asset.Textures;
import karst.shell.Engine;
import karst.ui.Screens;

/// Creates the game's menu theme for a screen stack, and owns the textures that the theme uses.
final class ThemeLoader implements AutoCloseable {
    private final Engine engine;
    private final Screens screens;
    private final Textures textures;

    /// The asset reload count when the theme was created, or -1 if it has not been created yet.
    private int themeReloadCount = -1;

    ThemeLoader(Engine engine, Screens screens) {
        this.engine = engine;
        this.screens = screens;
        textures = new Textures(engine.getAssets());
    }

    /// Creates and applies the theme on the first call, and again after an asset has been reloaded.
    void reloadThemeIfStale() {
        int reloadCount = engine.getAssets().getReloadCount();
        if (themeReloadCount != reloadCount) {
            themeReloadCount = reloadCount;
            screens.setTheme(engine.getGame().themeFactory().apply(textures));
            screens.recordActivity();
        }
    }

    @Override
    public void close() {
        textures.close();
    }
}
