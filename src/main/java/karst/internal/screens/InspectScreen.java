package karst.internal.screens;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import karst.input.Key;
import karst.math.Vec2;
import karst.raster.DrawList;
import karst.ui.MenuAction;
import karst.ui.Screen;
import karst.ui.Screens;
import karst.ui.TextWrapper;
import karst.ui.Theme;
import karst.view.Area;
import karst.view.Guide;
import karst.view.Hud;
import karst.view.ViewRuntime;
import karst.view.Viewport;

/// The screen on which a paused player selects each visible object, with keys or the mouse, and reads its description.
final class InspectScreen implements Screen {
    private static final int TEXT_COLUMNS = 56;
    private static final int PADDING = 8;

    private final Screens screens;
    private final ViewRuntime view;
    private final List<Guide.Sight> sights;
    private final Runnable onBack;
    private int selectedIndex;

    /// Creates a screen that cycles through `sights`, which must not be empty.
    InspectScreen(Screens screens, ViewRuntime view, List<Guide.Sight> sights, Runnable onBack) {
        this.screens = screens;
        this.view = view;
        this.sights = sights;
        this.onBack = onBack;
    }

    @Override
    public void handleKeyPress(Key key) {
        switch (MenuAction.of(key)) {
            case BACK -> onBack.run();
            case LEFT, UP, PAGE_UP -> handleScroll(-1);
            case RIGHT, DOWN, PAGE_DOWN, CONFIRM -> handleScroll(1);
            case NONE -> {}
        }
    }

    @Override
    public void handleScroll(int notchCount) {
        selectedIndex = Math.floorMod(selectedIndex + notchCount, sights.size());
    }

    @Override
    public void handleMouseMove(int x, int y) {
        view.getLastViewport().ifPresent(viewport -> {
            Vec2 mousePosition = viewport.toWorld(x, y).vector();
            selectedIndex = IntStream.range(0, sights.size())
                    .boxed()
                    .min(Comparator.comparingDouble(i -> sights.get(i)
                            .position()
                            .vector()
                            .minus(mousePosition)
                            .length()))
                    .orElseThrow();
        });
    }

    @Override
    public void drawFrame(double fraction, DrawList drawList) {
        Guide.Sight sight = sights.get(selectedIndex);
        Theme theme = screens.getTheme();
        Hud hud = new Hud(drawList).withFont(theme.font());
        Viewport viewport = view.getLastViewport().orElseThrow();
        int worldX = viewport.screenX(sight.position().x()) / hud.getZoom();
        int worldY = viewport.screenY(sight.position().y()) / hud.getZoom();
        // The selection of an entry that is off screen is drawn at the nearest edge.
        int x = Math.clamp(worldX, 0, hud.width());
        int y = Math.clamp(worldY, 0, hud.height());
        int markerRadius = viewport.tileSize() * 5 / 8 / hud.getZoom();
        for (int corner = 0; corner < 4; corner++) {
            int cornerX = corner % 2 == 0 ? x - markerRadius : x + markerRadius - 1;
            int cornerY = corner < 2 ? y - markerRadius : y + markerRadius - 1;
            hud.fillRectangle(
                    cornerX - corner % 2 * 4, cornerY, 5, 1, theme.colors().accent());
            hud.fillRectangle(
                    cornerX, cornerY - corner / 2 * 4, 1, 5, theme.colors().accent());
        }

        List<String> lines = TextWrapper.wrapText(sight.text(), TEXT_COLUMNS);
        int width = theme.font().measureWidth(" ".repeat(TEXT_COLUMNS)) + 2 * PADDING;
        int height = (lines.size() + 2) * theme.getRowHeight() + 2 * PADDING;
        Area panel = new Area(
                (hud.width() - width) / 2,
                y > hud.height() * 3 / 5 ? PADDING : hud.height() - height - PADDING,
                width,
                height);
        hud.drawPanel(theme.panel(), panel);
        Area textArea = panel.withInset(PADDING);
        hud.text(
                textArea.x(),
                textArea.y(),
                sight.name() + (x == worldX && y == worldY ? "" : " (off screen)"),
                theme.colors().accent());
        hud.rightAligned(
                textArea.getRight(),
                textArea.y(),
                (selectedIndex + 1) + " of " + sights.size(),
                theme.colors().secondaryText());
        for (int lineIndex = 0; lineIndex < lines.size(); lineIndex++) {
            hud.text(
                    textArea.x(),
                    textArea.y() + (lineIndex + 1) * theme.getRowHeight(),
                    lines.get(lineIndex),
                    theme.colors().text());
        }
        hud.text(
                textArea.x(),
                textArea.getBottom() - theme.getRowHeight() + 3,
                "Left, right or the mouse for more. Esc goes back.",
                theme.colors().secondaryText());
    }

    @Override
    public boolean isOpaque() {
        return false;
    }
}
