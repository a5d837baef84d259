package karst.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/// Buffers UTF-8 text and, on each flush, writes it to another stream in that stream's charset.
final class TranscodingOutputStream extends ByteArrayOutputStream {
    private final OutputStream target;
    private final Charset targetCharset;

    TranscodingOutputStream(OutputStream target, Charset targetCharset) {
        this.target = target;
        this.targetCharset = targetCharset;
    }

    @Override
    public void flush() throws IOException {
        target.write(toString(StandardCharsets.UTF_8).getBytes(targetCharset));
        reset();
    }
}
