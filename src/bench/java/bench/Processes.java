package bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/// Starts the subprocesses that some benchmarks measure. Their standard error is discarded.
final class Processes {
    static final String JAVA_EXECUTABLE =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Processes() {}

    /// Returns a builder that runs `mainClass` with `arguments` and the launcher's JVM options.
    static ProcessBuilder createJavaProcessBuilder(Class<?> mainClass, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                JAVA_EXECUTABLE,
                "@.launcher/java.options",
                "-XX:+UseSerialGC",
                "-Xms96m",
                "--add-modules=jdk.incubator.vector",
                "-cp",
                System.getProperty("java.class.path"),
                mainClass.getName()));
        command.addAll(List.of(arguments));
        return createProcessBuilder(command.toArray(String[]::new));
    }

    static ProcessBuilder createProcessBuilder(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment()
                .put(
                        "KARST_HOME",
                        Bench.OUTPUT_DIRECTORY.resolve("home").toAbsolutePath().toString());
        return builder;
    }

    /// Runs `command` and returns its wall-clock time in nanoseconds.
    /// @throws IllegalStateException if it exits with a nonzero status
    static long measureCommandNanos(String... command) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int exitCode = createProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        if (exitCode != 0) {
            throw new IllegalStateException(List.of(command) + " exited with status " + exitCode);
        }
        return System.nanoTime() - start;
    }
}
