package examples;

import java.util.List;
import karst.app.App;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.app.Phase;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.BitGrid;
import karst.input.Action;
import karst.level.Level;
import karst.math.Box;
import karst.math.Near;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Collider;
import karst.physics.Collisions;
import karst.physics.Contact;
import karst.physics.Contacts;
import karst.physics.Force;
import karst.physics.Forces;
import karst.prefab.Prefabs;
import karst.raster.Argb;
import karst.shell.Game;
import karst.view.Frame;
import karst.view.Palette;
import karst.view.Sprites;
import karst.view.View;

/// A side-view example of the physics plugin. Gravity and the crate's friction are persistent forces in the prefabs.
final class Crates {
    record Jumper(double force, double jump) {}

    /// The `phase` of a crate's last contact with the miner, and the `tick` on which that phase began.
    record CrateContact(Contact.Phase phase, long tick) {}

    private static final EntityState ON_GROUND = new EntityState("on_ground");
    private static final Force GROUND_FRICTION = new Force("footing", Force.Kind.KINETIC_FRICTION, new Vec2(10, 0));
    private static final Force UPDRAUGHT = new Force("updraught", Force.Kind.CURRENT, new Vec2(0, -30));
    private static final String ROOM =
            "#".repeat(26) + ("\n#" + ".".repeat(24) + "#").repeat(5) + "\n#####....................#"
                    + ("\n#" + ".".repeat(24) + "#").repeat(5) + ("\n" + "#".repeat(26)).repeat(2);

    private Crates() {}

    static Game createGame() {
        return new Game("Crates", Crates::configureRules, Crates::configureView).withLevels("levels/examples/crates");
    }

    static void configureRules(App app) {
        app.add(Collisions.block("miner", "crate"))
                .add(Collisions.block(
                        "miner",
                        "ledge",
                        (_, approach) ->
                                approach.normal().y() < 0 && approach.motion().y() > 0))
                .add(Collisions.onStart(
                        "miner", "vent", (tick, contact) -> Forces.set(tick, contact.self(), UPDRAUGHT)))
                .add(Collisions.on(
                        Contact.Phase.END,
                        "miner",
                        "vent",
                        (tick, contact) -> Forces.remove(tick, contact.self(), UPDRAUGHT.name())))
                .add(Prefabs.component("jumper", new Jumper(0, 0)))
                .components(CrateContact.class)
                .renamed("Touch", CrateContact.class)
                .onEnter(ON_GROUND, (tick, miner) -> Forces.set(tick, miner, GROUND_FRICTION))
                .onExit(ON_GROUND, (tick, miner) -> Forces.remove(tick, miner, GROUND_FRICTION.name()))
                .onStartUp(tick -> tick.setResource(Level.drawn("Room", ROOM)))
                .onStartUp(
                        tick -> List.of("miner", "crate", "ledge", "vent").forEach(name -> Prefabs.create(tick, name)))
                .system(Phase.DECIDE, Crates::applyInput)
                .system(Phase.REACT, Crates::updateGroundState);
        for (Contact.Phase phase : Contact.Phase.values()) {
            app.add(Collisions.on(phase, "crate", "miner", Crates::recordContact));
        }
    }

    static void applyInput(Tick tick) {
        Entity miner = tick.only(Jumper.class);
        Jumper jumper = tick.get(miner, Jumper.class);
        tick.update(
                miner,
                Body.class,
                body -> body.pushed(new Vec2(tick.input().direction().dx() * jumper.force(), 0)));
        if (tick.input().wasPressed(Action.UP) && EntityStates.of(tick, miner).has(ON_GROUND)) {
            tick.update(miner, Body.class, body -> body.kicked(new Vec2(0, -jumper.jump())));
        }
    }

    static void updateGroundState(Tick tick) {
        Entity miner = tick.only(Jumper.class);
        if (tick.resource(Contacts.class).of(miner).stream().anyMatch(Crates::isGroundContact)) {
            tick.enter(miner, ON_GROUND);
        } else {
            tick.exit(miner, ON_GROUND);
        }
    }

    /// Stores the phase of `contact`. The start phase lasts one tick, which is too short to see, so it is kept for 12
    /// more.
    static void recordContact(Tick tick, Contact contact) {
        if (contact.phase() != Contact.Phase.CONTINUE
                || tick.number() > tick.get(contact.self(), CrateContact.class).tick() + 12) {
            tick.set(
                    contact.self(),
                    new CrateContact(contact.phase(), contact.phase() == Contact.Phase.CONTINUE ? 0 : tick.number()));
        }
    }

    static void configureView(View view) {
        view.bind(Action.UP, "Space")
                .background(0x1D1A28)
                .layer(Crates::drawRoom)
                .layer(new Sprites(view.textures(), Sprites::byMotion)::draw)
                .hud((_, hud) -> hud.centred(
                        hud.height() - 18,
                        "←→ walk, ↑ jump. Contact: yellow start, red continue, blue end",
                        Argb.WHITE,
                        1));
    }

    static void drawRoom(WorldView world, Frame frame) {
        BitGrid floor = world.resource(BitGrid.class);
        frame.forEachCell(0, cell -> {
            if (!floor.isOpen(cell)) {
                frame.box(
                        new Box(cell.x(), cell.y(), cell.x() + 1, cell.y() + 1),
                        floor.isOpen(cell.x(), cell.y() - 1) ? 0xFF57526C : Palette.DARK_GREY);
            }
        });
        for (Entity entity : world.query(Collider.class).without(Jumper.class)) {
            Box box = world.get(entity, Collider.class).at(frame.placeOf(entity));
            frame.box(
                    box,
                    world.has(entity, Body.class)
                            ? getCrateColor(world, entity)
                            : box.height() > 1 ? Argb.withAlpha(Palette.LIGHT_BLUE, 0x30) : Palette.BROWN);
        }
    }

    private static int getCrateColor(WorldView world, Entity crate) {
        Contact.Phase phase = world.has(crate, CrateContact.class)
                ? world.get(crate, CrateContact.class).phase()
                : Contact.Phase.END;
        return switch (phase) {
            case START -> Palette.GOLD;
            case CONTINUE -> Palette.RED;
            case END -> Near.within(world.get(crate, Body.class).velocity().x(), 0, 1e-3) ? 0xFFB5502E : Palette.BLUE;
        };
    }

    private static boolean isGroundContact(Contact contact) {
        return contact.phase() != Contact.Phase.END
                && contact.normal().y() < 0
                && !contact.otherGroup().equals("vent");
    }
}
