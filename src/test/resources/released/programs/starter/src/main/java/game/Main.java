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

/** Walk the cave and collect its gems. */
public final class Main {
    static final Game GAME = new Game("Starter", Main::rules, Main::view);

    private static final int GOAL = 10;

    /** A component. Prefabs in levels/prefabs give it to entities, and runs save it. */
    record Gem(int worth) {}

    record Purse(int coins) {}

    private Main() {}

    public static void main(String[] args) {
        // Where levels/ and textures/ are. The launchers name this project's folder, and an IDE starts in it.
        System.getProperties().putIfAbsent("karst.content", ".");
        Karst.launch(GAME, args);
    }

    static void rules(App app) {
        app.add(Standard::rules)
                .add(Prefabs.component("gem", new Gem(1)))
                .add(Prefabs.component("purse", new Purse(0)))
                .add(Collisions.onStart("hero", "gem", Main::collect));
    }

    static void collect(Tick tick, Contact contact) {
        int worth = tick.get(contact.other(), Gem.class).worth();
        tick.update(contact.self(), Purse.class, purse -> new Purse(purse.coins() + worth));
        tick.commands().despawn(contact.other());
        if (tick.get(contact.self(), Purse.class).coins() >= GOAL) {
            tick.setResource(tick.resource(RunStatus.class).ended(RunStatus.Outcome.WON, "Your purse is full."));
        }
    }

    static void view(View view) {
        view.add(Standard::view).hud(Main::status);
    }

    static void status(WorldView world, Hud hud) {
        hud.text(4, 4, "Coins " + world.single(Purse.class).coins() + " of " + GOAL, Argb.WHITE);
    }
}
