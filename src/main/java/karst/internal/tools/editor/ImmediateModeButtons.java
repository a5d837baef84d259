package karst.internal.tools.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import karst.raster.Argb;
import karst.ui.Theme;
import karst.view.Area;
import karst.view.Hud;

/// The clickable regions that were drawn in the last frame, in HUD coordinates.
final class ImmediateModeButtons {
    /// A rectangle with the hint that it shows when hovered and the action that it runs when clicked.
    private record ClickRegion(Area area, String hint, Runnable action) {}

    private final List<ClickRegion> regions = new ArrayList<>();
    private int mouseX;
    private int mouseY;

    void clearRegions() {
        regions.clear();
    }

    void setMousePosition(int hudX, int hudY) {
        mouseX = hudX;
        mouseY = hudY;
    }

    /// Registers `area` as clickable, and draws its background if it is `selected` or hovered.
    void addRegion(Hud hud, Theme theme, Area area, boolean selected, String hint, Runnable action) {
        regions.add(new ClickRegion(area, hint, action));
        if (selected || area.contains(mouseX, mouseY)) {
            hud.fillRectangle(
                    area,
                    selected
                            ? Argb.interpolateColors(
                                    theme.colors().surface(), theme.colors().accent(), 70)
                            : theme.colors().surface());
        }
    }

    /// Draws and registers a text button. Returns the x coordinate of its right edge, where the next button starts.
    int drawButton(
            Hud hud, Theme theme, int left, int top, String label, boolean selected, String hint, Runnable action) {
        Area area = new Area(left, top, hud.getFont().measureWidth(label) + 6, theme.getRowHeight());
        addRegion(hud, theme, area, selected, hint, action);
        hud.text(
                left + 3,
                top + 2,
                label,
                selected ? theme.colors().accent() : theme.colors().text());
        return area.getRight();
    }

    void clickHoveredRegion() {
        findHoveredRegion().ifPresent(region -> region.action.run());
    }

    Optional<String> getHoveredHint() {
        return findHoveredRegion().map(ClickRegion::hint);
    }

    private Optional<ClickRegion> findHoveredRegion() {
        return regions.stream()
                .filter(region -> region.area.contains(mouseX, mouseY))
                .findFirst();
    }
}
