package delve.view;

import delve.rules.Ambience;
import delve.rules.GolemState;
import delve.rules.Miner;
import delve.rules.PlayerVictory;
import delve.rules.terrain.Digging;
import java.util.List;
import karst.asset.Sheet;
import karst.asset.Textures;
import karst.ecs.WorldView;
import karst.level.Exit;
import karst.level.Level;
import karst.level.Position;
import karst.math.Hash;
import karst.raster.Argb;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.view.Frame;
import karst.view.Palette;

/// Draws the fixed features of the level: decorations, the entrance, the stairs and the cracks in the rock that is
/// being dug.
final class SceneryRenderer {
    private final Textures textures;
    private final Sheet objectSheet;
    private final List<Sprite> crackSprites;

    SceneryRenderer(Textures textures) {
        this.textures = textures;
        objectSheet = textures.sheet("things");
        crackSprites = textures.sheet("signs").getSprites("cracks");
    }

    /// Returns whether the entrance of `level` has a ladder. A Tiled map that is entered from an edge has none.
    static boolean hasLadder(Level level) {
        return level.tiledMapPath().isEmpty()
                || level.exits().stream().anyMatch(exit -> exit.cell().equals(level.entrance()));
    }

    void drawScenery(WorldView world, Frame frame) {
        Level level = world.resource(Level.class);
        Sheet decorSheet = textures.sheet(Ambience.of(world).decor());
        Decoration.forEachVisible(world, frame, 2, (cell, decoration) -> {
            long cellHash = Hash.of(0, cell.x(), cell.y());
            List<Sprite> variants = decorSheet.getSprites(decoration.frameListName);
            frame.drawSprite(
                    decoration == Decoration.LAMP
                            ? decorSheet.getSprite(
                                    decoration.frameListName, frame.time() + Hash.reduceToRange(cellHash, 100))
                            : variants.get(Hash.reduceToRange(cellHash, variants.size())),
                    Position.centreOf(cell),
                    Style.PLAIN);
        });
        for (Exit exit : level.exits()) {
            if (exit.isStairs() && !exit.cell().equals(level.entrance())) {
                frame.drawSprite(objectSheet.getSprite("stairs"), Position.centreOf(exit.cell()), Style.PLAIN);
            }
        }
        if (hasLadder(level)) {
            frame.drawSprite(objectSheet.getSprite("ladder"), Position.centreOf(level.entrance()), Style.PLAIN);
        }
        if (level.containsCell(level.exit()) && !world.has(world.only(Miner.class), PlayerVictory.class)) {
            drawGoal(world, frame, level);
        }
        Digging.DigProgress digProgress = world.resource(Digging.DigProgress.class);
        if (digProgress.remainingHits() > 0) {
            frame.drawSprite(
                    crackSprites.get(Math.max(0, crackSprites.size() - digProgress.remainingHits())),
                    Position.centreOf(digProgress.cell()),
                    Style.PLAIN);
        }
    }

    private void drawGoal(WorldView world, Frame frame, Level level) {
        Position position = Position.centreOf(level.exit());
        frame.drawSprite(
                objectSheet.getSprite(level.lastDepth() ? "heartstone" : "stairs", frame.time()),
                position,
                Style.PLAIN);
        if (GolemState.isPresentOnLevel(world) && frame.isVisible(position, 1)) {
            frame.drawRing(
                    position,
                    0.75 + 0.05 * StrictMath.sin(frame.time() / 8),
                    0.12,
                    Argb.withAlpha(Palette.LIGHT_BLUE, 200));
        }
    }
}
