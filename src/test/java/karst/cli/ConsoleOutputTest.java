package karst.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import karst.internal.session.UserDataDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import testgame.TestGame;

/// Tests output that depends on the console's charset or on the launcher's path.
class ConsoleOutputTest {
    private final ByteArrayOutputStream console = new ByteArrayOutputStream();

    @Test
    void transcodesCharacterThatSpansTwoWrites() throws IOException {
        OutputStream out = new TranscodingOutputStream(console, Charset.forName("IBM437"));
        for (byte value : "hö".getBytes(UTF_8)) {
            out.write(value);
        }
        out.flush();
        out.flush();
        assertThat(console.toByteArray()).containsExactly('h', 0x94);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "help generate", "generate --help"})
    void printsLauncherPathWithPercentSignVerbatim(String arguments) {
        String launcher = "/a%n 100%/run.sh";
        CommandContext context = new CommandContext(
                TestGame.GAME,
                List.of(),
                List.of(launcher),
                TestGame.createContent(),
                new UserDataDirectory(Path.of("target", "no-home")),
                console,
                new PrintWriter(Writer.nullWriter()));
        assertThat(CommandDispatcher.runCommand(context, arguments.split(" ", -1)))
                .isZero();
        assertThat(console.toString(UTF_8).lines().filter(line -> line.contains("run.sh")))
                .hasSizeGreaterThan(1)
                .allMatch(line -> line.contains(launcher + " "));
    }
}
