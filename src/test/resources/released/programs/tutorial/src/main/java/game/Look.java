package game;

import java.util.List;
import karst.ecs.WorldView;
import karst.level.Level;
import karst.raster.Argb;
import karst.standard.Hero;
import karst.view.Guide;
import karst.view.Hud;
import karst.view.View;

final class Look {
    private static final int LINE = 10;

    static void plugin(View view) {
        view.bind(Turn.WAIT, "Space", "Numpad 5");
        for (int slot = 0; slot < Pack.SIZE; slot++) {
            view.bind(Turn.USE.get(slot), String.valueOf(slot + 1));
        }
        view.afterTick(world ->
                world.events(Fighter.Hit.class).forEach(hit -> view.effects().flash(hit.target())));
        view.hud((world, hud) -> draw(world, hud, view.guide()));
    }

    private static void draw(WorldView world, Hud hud, Guide guide) {
        Fighter hero = world.get(world.only(Hero.class), Fighter.class);
        hud.text(4, 4, world.resource(Level.class).name(), Argb.WHITE);
        hud.text(4, 4 + LINE, "Health " + hero.health() + "  Power " + hero.power(), 0xFFFF9E3D);

        List<Pack.Slot> slots = world.resource(Pack.class).slots();
        for (int i = 0; i < slots.size(); i++) {
            String text = slots.get(i).name() + " [" + guide.keyOf(Turn.USE.get(i)) + "]";
            hud.rightAligned(hud.width() - 4, 4 + i * LINE, text, Argb.WHITE);
        }

        List<String> lines = world.resource(Log.class).lines();
        for (int i = 0; i < lines.size(); i++) {
            int age = lines.size() - 1 - i;
            hud.text(4, hud.height() - 14 - age * LINE, lines.get(i), Argb.withAlpha(0xFFFFFF, 255 - 35 * age));
        }
    }
}
