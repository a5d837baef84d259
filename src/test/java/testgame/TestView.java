package testgame;

import java.util.ArrayList;
import java.util.List;
import karst.debug.Layers;
import karst.ecs.WorldView;
import karst.input.Action;
import karst.level.Level;
import karst.level.Position;
import karst.light.Lighting;
import karst.raster.Argb;
import karst.standard.Hero;
import karst.standard.Standard;
import karst.view.Guide;
import karst.view.Hud;
import karst.view.Particles;
import karst.view.View;
import testgame.TestRules.Attack;
import testgame.TestRules.Health;
import testgame.TestRules.Hit;
import testgame.TestRules.Monster;

/// The view of the test game, with lighting, effects, a sound, music, a HUD, a debug layer and every part of a [Guide].
public final class TestView {
    /// The color of the health bar, which nothing else on screen has.
    public static final int HEALTH_BAR_COLOR = 0xFFE8484E;

    private static final Action OPEN_MAP = new Action("map");
    private static final Action WAIT = new Action("wait");
    private static final Particles SPARKS = new Particles(12, 30, 2, 0, List.of(0xFF9BEBFF, 0xFFFFFFFF));

    private TestView() {}

    /// Adds the key bindings, layers and menu content of the test game to `view`.
    static void configureView(View view) {
        Lighting lighting = new Lighting(view);
        view.sounds().load("swing");
        view.sounds().music("swing");
        view.bind(TestRules.ATTACK, "Space", "Mouse Left")
                .bind(TestRules.REST, "O")
                .bind(OPEN_MAP, "M")
                .bind(WAIT, "Period")
                .bindings()
                .aim();
        view.add(Standard::view)
                .afterTick(world -> startEffects(view, world))
                .layer((world, frame) -> {
                    lighting.addEntities(world, frame);
                    // Yellow light distinguishes the hero's helmet from the accent color of the menus in window tests.
                    lighting.draw(world, frame, 0x888060);
                })
                .hud(TestView::drawHud)
                .debug("exit", (world, frame) -> Layers.field(frame, ShortestPathBot.computeExitDistances(world)));
        view.guide()
                .page(OPEN_MAP, (_, hud) -> hud.centred(hud.height() / 2, "Map", Argb.WHITE, 2))
                .sights(TestView::listMonsters)
                .summary(world -> "Monsters left: " + world.query(Monster.class).count())
                .busyWhile(TestRules::isHeroBusy);
    }

    private static void startEffects(View view, WorldView world) {
        world.events(Attack.class).forEach(attack -> view.sounds().play("swing", attack.position()));
        for (Hit hit : world.events(Hit.class)) {
            view.effects().burst(hit.position(), SPARKS);
            view.effects().flash(hit.target());
            view.effects().shake(0.1);
        }
    }

    private static void drawHud(WorldView world, Hud hud) {
        Health health = world.get(world.only(Hero.class), Health.class);
        hud.text(4, 4, world.resource(Level.class).name(), Argb.WHITE);
        hud.text(4, 14, "#".repeat(10 * (health.max() - health.wounds()) / health.max()), HEALTH_BAR_COLOR);
    }

    private static List<Guide.Sight> listMonsters(WorldView world) {
        List<Guide.Sight> sights = new ArrayList<>();
        world.query(Monster.class)
                .forEach(monster -> sights.add(new Guide.Sight(
                        "Monster " + monster.index(), "It bites.", world.get(monster, Position.class))));
        return sights;
    }
}
