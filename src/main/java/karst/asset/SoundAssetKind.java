package karst.asset;

import java.util.List;
import java.util.Locale;
import karst.files.Content;
import karst.files.ContentFile;
import karst.internal.audio.Mixer;
import karst.internal.audio.OggDecoder;
import karst.internal.audio.Sound;
import karst.internal.audio.WavDecoder;

/// Loads the sounds of `mixer` from `NAME.ogg` in [#DIRECTORY] or, if that does not exist, from `NAME.wav`.
public record SoundAssetKind(Mixer mixer) implements Kind<Sound> {
    /// The content directory that contains the sound files.
    public static final String DIRECTORY = "textures/sounds";

    @Override
    public List<String> files(Content content, String name) {
        return List.of(findSoundPath(content, name));
    }

    /// Returns the path of the sound `name`: the Ogg file if `content` has it, and otherwise the WAV file.
    public static String findSoundPath(Content content, String name) {
        String stem = DIRECTORY + "/" + name;
        return stem + (content.hasFile(stem + ".ogg") ? ".ogg" : ".wav");
    }

    @Override
    public Sound decode(List<ContentFile> files) {
        return decodeFile(files.getFirst());
    }

    /// Decodes `file` as Ogg Vorbis or WAV, depending on its extension.
    public static Sound decodeFile(ContentFile file) {
        return file.getDisplayName().toLowerCase(Locale.ROOT).endsWith(".ogg")
                ? OggDecoder.decodeSound(file.getDisplayName(), file.getBytes())
                : WavDecoder.decodeSound(file.getDisplayName(), file.getBytes());
    }

    @Override
    public void release(Sound sound) {
        mixer.stopSound(sound);
    }
}
