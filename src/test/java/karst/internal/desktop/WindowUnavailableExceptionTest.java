package karst.internal.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// Tests the message for each way in which JavaFX fails to start.
class WindowUnavailableExceptionTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
                    Unable to open DISPLAY,                        There is no display
                    Unable to load glass GTK library.,             Cannot open a window without GTK 3
                    libgtk-3.so.0: cannot open shared object file, Cannot open a window without GTK 3
                    libXtst.so.6: cannot open shared object file,  JavaFX failed to start (java.lang.LinkageError: libXtst.so.6
                    No toolkit found,                              JavaFX failed to start (java.lang.LinkageError: No toolkit found)
                    """)
    void namesRootCause(String causeMessage, String expectedMessage) {
        assertThat(new WindowUnavailableException(new RuntimeException("wrapper", new LinkageError(causeMessage))))
                .hasMessageStartingWith(expectedMessage);
    }
}
