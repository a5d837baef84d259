package karst.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import karst.Subprocess;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests the generated completion script in bash.
@EnabledOnOs(OS.LINUX)
class CompletionCommandTest {
    /// A script that calls the registered completion function, as bash does when Tab follows the last argument.
    private static final String COMPLETION_DRIVER_SCRIPT = """
        source "$1"; shift
        [[ $(complete -p run.sh) =~ -F\\ ([^ ]+) ]]
        COMP_WORDS=(./run.sh "$@") COMP_CWORD=$# COMP_LINE="./run.sh $*"
        "${BASH_REMATCH[1]}" 2>/dev/null
        echo "${COMPREPLY[*]}"
        """;

    @TempDir
    Path tempDirectory;

    @ParameterizedTest
    @CsvSource({
        "gen,generate",
        "--fi,--fill",
        "replay --ver,--verify",
        "bot --style ru,rush",
        "generate --format tm,tmj",
        "example cr,crawl",
        "--generator ma,maze",
        "bot --generator bs,bsp",
        "generate --param loo,loops="
    })
    void completesPartialArgument(String partialArguments, String expectedCompletion) throws Exception {
        Path script = Files.writeString(tempDirectory.resolve("script"), CliRunner.runForOutput("completion"));
        ProcessBuilder bash = new ProcessBuilder(
                "bash",
                "-c",
                "set -- \"$1\" $2\n" + COMPLETION_DRIVER_SCRIPT,
                "bash",
                script.toString(),
                partialArguments);

        assertThat(Subprocess.runToCompletion(bash).stdout().strip()).isEqualTo(expectedCompletion);
    }
}
