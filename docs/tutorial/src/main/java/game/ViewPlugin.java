package game;

import java.util.List;
import karst.ecs.WorldView;
import karst.level.Level;
import karst.raster.Argb;
import karst.standard.Hero;
import karst.view.Guide;
import karst.view.Hud;
import karst.view.View;

/// Binds the keys, shows hit effects and draws the HUD.
final class ViewPlugin {
    private static final int LINE_HEIGHT = 10;

    static void configureView(View view) {
        view.bind(TurnSystem.WAIT, "Space", "Numpad 5");
        for (int slotIndex = 0; slotIndex < Inventory.CAPACITY; slotIndex++) {
            view.bind(TurnSystem.USE_ACTIONS.get(slotIndex), String.valueOf(slotIndex + 1));
        }
        view.afterTick(world ->
                world.events(Fighter.Hit.class).forEach(hit -> view.effects().flash(hit.target())));
        view.hud((world, hud) -> drawHud(world, hud, view.guide()));
    }

    private static void drawHud(WorldView world, Hud hud, Guide guide) {
        Fighter hero = world.get(world.only(Hero.class), Fighter.class);
        hud.text(4, 4, world.resource(Level.class).name(), Argb.WHITE);
        hud.text(4, 4 + LINE_HEIGHT, "Health " + hero.health() + "  Power " + hero.power(), 0xFFFF9E3D);

        List<Inventory.Slot> slots = world.resource(Inventory.class).slots();
        for (int i = 0; i < slots.size(); i++) {
            String text = slots.get(i).name() + " [" + guide.keyOf(TurnSystem.USE_ACTIONS.get(i)) + "]";
            hud.rightAligned(hud.width() - 4, 4 + i * LINE_HEIGHT, text, Argb.WHITE);
        }

        List<String> messages = world.resource(MessageLog.class).messages();
        for (int i = 0; i < messages.size(); i++) {
            int age = messages.size() - 1 - i;
            hud.text(
                    4,
                    hud.height() - 14 - age * LINE_HEIGHT,
                    messages.get(i),
                    Argb.withAlpha(0xFFFFFF, 255 - 35 * age));
        }
    }
}
