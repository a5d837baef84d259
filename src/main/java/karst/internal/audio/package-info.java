/// Decodes sounds and mixes them into PCM samples, independently of any audio device.
@NullMarked
package karst.internal.audio;

import org.jspecify.annotations.NullMarked;
