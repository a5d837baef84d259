package karst.view;

import java.util.List;
import karst.level.Position;
import karst.math.Hash;
import karst.math.Vec2;

/// Collects the sounds and the music that a view requests by name. Make requests in [View#afterTick]. A headless run
/// loads no sound.
public final class Sounds {
    /// A sound at this distance from the listener or beyond is not played.
    private static final double MAX_AUDIBLE_TILES = 20;

    /// The horizontal distance from the listener at which the pan reaches [#MAX_PAN].
    private static final double FULL_PAN_TILES = 10;

    private static final double MAX_PAN = 0.8;

    final SoundQueue queue = new SoundQueue();

    private final Effects effects;
    private Position listenerPosition = new Position(0, 0);

    Sounds(Effects effects) {
        this.effects = effects;
    }

    /// Requests that the sounds `names` be loaded in advance. A sound that is played while it is still loading is
    /// skipped.
    public void load(String... names) {
        queue.preloadNames.addAll(List.of(names));
    }

    /// Plays the sound `name` once at the listener's position.
    public void play(String name) {
        play(name, listenerPosition);
    }

    /// Plays the sound `name` once, panned and attenuated by the offset of `position` from the followed entity. Its
    /// pitch varies slightly, so that repeated sounds are not identical.
    public void play(String name, Position position) {
        Vec2 offset = position.vector().minus(listenerPosition.vector());
        double proximity = 1 - offset.length() / MAX_AUDIBLE_TILES;
        double pitch = 0.95 + Hash.reduceToRange(effects.generateKey(), 100) / 1000.0;
        if (proximity > 0) {
            queue.playRequests.add(new SoundQueue.PlayRequest(
                    name, proximity * proximity, MAX_PAN * Math.clamp(offset.x() / FULL_PAN_TILES, -1, 1), pitch));
        }
    }

    /// Loops the music `name`, or none if `name` is empty. A change of music cross-fades.
    public void music(String name) {
        queue.musicName = name;
    }

    void beginTick(Position position) {
        listenerPosition = position;
        queue.playRequests.clear();
    }
}
