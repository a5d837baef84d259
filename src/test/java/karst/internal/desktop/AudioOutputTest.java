package karst.internal.desktop;

import static karst.internal.desktop.WindowDriver.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.SourceDataLine;
import org.junit.jupiter.api.Test;

/// Tests [AudioOutput] with a simulated device that can be unplugged.
class AudioOutputTest {
    private final AtomicBoolean isConnected = new AtomicBoolean();
    private final List<String> calls = new CopyOnWriteArrayList<>();

    @Test
    void opensDeviceWheneverItIsConnected() throws Exception {
        AudioOutput output = new AudioOutput(this::getLine, Duration.ofMillis(1));
        Thread thread = Thread.ofPlatform().daemon().start(output::runPlaybackLoop);
        try {
            for (boolean connected : List.of(true, false, true)) {
                isConnected.set(connected);
                waitUntil(output::getMixer, mixer -> mixer.isPresent() == connected);
            }
        } finally {
            output.stopPlayback();
        }
        assertThat(thread.join(Duration.ofSeconds(30))).isTrue();
        assertThat(calls).containsExactly("open", "start", "close", "open", "start", "close");
    }

    private SourceDataLine getLine(AudioFormat format) {
        if (!isConnected.get()) {
            throw new IllegalArgumentException("No line supports " + format);
        }
        return (SourceDataLine) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {SourceDataLine.class}, (_, method, arguments) -> {
                    if (method.getName().equals("write")) {
                        return isConnected.get() ? arguments[2] : 0;
                    }
                    if (method.getName().equals("available")) {
                        return Integer.MAX_VALUE;
                    }
                    calls.add(method.getName());
                    return null;
                });
    }
}
