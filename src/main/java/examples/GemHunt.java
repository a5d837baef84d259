package examples;

import karst.app.App;
import karst.app.Tick;
import karst.cli.Karst;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.prefab.Prefabs;
import karst.raster.Argb;
import karst.shell.Game;
import karst.standard.Standard;
import karst.view.View;

/// A complete minimal game. It accepts the cave options and can be recorded, rewound, resumed and run headless.
public final class GemHunt {
    record Gem(int worth) {}

    record Purse(int coins) {}

    private GemHunt() {}

    /// Launches the game with the command-line arguments `args`.
    public static void main(String[] args) {
        Karst.launch(createGame(), args);
    }

    static Game createGame() {
        return new Game("Gem hunt", GemHunt::configureRules, GemHunt::configureView).withLevels("levels/examples/gems");
    }

    static void configureRules(App app) {
        app.add(Standard::rules)
                .add(Prefabs.component("gem", new Gem(1)))
                .add(Prefabs.component("purse", new Purse(0)))
                .add(Collisions.onStart("hero", "gem", GemHunt::collectGem));
    }

    static void collectGem(Tick tick, Contact contact) {
        int worth = tick.get(contact.other(), Gem.class).worth();
        tick.update(contact.self(), Purse.class, purse -> new Purse(purse.coins() + worth));
        tick.commands().despawn(contact.other());
    }

    static void configureView(View view) {
        view.add(Standard::view)
                .hud((world, hud) ->
                        hud.text(4, 4, "Coins " + world.single(Purse.class).coins(), Argb.WHITE));
    }
}
