package delve.view;

import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.Rules;
import delve.rules.items.Inventory;
import delve.rules.player.Dash;
import karst.app.Now;
import karst.app.Paused;
import karst.app.RunStatus;
import karst.asset.Sheet;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Level;
import karst.math.Seed;
import karst.prefab.Name;
import karst.raster.Argb;
import karst.ui.TextWrapper;
import karst.view.Area;
import karst.view.Hud;
import karst.view.Palette;
import karst.view.Sprites;
import karst.view.View;

/// Draws the status display: health, oil, inventory, depth, seed and the golem's health.
final class StatusHud {
    static final int MARGIN = 6;

    /// The translucent color behind text and map panes.
    static final int TEXT_BACKGROUND = Argb.withAlpha(Palette.NEAR_BLACK, 0xB0);

    private static final int HEART_SPACING = 11;
    private static final int DAMAGE_FLASH_TICKS = 14;
    private static final int GAUGE_WIDTH = 40;
    private static final int SLOT_SIZE = 20;
    private static final int GOLEM_BAR_WIDTH = 140;

    /// Leaves room for the engine's label of the turn-based mode.
    private static final int GOLEM_NAME_TOP = 15;

    private final View view;
    private final Sheet objectSheet;

    StatusHud(View view) {
        this.view = view;
        objectSheet = view.textures().sheet("things");
    }

    void drawStatus(WorldView world, Hud hud) {
        long currentTick = world.resource(Now.class).tick();
        Health health = world.get(world.only(Miner.class), Health.class);
        if (view.getDisplaySettings().flashesEnabled()) {
            hud.veil(Argb.withAlpha(0xC02030, (int)
                    (4 * Math.max(0, DAMAGE_FLASH_TICKS - (currentTick - health.hurtAt())))));
        }
        for (int heartIndex = 0; 2 * heartIndex < health.max(); heartIndex++) {
            int points = health.getPoints() - 2 * heartIndex;
            hud.drawSprite(
                    objectSheet.getSprite(points > 1 ? "heart" : points == 1 ? "half-heart" : "no-heart"),
                    MARGIN + 5 + heartIndex * HEART_SPACING,
                    MARGIN + 5);
        }
        LanternState lantern = world.resource(LanternState.class);
        hud.drawSprite(
                view.textures()
                        .sheet("lantern")
                        .getSprite(lantern.isBright() ? Sprites.IDLE : lantern.oil() > 0 ? "dim" : "out"),
                MARGIN + 5,
                MARGIN + 20);
        drawGauge(
                hud,
                new Area(MARGIN + 13, MARGIN + 18, GAUGE_WIDTH, 5),
                (double) lantern.oil() / LanternState.MAX_OIL,
                lantern.isBright() ? Palette.GOLD : Palette.BROWN);
        if (!Dash.of(world).isReady(currentTick)) {
            drawGauge(
                    hud,
                    new Area(MARGIN + 13, MARGIN + 24, GAUGE_WIDTH, 3),
                    (double) (currentTick - Dash.of(world).startTick()) / Dash.COOLDOWN_TICKS,
                    Palette.LIGHT_BLUE);
        }
        drawInventory(world.resource(Inventory.class), hud);
        drawLocation(world, hud.withHalfZoom());
        world.query(GolemState.class).without(Paused.class).forEach(golem -> drawGolemHealth(world, golem, hud));
    }

    private void drawInventory(Inventory inventory, Hud hud) {
        int y = MARGIN + 36;
        drawIcon(hud, "nugget", MARGIN + 5, y);
        hud.text(MARGIN + 14, y - 5, String.valueOf(inventory.ore()), Palette.OFF_WHITE);
        for (int keyIndex = 0; keyIndex < inventory.keys(); keyIndex++) {
            drawIcon(hud, "key", MARGIN + 40 + 8 * keyIndex, y);
        }
        for (int i = 0; i < inventory.relics().size(); i++) {
            drawIcon(hud, inventory.relics().get(i).texture(), MARGIN + 6, y + 18 + 16 * i);
        }
        int top = hud.height() - MARGIN - SLOT_SIZE;
        for (int i = 0; i < inventory.items().size(); i++) {
            Inventory.ItemStack stack = inventory.items().get(i);
            Area slot = new Area(hud.width() - MARGIN - SLOT_SIZE - i * (SLOT_SIZE + 1), top, SLOT_SIZE, SLOT_SIZE);
            if (i == 0) {
                hud.fillRectangle(slot, Palette.GOLD);
            }
            hud.fillRectangle(slot.withInset(1), i == 0 ? Palette.DARK_GREY : TEXT_BACKGROUND);
            drawIcon(hud, stack.itemInfo().texture(), slot.x() + SLOT_SIZE / 2, top + SLOT_SIZE / 2);
            if (stack.count() > 1) {
                hud.rightAligned(
                        slot.getRight(), slot.getBottom() - 9, String.valueOf(stack.count()), Palette.OFF_WHITE);
            }
        }
        Hud smallHud = hud.withHalfZoom();
        inventory
                .getSelectedStack()
                .ifPresent(stack -> smallHud.rightAligned(
                        smallHud.width() - MARGIN,
                        top * hud.getZoom() / smallHud.getZoom() - 12,
                        "[" + view.guide().keyOf(Rules.USE) + "] "
                                + stack.itemInfo().name()
                                + (inventory.items().size() > 1
                                        ? "  [" + view.guide().keyOf(Rules.SWITCH) + "] next"
                                        : ""),
                        Palette.OFF_WHITE));
    }

    private static void drawLocation(WorldView world, Hud hud) {
        String location = "Depth " + world.resource(RunStatus.class).depth() + ": "
                + world.resource(Level.class).name();
        hud.rightAligned(hud.width() - MARGIN, 4, TextWrapper.truncateText(location, 44), Palette.OFF_WHITE);
        hud.rightAligned(
                hud.width() - MARGIN, 15, "Seed " + world.resource(Seed.class).toDisplayText(), Palette.LIGHT_GREY);
    }

    private static void drawGolemHealth(WorldView world, Entity golem, Hud hud) {
        if (world.get(golem, GolemState.class).mode() != GolemState.Mode.ASLEEP) {
            Health health = world.get(golem, Health.class);
            Area bar = new Area((hud.width() - GOLEM_BAR_WIDTH) / 2, GOLEM_NAME_TOP + 11, GOLEM_BAR_WIDTH, 6);
            hud.centred(GOLEM_NAME_TOP, "The " + world.get(golem, Name.class).text(), Palette.OFF_WHITE, 1);
            drawGauge(hud, bar, (double) health.getPoints() / health.max(), Palette.RED);
            for (int phase = 1; phase < GolemState.PHASE_COUNT; phase++) {
                hud.fillRectangle(
                        bar.x() + bar.width() * phase / GolemState.PHASE_COUNT,
                        bar.y(),
                        1,
                        bar.height(),
                        Palette.NEAR_BLACK);
            }
        }
    }

    private void drawIcon(Hud hud, String texture, int x, int y) {
        if (!texture.isEmpty()) {
            hud.drawSprite(view.textures().sheet(texture).getSprite(Sprites.IDLE), x, y);
        }
    }

    private static void drawGauge(Hud hud, Area area, double fillFraction, int color) {
        Area inner = area.withInset(1);
        hud.fillRectangle(area, Palette.NEAR_BLACK);
        hud.fillRectangle(inner, Palette.DARK_GREY);
        hud.fillRectangle(inner.x(), inner.y(), (int) Math.ceil(inner.width() * fillFraction), inner.height(), color);
    }
}
