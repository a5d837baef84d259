package karst.view;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/// Holds the requests that view plugins have made through [Sounds], for the engine to play.
public final class SoundQueue {
    /// A request to start a sound.
    /// @param name the name of the sound asset
    /// @param volume the gain, from 0 to 1
    /// @param pan the stereo position, from -1 (left) to 1 (right)
    /// @param pitch the playback rate, where 1 is the original pitch
    public record PlayRequest(String name, double volume, double pan, double pitch) {}

    final Set<String> preloadNames = new LinkedHashSet<>();
    final List<PlayRequest> playRequests = new ArrayList<>();
    String musicName = "";

    SoundQueue() {}

    /// Returns the name of the music to loop, or an empty string for none.
    public String getMusic() {
        return musicName;
    }

    /// Returns the names that were passed to [Sounds#load].
    public List<String> getPreloadNames() {
        return List.copyOf(preloadNames);
    }

    /// Returns the requests of the last tick.
    public List<PlayRequest> getPlayRequests() {
        return List.copyOf(playRequests);
    }
}
