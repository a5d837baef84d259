package karst.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleReader;
import java.lang.module.ResolvedModule;
import java.net.JarURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/// The workloads from which the launchers create the JVM's AOT caches. They run the common headless commands and load
/// the classes that a window needs, but they never open a window.
final class TrainingRun {
    private static final String CLASS_SUFFIX = ".class";

    private TrainingRun() {}

    /// Runs the workload of `profile` for the game of `context`, writing the commands' output files to `directory`.
    ///
    /// @param profile `generate`, `headless` or `window`; each workload includes the previous one
    static void runWorkload(CommandContext context, String profile, Path directory) {
        try {
            Path runFile = Files.createDirectories(directory).resolve("run.karst");
            Files.deleteIfExists(runFile);
            CommandDispatcher.runCommand(context, "generate", "--seed", "1");
            CommandDispatcher.runCommand(context, "generate", "--seed", "1", "--format", "json");
            if (profile.equals("generate")) {
                return;
            }
            String imageFile = directory.resolve("frame.png").toString();
            CommandDispatcher.runCommand(context, "screenshot", "--seed", "1", "-o", imageFile);
            CommandDispatcher.runCommand(
                    context, "bot", "--seed", "1", "--ticks", "3600", "--record", runFile.toString());
            if (profile.equals("headless")) {
                return;
            }
            // In a small cave, the bot soon takes an exit, which links the code of a level transition.
            CommandDispatcher.runCommand(context, "bot", "--seed", "1", "--size", "16x16", "--ticks", "600");
            // The animation has too few frames to load the Vector API, whose classes the cache cannot hold.
            String animationFile = directory.resolve("run.gif").toString();
            CommandDispatcher.runCommand(
                    context, "replay", runFile.toString(), "--gif", animationFile, "--to", "1", "--window", "64x36");
            CommandDispatcher.runCommand(context, "help");
            loadEngineClasses();
            loadJavaFxClasses();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void loadEngineClasses() throws IOException {
        if (Objects.requireNonNull(TrainingRun.class.getResource("TrainingRun.class"))
                        .openConnection()
                instanceof JarURLConnection connection) {
            JarFile jar = connection.getJarFile();
            loadClasses(jar.stream().map(JarEntry::getName));
        }
    }

    private static void loadJavaFxClasses() throws IOException {
        for (ResolvedModule module : ModuleLayer.boot().configuration().modules()) {
            if (module.name().startsWith("javafx.")) {
                try (ModuleReader reader = module.reference().open()) {
                    loadClasses(reader.list());
                }
            }
        }
    }

    /// Loads the classes among `resourceNames` without initializing them.
    private static void loadClasses(Stream<String> resourceNames) {
        resourceNames
                .filter(name -> name.endsWith(CLASS_SUFFIX) && !name.contains("VectorKernels"))
                .forEach(name -> {
                    try {
                        String className = name.substring(0, name.length() - CLASS_SUFFIX.length())
                                .replace('/', '.');
                        Class.forName(className, false, TrainingRun.class.getClassLoader());
                    } catch (ClassNotFoundException | LinkageError _) {
                        // Module descriptors and classes that require an absent optional module are left out of the
                        // cache.
                    }
                });
    }
}
