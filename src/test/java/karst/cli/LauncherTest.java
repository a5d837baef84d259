package karst.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import karst.Subprocess;
import karst.Subprocess.Result;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/// Runs `run.sh` in a fresh copy of the project, in a path with a space and an accent, in the C locale.
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static final String CACHE_MESSAGE =
            "Creating the start-up cache, which takes several seconds once per build...\n";

    @TempDir
    static Path tempDirectory;

    @BeforeAll
    static void buildProjectCopy() throws Exception {
        Result firstResult = runBash(
                "mkdir \"$COPY\" elsewhere && (cd \"$PROJECT\" && cp -R .mvn .launcher pom.xml run.sh src levels textures \"$COPY\")"
                        + " && ln -s \"$COPY/run.sh\" elsewhere/link && ln -s elsewhere/link karst && ./karst generate --seed 42");
        assertThat(firstResult)
                .isEqualTo(new Result(
                        0, CliRunner.runForOutput("generate", "--seed", "42"), "Building Karst...\n" + CACHE_MESSAGE));
    }

    @Test
    void resolvesPathsAgainstWorkingDirectoryAndPreservesUnicode() throws Exception {
        assertThat(
                        runBash(
                                "cd elsewhere && ./link generate --seed $'caf\\xc3\\xa9' -o 'my cave.txt' && cat 'my cave.txt'"))
                .isEqualTo(new Result(0, CliRunner.runForOutput("generate", "--seed", "café"), ""));
    }

    @Test
    void doesNotModifyBuiltCheckout() throws Exception {
        assertThat(runBash("./karst bot --seed 1 --ticks 1").stderr()).isEqualTo(CACHE_MESSAGE);
        assertThat(
                        runBash(
                                "touch before; chmod -R a-w \"$COPY\"; KARST_HOME=$PWD/home ./karst screenshot --seed 1 -o a.png;"
                                        + " chmod -R u+w \"$COPY\"; find \"$COPY\" -newer before; ls -d a.png home 2>/dev/null; true"))
                .isEqualTo(new Result(0, "a.png\n", ""));
    }

    @Test
    void ignoresBrokenPipeAndReportsFullDisk() throws Exception {
        assertThat(runBash("set -o pipefail; ./karst generate --seed 1 --size 1000x1000 | head -c 2"))
                .isEqualTo(new Result(0, "##", ""));
        assertThat(runBash("./karst generate --seed 1 >/dev/full"))
                .isEqualTo(new Result(1, "", "Cannot write to standard output: No space left on device.\n"));
    }

    @Test
    void passesJavaOptsToJvm() throws Exception {
        assertThat(runBash("JAVA_OPTS='-Xms16m  -Xmx16m -XX:NewSize=4m' ./karst generate --seed 1 --size 8192x8192")
                        .stderr())
                .startsWith("Out of memory.");
    }

    @Test
    void acceptsAnotherCollectorAndSmallHeap() throws Exception {
        assertThat(runBash("JAVA_OPTS='-XX:+UseG1GC -Xmx64m' ./karst generate --seed 42"))
                .isEqualTo(new Result(0, CliRunner.runForOutput("generate", "--seed", "42"), ""));
    }

    @Test
    void startsWithAotCache() throws Exception {
        assertThat(runBash("JAVA_OPTS='-XX:AOTMode=on -Xlog:class+load' ./karst generate --seed 42")
                        .stdout())
                .contains(
                        "karst.cave.Cave source: shared objects file",
                        "picocli.CommandLine source: shared objects file");
    }

    @Test
    void rebuildsAotCacheForChangedJdkDespiteStaleLock() throws Exception {
        Result result = runBash("cd \"$COPY/target/launcher\" && touch -d 2001-01-01 generate*.aot.jvm"
                + " && ln -s '1 Mon Jan  1 00:00:00 2001' lock && ../../run.sh generate --seed 1");
        assertThat(result.stderr()).isEqualTo(CACHE_MESSAGE);
    }

    @Test
    void reportsMissingPrerequisiteInOneLine() throws Exception {
        assertThat(runBash("./karst --version").stderr()).isEqualTo(CACHE_MESSAGE);
        Result noDisplayResult = runBash("env -u DISPLAY ./karst --seed 1");
        assertThat(noDisplayResult.stderr())
                .startsWith("There is no display")
                .contains("generate", "screenshot")
                .hasLineCount(1);
        assertThat(noDisplayResult.exitCode()).isOne();
        assertThat(runBash("JAVA_HOME=/nowhere ./karst").stderr())
                .contains("/nowhere", "25")
                .hasLineCount(1);
        assertThat(runBash(
                                "mkdir -p old/bin; printf '#!/bin/sh\\necho version \\\\\"24.0.2' >old/bin/java; chmod +x old/bin/java;"
                                        + " JAVA_HOME=$PWD/old ./karst")
                        .stderr())
                .contains("too old", "25")
                .hasLineCount(1);
    }

    @Test
    void modifiedSourceTriggersRebuild() throws Exception {
        Result result = runBash(
                "mkdir bin; for tool in bash find readlink mkdir ln rm ps; do ln -s \"$(command -v $tool)\" bin; done;"
                        + " touch \"$COPY/pom.xml\"; PATH=$PWD/bin ./karst generate; touch -r \"$PROJECT/pom.xml\" \"$COPY/pom.xml\"");
        assertThat(result.stderr()).isEqualTo("Maven was not found: install Maven 3.10 or newer.\n");
    }

    private static Result runBash(String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", "COPY=$PWD/$'my h\\xc3\\xb6hle'; " + script);
        builder.environment().put("PROJECT", Path.of("").toAbsolutePath().toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("LC_ALL", "C");
        return Subprocess.runToCompletion(builder.directory(tempDirectory.toFile()));
    }
}
