package karst.cli;

import karst.internal.desktop.WindowOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/// Holds the options of every command that opens a window.
final class DisplayArguments {
    @Mixin
    final WindowSizeArgument windowSizeArgument = new WindowSizeArgument();

    @Option(names = "--fullscreen", description = "Start in full-screen mode. F11 toggles it.")
    boolean fullscreen;

    @Option(names = "--mute", description = "Do not open an audio device.")
    boolean mute;

    @Option(
            names = "--turns",
            description = "Advance time only while the player acts or waits. Default: the stored mode of a run.")
    boolean turnMode;

    WindowSession openSession(CommandContext context) {
        WindowSession session = new WindowSession(
                context, new WindowOptions(context.game().name(), windowSizeArgument.parseSize(), fullscreen, mute));
        if (turnMode) {
            session.host.forceTurnMode();
        }
        return session;
    }
}
