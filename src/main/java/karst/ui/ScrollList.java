package karst.ui;

import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import karst.input.Key;
import karst.view.Area;
import karst.view.Hud;

/// A scrolling list of any length. Only the visible rows are requested from the row provider.
public final class ScrollList implements Widget {
    /// The text of one row.
    ///
    /// @param label the left-aligned text
    /// @param detail the right-aligned text
    public record Row(String label, String detail) {}

    private final int rowCount;
    private final int visibleRowCount;
    private final IntFunction<Row> rowProvider;
    private final IntConsumer onSelect;
    private int firstVisibleIndex;
    private int selectedIndex;

    /// Creates a list whose first row is selected.
    ///
    /// @param rowCount the number of rows, at least 1
    /// @param maxVisibleRows the maximum number of rows that are visible at once
    /// @param rowProvider returns the row at an index
    /// @param onSelect receives the index of the row that is clicked or confirmed
    public ScrollList(int rowCount, int maxVisibleRows, IntFunction<Row> rowProvider, IntConsumer onSelect) {
        this.rowCount = rowCount;
        this.rowProvider = rowProvider;
        this.onSelect = onSelect;
        visibleRowCount = Math.min(rowCount, maxVisibleRows);
    }

    /// Returns the label of the selected row.
    @Override
    public String label() {
        return rowProvider.apply(selectedIndex).label();
    }

    @Override
    public int getHeight(Theme theme, int width) {
        return visibleRowCount * theme.getRowHeight();
    }

    @Override
    public void draw(Hud hud, Theme theme, Area area, boolean focused) {
        Area contentArea =
                new Area(area.x(), area.y(), area.width() - (visibleRowCount < rowCount ? 3 : 0), area.height());
        for (int i = 0; i < visibleRowCount; i++) {
            Row row = rowProvider.apply(firstVisibleIndex + i);
            Area rowArea = new Area(
                    contentArea.x(),
                    contentArea.y() + i * theme.getRowHeight(),
                    contentArea.width(),
                    theme.getRowHeight());
            boolean highlighted = focused && firstVisibleIndex + i == selectedIndex;
            theme.drawRowLabel(hud, rowArea, row.label, highlighted);
            int maxDetailLength = (rowArea.width() - hud.getFont().measureWidth(row.label))
                            / hud.getFont().getGlyphWidth()
                    - 3;
            hud.rightAligned(
                    rowArea.getRight() - 4,
                    rowArea.y() + 2,
                    TextWrapper.truncateText(row.detail, maxDetailLength),
                    highlighted ? theme.colors().text() : theme.colors().secondaryText());
        }
        theme.drawScrollBar(hud, contentArea, firstVisibleIndex, visibleRowCount, rowCount);
    }

    /// Moves or confirms the selection. Returns false at either end of the list, so that the form moves the focus.
    @Override
    public boolean handleKeyPress(Key key, MenuAction action) {
        if (action == MenuAction.CONFIRM) {
            onSelect.accept(selectedIndex);
            return true;
        }
        int previousIndex = selectedIndex;
        int step = action == MenuAction.PAGE_UP
                ? -visibleRowCount
                : action == MenuAction.PAGE_DOWN ? visibleRowCount : action.getVerticalStep();
        selectedIndex = Math.clamp(selectedIndex + (long) step, 0, rowCount - 1);
        firstVisibleIndex = Math.clamp(firstVisibleIndex, selectedIndex - visibleRowCount + 1, selectedIndex);
        return selectedIndex != previousIndex;
    }

    @Override
    public boolean handleScroll(int notchCount) {
        int previousIndex = firstVisibleIndex;
        firstVisibleIndex = Math.clamp(firstVisibleIndex + (long) notchCount, 0, rowCount - visibleRowCount);
        selectedIndex += firstVisibleIndex - previousIndex;
        return firstVisibleIndex != previousIndex;
    }

    @Override
    public void handleMouseMove(Area area, int x, int y, boolean dragging) {
        if (area.contains(x, y)) {
            selectedIndex = firstVisibleIndex + (y - area.y()) * visibleRowCount / area.height();
        }
    }
}
