package karst.cli;

import java.util.Optional;
import karst.grid.Size;
import karst.internal.desktop.WindowOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/// Holds the `--window` option, which sets the size of a window, screenshot or GIF.
final class WindowSizeArgument {
    @Option(
            names = "--window",
            paramLabel = "WxH",
            description = "Size in pixels, 1 to 8192 per side. Default: 1280x720.")
    @Nullable
    String sizeText;

    Optional<Size> parseSize() {
        return OptionParser.parseOption("--window", sizeText, text -> Size.parse(text, 1, WindowOptions.MAX_SIDE));
    }
}
