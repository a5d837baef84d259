package karst.internal.screens;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import karst.asset.AssetScope;
import karst.asset.Assets;
import karst.asset.Handle;
import karst.asset.SoundAssetKind;
import karst.files.BadInput;
import karst.internal.audio.Mixer;
import karst.internal.audio.Sound;
import karst.internal.settings.Setting;
import karst.internal.settings.Settings;
import karst.ui.Theme;
import karst.view.SoundQueue;
import org.jspecify.annotations.Nullable;

/// Plays sounds by name. It never blocks on loading, and loads nothing while no audio device is open.
final class AudioPlayer implements AutoCloseable {
    private static final double CROSS_FADE_SECONDS = 2;

    private final Assets assets;
    private final PlatformServices platform;
    private final Consumer<String> onError;
    private final Set<String> reportedSoundNames = new HashSet<>();
    private @Nullable AssetScope<Sound> sounds;

    AudioPlayer(Assets assets, PlatformServices platform, Consumer<String> onError) {
        this.assets = assets;
        this.platform = platform;
        this.onError = onError;
    }

    /// Applies the volumes in `settings` to the mixer. They are squared because perceived loudness is logarithmic.
    void applyVolumeSettings(Settings settings) {
        double masterScale = settings.getValue(Setting.VOLUME) / 1e4;
        platform.getMixer()
                .ifPresent(mixer -> mixer.setVolumes(
                        Math.pow(masterScale * settings.getValue(Setting.EFFECTS), 2),
                        Math.pow(masterScale * settings.getValue(Setting.MUSIC), 2)));
    }

    /// Preloads and plays the sounds that a view requested in `viewSounds` during the last tick.
    void playViewSounds(SoundQueue viewSounds) {
        viewSounds.getPreloadNames().forEach(this::preloadSound);
        viewSounds.getPlayRequests().forEach(this::playEffect);
    }

    /// Starts loading the navigation and confirmation sounds in `cues`.
    void preloadMenuSounds(Theme.Cues cues) {
        preloadSound(cues.move());
        preloadSound(cues.choose());
    }

    /// Plays `soundName` centred, at full volume and normal pitch.
    void playMenuSound(String soundName) {
        playEffect(new SoundQueue.PlayRequest(soundName, 1, 0, 1));
    }

    private void preloadSound(String soundName) {
        platform.getMixer().ifPresent(mixer -> getSoundIfLoaded(mixer, soundName));
    }

    private void playEffect(SoundQueue.PlayRequest request) {
        platform.getMixer()
                .ifPresent(mixer -> getSoundIfLoaded(mixer, request.name())
                        .ifPresent(sound -> mixer.playEffect(sound, request.volume(), request.pan(), request.pitch())));
    }

    /// Cross-fades to the looping music `soundName`, or to silence if the name is empty or the music is not loaded yet.
    void playMusic(String soundName) {
        platform.getMixer()
                .ifPresent(mixer ->
                        mixer.playMusic(getSoundIfLoaded(mixer, soundName).orElse(null), CROSS_FADE_SECONDS));
    }

    @Override
    public void close() {
        if (sounds != null) {
            sounds.close();
        }
    }

    private Optional<Sound> getSoundIfLoaded(Mixer mixer, String soundName) {
        sounds = sounds == null ? new AssetScope<>(assets, new SoundAssetKind(mixer)) : sounds;
        try {
            return soundName.isEmpty()
                    ? Optional.empty()
                    : Optional.of(sounds.getOrAcquire(soundName))
                            .filter(Handle::isReady)
                            .map(Handle::get);
        } catch (BadInput e) {
            if (reportedSoundNames.add(soundName)) {
                onError.accept(String.valueOf(e.getMessage()));
            }
            return Optional.empty();
        }
    }
}
