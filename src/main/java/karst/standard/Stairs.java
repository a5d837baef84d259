package karst.standard;

import karst.app.Tick;
import karst.asset.Textures;
import karst.dungeon.Travel;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.level.Exit;
import karst.level.Level;
import karst.level.Position;
import karst.raster.Style;
import karst.view.Frame;

/// Handles and draws usable stairs: the level's default exit if there is a deeper level, and stairs with an explicit
/// target.
final class Stairs {
    private Stairs() {}

    static void descendIfHeroAtExit(Tick tick) {
        for (Entity hero : tick.query(Hero.class)) {
            if (!tick.resource(Level.class).lastDepth() && Travel.isAtGoal(tick, hero)) {
                Travel.descend(tick);
            }
        }
    }

    static void drawAllStairs(Textures textures, WorldView world, Frame frame) {
        Level level = world.resource(Level.class);
        level.exits().stream().filter(Exit::isStairs).forEach(exit -> drawStairsSprite(textures, exit.cell(), frame));
        if (!level.lastDepth() && level.containsCell(level.exit())) {
            drawStairsSprite(textures, level.exit(), frame);
        }
    }

    private static void drawStairsSprite(Textures textures, Cell cell, Frame frame) {
        frame.drawSprite(textures.sheet("things").getSprite("stairs"), Position.centreOf(cell), Style.PLAIN);
    }
}
