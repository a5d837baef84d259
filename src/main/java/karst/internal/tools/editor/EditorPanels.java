package karst.internal.tools.editor;

import karst.files.ErrorCollector;
import karst.raster.DrawList;
import karst.ui.Screens;
import karst.ui.Theme;
import karst.view.Area;
import karst.view.Hud;

/// Lays out and draws the panels around the map: the toolbar, the palette, the layer panel and the status bar.
final class EditorPanels {
    private static final int SIDEBAR_WIDTH = 104;

    private final EditorSession session;
    private final ImmediateModeButtons buttons = new ImmediateModeButtons();
    private final MapDialogs dialogs;
    private final Toolbar toolbar;
    private final PalettePanel palette;
    private final LayerPanel layerPanel;
    private final StatusBar statusBar;
    private Area layerPanelArea = new Area(0, 0, 0, 0);
    private int hudScale = 1;

    /// Creates the panels and selects the first tile of the palette.
    EditorPanels(Screens screens, EditorSession session, EditorCommands commands) {
        this.session = session;
        dialogs = new MapDialogs(screens, session.history, session.resources);
        toolbar = new Toolbar(session, commands, dialogs, buttons);
        palette = new PalettePanel(
                session.toolController, session.resources, buttons, session.mapViewport.getTileImages());
        layerPanel = new LayerPanel(session.history, session.toolController, buttons);
        statusBar = new StatusBar(session, buttons);
        session.toolController.selectedGid = new ErrorCollector()
                .tryCompute(() -> palette.listSelectableGids(session.history.getCurrentMap()))
                .flatMap(gids -> gids.stream().findFirst())
                .orElse(0);
    }

    /// Returns the rectangle that the panels leave for the map, in screen pixels.
    static Area getMapArea(Hud hud, Theme theme) {
        int left = SIDEBAR_WIDTH * hud.getZoom();
        int top = getBarHeight(theme) * hud.getZoom();
        DrawList drawList = hud.getDrawList();
        return new Area(
                left, top, Math.max(1, drawList.getWidth() - left), Math.max(1, drawList.getHeight() - 2 * top));
    }

    /// Draws all panels. A missing palette image is added to `errors`, whose first message the status bar shows.
    void drawPanels(Hud hud, Theme theme, ErrorCollector errors) {
        hudScale = hud.getZoom();
        buttons.clearRegions();
        int barHeight = getBarHeight(theme);
        int background = theme.colors().background();
        hud.fillRectangle(0, 0, SIDEBAR_WIDTH, hud.height() + 1, background);
        hud.fillRectangle(0, 0, hud.width() + 1, barHeight, background);
        hud.fillRectangle(0, hud.height() - barHeight, hud.width() + 1, barHeight + 1, background);
        toolbar.drawButtons(hud, theme);
        int layerPanelHeight = (LayerPanel.VISIBLE_ROW_COUNT + 1) * theme.getRowHeight();
        layerPanelArea = new Area(2, hud.height() - barHeight - layerPanelHeight, SIDEBAR_WIDTH - 4, layerPanelHeight);
        Area paletteArea = new Area(2, barHeight + 2, SIDEBAR_WIDTH - 4, layerPanelArea.y() - barHeight - 4);
        errors.runCollecting(() -> palette.drawPanel(
                session.history.getCurrentMap(), hud, theme, paletteArea, dialogs::showTilesetChooser));
        layerPanel.drawPanel(
                hud, theme, layerPanelArea, () -> dialogs.showLayerProperties(session.toolController.getLayerIndex()));
        statusBar.drawStatus(hud, theme, errors.getMessages());
    }

    /// Moves the hover position to screen pixel (`x`, `y`).
    void handleMouseMove(int x, int y) {
        buttons.setMousePosition(x / hudScale, y / hudScale);
    }

    void handleClick() {
        buttons.clickHoveredRegion();
    }

    /// Scrolls the layer panel by `notches` rows if the mouse is over it, and otherwise the palette.
    void handleScroll(int notches) {
        if (layerPanelArea.contains(session.input.getMouseX() / hudScale, session.input.getMouseY() / hudScale)) {
            layerPanel.scrollRows(notches);
        } else {
            palette.scrollRows(notches);
        }
    }

    void togglePaletteTab() {
        palette.toggleTab();
    }

    private static int getBarHeight(Theme theme) {
        return theme.getRowHeight() + 2;
    }
}
