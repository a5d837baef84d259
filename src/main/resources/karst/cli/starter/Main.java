package game;

import karst.app.App;
import karst.app.RunStatus;
import karst.app.Tick;
import karst.cli.Karst;
import karst.ecs.WorldView;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.prefab.Prefabs;
import karst.raster.Argb;
import karst.shell.Game;
import karst.standard.Standard;
import karst.view.Hud;
import karst.view.View;

/// A game in which the hero walks through a cave and collects gems.
public final class Main {
    static final Game GAME = new Game("@name@", Main::configureRules, Main::configureView);

    private static final int COINS_TO_WIN = 10;

    /// A component. The prefabs in `levels/prefabs` add it to entities, and run files store it.
    record Gem(int worth) {}

    record Purse(int coins) {}

    private Main() {}

    public static void main(String[] args) {
        // This directory holds levels/ and textures/. The launchers set the property, and an IDE does not.
        System.getProperties().putIfAbsent("karst.content", ".");
        Karst.launch(GAME, args);
    }

    static void configureRules(App app) {
        app.add(Standard::rules)
                .add(Prefabs.component("gem", new Gem(1)))
                .add(Prefabs.component("purse", new Purse(0)))
                .add(Collisions.onStart("hero", "gem", Main::collectGem));
    }

    static void collectGem(Tick tick, Contact contact) {
        int worth = tick.get(contact.other(), Gem.class).worth();
        tick.update(contact.self(), Purse.class, purse -> new Purse(purse.coins() + worth));
        tick.commands().despawn(contact.other());
        if (tick.get(contact.self(), Purse.class).coins() >= COINS_TO_WIN) {
            tick.setResource(tick.resource(RunStatus.class).ended(RunStatus.Outcome.WON, "Your purse is full."));
        }
    }

    static void configureView(View view) {
        view.add(Standard::view).hud(Main::drawHud);
    }

    static void drawHud(WorldView world, Hud hud) {
        hud.text(4, 4, "Coins " + world.single(Purse.class).coins() + " of " + COINS_TO_WIN, Argb.WHITE);
    }
}
