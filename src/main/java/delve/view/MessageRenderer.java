package delve.view;

import delve.rules.MessageLog;
import delve.rules.Rules;
import delve.rules.items.ItemInfo;
import delve.rules.items.OfferSource;
import java.util.List;
import karst.app.Now;
import karst.app.RunStatus;
import karst.dungeon.LevelLocation;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Level;
import karst.raster.Argb;
import karst.ui.TextWrapper;
import karst.view.Guide;
import karst.view.Hud;
import karst.view.Palette;

/// Draws the in-game text: the message log, the level name on arrival, and the caption for an offer or a tutorial
/// prompt.
final class MessageRenderer {
    private static final int LOG_DURATION_TICKS = 420;
    private static final int TITLE_DURATION_TICKS = 180;
    private static final int FADE_TICKS = 40;
    private static final int LINE_HEIGHT = 11;
    private static final int MAX_LOG_ROWS = 3;

    private final Guide guide;

    MessageRenderer(Guide guide) {
        this.guide = guide;
    }

    void drawMessages(WorldView world, Hud hud) {
        long currentTick = world.resource(Now.class).tick();
        drawLog(world.resource(MessageLog.class), currentTick, hud.withHalfZoom());
        long ticksSinceArrival =
                currentTick - world.resource(LevelLocation.class).arrivalTick();
        if (ticksSinceArrival < TITLE_DURATION_TICKS) {
            String levelName =
                    TextWrapper.truncateText(world.resource(Level.class).name(), 30);
            hud.centred(
                    hud.height() / 6,
                    levelName,
                    applyFadeOut(Palette.OFF_WHITE, TITLE_DURATION_TICKS - ticksSinceArrival),
                    2);
        }
        if (!world.resource(RunStatus.class).isOver()) {
            OfferSource.findOfferUnderMiner(world)
                    .map(offer -> describeOffer(world, offer))
                    .or(() -> TutorialPrompts.findPrompt(world, guide))
                    .ifPresent(text -> drawCaption(text, hud));
        }
    }

    private String describeOffer(WorldView world, Entity entity) {
        ItemInfo itemInfo = ItemInfo.of(world, entity);
        OfferSource.Offer offer = world.get(entity, OfferSource.Offer.class);
        return RunDescriptions.capitalizeText(itemInfo.name()) + ": " + itemInfo.description() + "\n["
                + guide.keyOf(Rules.USE) + "] "
                + (offer.isGift() ? "Take it, and leave the others" : "Buy it for " + offer.price() + " ore");
    }

    private static void drawLog(MessageLog log, long currentTick, Hud hud) {
        int y = hud.height() - StatusHud.MARGIN;
        for (int i = log.entries().size() - 1;
                i >= 0
                        && currentTick - log.entries().get(i).tick() < LOG_DURATION_TICKS
                        && hud.height() - y < MAX_LOG_ROWS * LINE_HEIGHT;
                i--) {
            MessageLog.LogEntry entry = log.entries().get(i);
            List<String> rows = TextWrapper.wrapText(
                    entry.text(), hud.width() * 2 / 3 / hud.getFont().measureWidth(" "));
            y -= LINE_HEIGHT * rows.size();
            int color = applyFadeOut(
                    i == log.entries().size() - 1 ? Palette.OFF_WHITE : Palette.LIGHT_GREY,
                    LOG_DURATION_TICKS - (currentTick - entry.tick()));
            for (int row = 0; row < rows.size(); row++) {
                hud.fillRectangle(
                        StatusHud.MARGIN - 2,
                        y + LINE_HEIGHT * row - 1,
                        hud.getFont().measureWidth(rows.get(row)) + 4,
                        LINE_HEIGHT,
                        Argb.withAlpha(Palette.NEAR_BLACK, (color >>> 24) / 2));
                hud.text(StatusHud.MARGIN, y + LINE_HEIGHT * row, rows.get(row), color);
            }
        }
    }

    private static void drawCaption(String text, Hud hud) {
        List<String> rows = TextWrapper.wrapText(
                text, (hud.width() - 4 * StatusHud.MARGIN) / hud.getFont().measureWidth(" "));
        int width = rows.stream().mapToInt(hud.getFont()::measureWidth).max().orElse(0) + 2 * StatusHud.MARGIN;
        int top = hud.height() - 44 - LINE_HEIGHT * rows.size();
        hud.fillRectangle(
                (hud.width() - width) / 2, top - 3, width, LINE_HEIGHT * rows.size() + 5, StatusHud.TEXT_BACKGROUND);
        for (int row = 0; row < rows.size(); row++) {
            hud.centred(
                    top + LINE_HEIGHT * row,
                    rows.get(row),
                    row == rows.size() - 1 ? Palette.GOLD : Palette.OFF_WHITE,
                    1);
        }
    }

    private static int applyFadeOut(int color, long remainingTicks) {
        return Argb.withAlpha(color, (int) Math.min(255, 255 * remainingTicks / FADE_TICKS));
    }
}
