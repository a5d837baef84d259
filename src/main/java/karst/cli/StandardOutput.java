package karst.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/// A standard output stream that, unlike `System.out`, reports write errors and distinguishes a broken pipe from a full
/// disk.
final class StandardOutput extends OutputStream {
    /// Signals that the reader closed the pipe, as `head` does. The command then exits without a message.
    static final class BrokenPipeException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final FileOutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            if (isPipe()) {
                throw new BrokenPipeException();
            }
            throw e;
        }
    }

    /// Returns whether standard output is a pipe. Exception messages depend on the locale, so this tests whether it is
    /// seekable.
    private boolean isPipe() {
        try {
            return out.getChannel().position() < 0;
        } catch (IOException _) {
            return true;
        }
    }
}
