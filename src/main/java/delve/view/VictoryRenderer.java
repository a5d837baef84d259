package delve.view;

import delve.rules.Miner;
import delve.rules.PlayerVictory;
import karst.asset.Sheet;
import karst.asset.Textures;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Position;
import karst.math.Angle;
import karst.raster.Blend;
import karst.raster.Style;
import karst.view.Frame;

/// Draws the victory animation, in which the miner raises the heartstone and its rays fill the cave.
final class VictoryRenderer {
    private static final int RAY_COUNT = 12;

    private final Sheet objectSheet;

    VictoryRenderer(Textures textures) {
        objectSheet = textures.sheet("things");
    }

    /// Returns the progress of the animation at `time`, in ticks: 0 until the heartstone is taken, and 1 when the run
    /// ends.
    static double getProgress(WorldView world, double time) {
        Entity miner = world.only(Miner.class);
        if (!world.has(miner, PlayerVictory.class)) {
            return 0;
        }
        double elapsedTicks =
                time - (double) world.get(miner, PlayerVictory.class).startTick();
        return Math.clamp(elapsedTicks / PlayerVictory.DURATION_TICKS, 0, 1);
    }

    void drawVictory(WorldView world, Frame frame) {
        double progress = getProgress(world, frame.time());
        if (progress > 0) {
            Position minerPosition = frame.placeOf(world.only(Miner.class));
            Position stonePosition = new Position(minerPosition.x(), minerPosition.y() - Math.min(1.2, 8 * progress));
            for (int rayIndex = 0; rayIndex < RAY_COUNT; rayIndex++) {
                double degrees = 360.0 * rayIndex / RAY_COUNT + 90 * progress;
                frame.drawTriangle(
                        stonePosition,
                        Position.of(stonePosition
                                .vector()
                                .plus(Angle.ofDegrees(degrees).vector(16 * progress))),
                        Position.of(stonePosition
                                .vector()
                                .plus(Angle.ofDegrees(degrees + 12).vector(16 * progress))),
                        0xC0FFC8A0,
                        0,
                        Blend.ADD);
            }
            frame.drawSprite(objectSheet.getSprite("prize"), stonePosition, Style.PLAIN);
        }
    }
}
