package karst.files;

import java.io.IOException;
import java.io.OutputStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/// Writes one JSON object followed by a newline.
public final class JsonOutput {
    /// Produces the members of a JSON object.
    public interface MemberWriter {
        /// Writes the members to `generator`, without the enclosing braces.
        void writeTo(JsonGenerator generator);
    }

    static final JsonFactory FACTORY = new JsonFactory();

    private JsonOutput() {}

    /// Writes the members from `memberWriter` to `out` as an object on one line.
    public static void writeCompact(OutputStream out, MemberWriter memberWriter) throws IOException {
        writeObject(ObjectWriteContext.empty(), out, memberWriter);
    }

    /// Writes `object` to `out`, indented with one value per line.
    public static void writePretty(OutputStream out, Json object) throws IOException {
        writePretty(out, generator -> JsonConverter.writeMembers(object, generator));
    }

    /// Writes the members from `memberWriter` to `out` as an indented object with one value per line.
    public static void writePretty(OutputStream out, MemberWriter memberWriter) throws IOException {
        writeObject(new IndentingContext(), out, memberWriter);
    }

    private static void writeObject(ObjectWriteContext context, OutputStream out, MemberWriter memberWriter)
            throws IOException {
        try {
            JsonGenerator generator = FACTORY.createGenerator(context, out);
            generator.writeStartObject();
            memberWriter.writeTo(generator);
            generator.writeEndObject();
            generator.writeRaw('\n');
            generator.flush();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    /// Makes a generator write one value per line, indented by two spaces.
    private static final class IndentingContext extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            Separators separators = Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("");
            return new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(indenter)
                    .withArrayIndenter(indenter);
        }
    }
}
