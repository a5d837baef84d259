package karst.internal.tools.editor;

import karst.files.ErrorCollector;
import karst.input.Key;
import karst.internal.screens.ScreenHost;
import karst.internal.tiled.TileMap;
import karst.math.Vec2;
import karst.raster.DrawList;
import karst.ui.Screen;
import karst.ui.Screens;
import karst.ui.Theme;
import karst.view.Hud;

/// The level editor's screen. It routes each input event and frame to the map viewport, the panels or the shortcuts.
final class EditorScreen implements Screen {
    private static final int PAN_PIXELS_PER_TICK = 12;
    private static final int CURSOR_COLOR = 0xC0FFFFFF;

    private final ScreenHost host;
    private final Screens screens;
    private final EditorSession session;
    private final EditorInputState input;
    private final EditorCommands commands;
    private final EditorPanels panels;
    private final KeyboardShortcuts shortcuts;

    /// The clock of animated tiles, sprites and lights, in ticks. It stops while there is no input.
    private double animationTime;

    /// Creates a screen that edits `session` and closes it when the screen is closed.
    EditorScreen(ScreenHost host, EditorSession session) {
        this.host = host;
        this.session = session;
        screens = host.screens;
        input = session.input;
        commands = new EditorCommands(host, session);
        panels = new EditorPanels(screens, session, commands);
        shortcuts = new KeyboardShortcuts(session, commands, panels::togglePaletteTab);
    }

    @Override
    public void handleKeyPress(Key key) {
        input.addPressedKey(key);
        if (key.isAnyOf("Mouse Left", "Mouse Right")) {
            handleClick(key);
        } else {
            shortcuts.handleKeyPress(key);
        }
    }

    @Override
    public void handleKeyRepeat(Key key) {
        shortcuts.handleKeyRepeat(key);
    }

    @Override
    public void handleKeyRelease(Key key) {
        input.removePressedKey(key);
        if (key.isMouse()) {
            session.toolController.endStroke();
        }
    }

    @Override
    public void handleMouseMove(int x, int y) {
        if (input.isAnyKeyDown("Mouse Middle") || (input.isAnyKeyDown("Space") && input.isAnyKeyDown("Mouse Left"))) {
            session.mapViewport.panByPixels(new Vec2(input.getMouseX() - x, input.getMouseY() - y));
        }
        input.setMousePosition(x, y);
        panels.handleMouseMove(x, y);
        session.toolController.continueStroke(input.getCursorCell());
    }

    @Override
    public void handleScroll(int notches) {
        if (input.isMouseOverMap()) {
            session.mapViewport.zoomAt(-Integer.signum(notches), input.getMouseX(), input.getMouseY());
        } else {
            panels.handleScroll(notches);
        }
    }

    @Override
    public void runTick() {
        host.stopMusic();
        session.mapViewport.panByPixels(input.getArrowDirection().times(PAN_PIXELS_PER_TICK));
        runBackgroundTick();
    }

    @Override
    public void runBackgroundTick() {
        animationTime += screens.getAmbientSpeed();
        session.saveController.autosaveIfDue();
    }

    @Override
    public void drawFrame(double tickFraction, DrawList drawList) {
        Theme theme = screens.getTheme();
        Hud hud = new Hud(drawList).withFont(theme.font()).withHalfZoom();
        TileMap map = session.history.getCurrentMap();
        ErrorCollector errors = new ErrorCollector();
        errors.runCollecting(() -> session.analysis.updateFromMap(map));
        session.mapViewport.drawMap(map, EditorPanels.getMapArea(hud, theme), animationTime, hud, errors);
        drawCursorAndSelection(drawList, theme);
        panels.drawPanels(hud, theme, errors);
    }

    @Override
    public boolean handleCloseRequest() {
        if (session.saveController.hasUnsavedChanges()) {
            screens.popToScreen(this);
            session.saveController.confirmExit(screens::close);
        }
        return !session.saveController.hasUnsavedChanges();
    }

    @Override
    public void close() {
        session.close();
    }

    private void handleClick(Key button) {
        if (!input.isMouseOverMap()) {
            if (button.equals(Key.MOUSE_LEFT)) {
                panels.handleClick();
            }
        } else if (!input.isAnyKeyDown("Space")) {
            commands.beginStroke(!button.equals(Key.MOUSE_LEFT));
        }
    }

    private void drawCursorAndSelection(DrawList drawList, Theme theme) {
        ToolController toolController = session.toolController;
        if (input.isMouseOverMap() && screens.getTopScreen().equals(this)) {
            session.mapViewport.drawOutline(
                    drawList, input.getCursorArea().withInset(-toolController.getToolRadius()), CURSOR_COLOR);
        }
        if (!toolController.selection.isEmpty()) {
            session.mapViewport.drawOutline(
                    drawList, toolController.selection.area(), theme.colors().accent());
        }
    }
}
