package delve.view;

import delve.rules.Ambience;
import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.Miner;
import delve.rules.PlayerDeath;
import delve.rules.PlayerVictory;
import karst.app.Now;
import karst.app.Paused;
import karst.dungeon.LevelLocation;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.physics.Walker;
import karst.view.Sounds;

/// Selects the music and plays the sounds of the miner's actions.
final class PlayerAudio {
    private final Sounds sounds;
    private Cell previousCell = new Cell(0, 0);

    PlayerAudio(Sounds sounds) {
        this.sounds = sounds;
        sounds.load("step", "swing", "stairs", "defeat", "victory");
    }

    void observeTick(WorldView world) {
        Entity miner = world.only(Miner.class);
        long currentTick = world.resource(Now.class).tick();
        boolean hasWon = world.has(miner, PlayerVictory.class);
        LevelLocation location = world.resource(LevelLocation.class);
        Cell currentCell = world.get(miner, Walker.class).tile();
        boolean isDead = world.has(miner, PlayerDeath.class);
        playIf(currentCell.getChebyshevDistance(previousCell) == 1, "step");
        playIf(!isDead && world.get(miner, Miner.class).swingTicks() == Miner.SWING_TICKS, "swing");
        playIf(location.hasPendingExit() && location.pendingExit().isStairs(), "stairs");
        playIf(isDead && world.get(miner, Health.class).hurtAt() == currentTick, "defeat");
        playIf(hasWon && world.get(miner, PlayerVictory.class).startTick() == currentTick, "victory");
        sounds.music(
                isDead || hasWon
                        ? ""
                        : isGolemAwake(world) ? "golem" : Ambience.of(world).music());
        previousCell = currentCell;
    }

    private void playIf(boolean condition, String soundName) {
        if (condition) {
            sounds.play(soundName);
        }
    }

    private static boolean isGolemAwake(WorldView world) {
        for (Entity golem : world.query(GolemState.class).without(Paused.class)) {
            if (world.get(golem, GolemState.class).mode() != GolemState.Mode.ASLEEP) {
                return true;
            }
        }
        return false;
    }
}
