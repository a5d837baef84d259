package karst;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/// A child process whose output is redirected to temporary files. Closing it kills the process.
public final class Subprocess implements AutoCloseable {
    /// The exit code and the output of a finished command.
    public record Result(int exitCode, String stdout, String stderr) {}

    private final Path stdoutFile = Files.createTempFile("karst-test", ".out");
    private final Path stderrFile = Files.createTempFile("karst-test", ".err");
    private final Process process;

    /// Starts the process that `builder` describes.
    public Subprocess(ProcessBuilder builder) throws IOException {
        process = builder.redirectOutput(stdoutFile.toFile())
                .redirectError(stderrFile.toFile())
                .start();
    }

    /// Returns a builder for a new JVM with the test class path. `arguments` are the JVM options, the main class and
    /// the program arguments.
    public static ProcessBuilder createJavaProcessBuilder(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /// Starts the process that `builder` describes and waits for it to exit.
    public static Result runToCompletion(ProcessBuilder builder) throws IOException, InterruptedException {
        try (Subprocess subprocess = new Subprocess(builder)) {
            return subprocess.waitForExit();
        }
    }

    /// Waits for the process to exit and returns its result. Fails after 100 seconds.
    public Result waitForExit() throws IOException, InterruptedException {
        assertThat(process.waitFor(100, TimeUnit.SECONDS))
                .as("the process ends")
                .isTrue();
        return new Result(process.exitValue(), readStdout(), readStderr());
    }

    /// Returns the standard output that the process has written so far.
    public String readStdout() throws IOException {
        return Files.readString(stdoutFile);
    }

    /// Returns the standard error that the process has written so far.
    public String readStderr() throws IOException {
        return Files.readString(stderrFile);
    }

    public Process getProcess() {
        return process;
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Files.delete(stdoutFile);
        Files.delete(stderrFile);
    }
}
