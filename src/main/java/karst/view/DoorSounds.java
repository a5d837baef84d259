package karst.view;

import java.util.Optional;
import karst.dungeon.Dungeon;
import karst.dungeon.Legend;
import karst.dungeon.LevelLocation;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.level.Ground;
import karst.level.Level;
import karst.level.Position;

/// Plays the sound of each door that opens. It compares the maps of consecutive ticks, so it needs no event in the run.
public final class DoorSounds {
    private final Sounds sounds;
    private Level previousLevel = Level.EMPTY;
    private String previousLevelId = "";

    private DoorSounds(Sounds sounds) {
        this.sounds = sounds;
    }

    /// Adds the door sounds to `view`.
    public static void plugin(View view) {
        view.afterTick(new DoorSounds(view.sounds())::observeTick);
    }

    private void observeTick(WorldView world) {
        if (!world.hasResource(Dungeon.class) || world.resource(Level.class).equals(previousLevel)) {
            return;
        }
        Level level = world.resource(Level.class);
        String levelId = world.resource(LevelLocation.class).levelId();
        boolean isSameLevel = levelId.equals(previousLevelId) && level.getSize().equals(previousLevel.getSize());
        for (Ground ground : level.grounds()) {
            if (ground.isDoor()) {
                observeDoor(
                        ground,
                        level,
                        isSameLevel,
                        world.resource(Dungeon.class).getLegend());
            }
        }
        previousLevel = level;
        previousLevelId = levelId;
    }

    private void observeDoor(Ground door, Level level, boolean isSameLevel, Legend legend) {
        String sound = legend.getDoorSound(door);
        if (sound.isEmpty()) {
            return;
        }
        sounds.load(sound);
        Optional<Ground> opened = legend.findOpenedGround(door);
        for (int y = 0; isSameLevel && y < level.rows().size(); y++) {
            String previousRow = previousLevel.rows().get(y);
            int x = previousRow.equals(level.rows().get(y)) ? -1 : previousRow.indexOf(door.symbol());
            for (; x >= 0; x = previousRow.indexOf(door.symbol(), x + 1)) {
                Cell cell = new Cell(x, y);
                if (level.findGround(cell).equals(opened)) {
                    sounds.play(sound, Position.centreOf(cell));
                }
            }
        }
    }
}
