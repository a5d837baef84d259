package karst.files;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/// Builds [Json] values from Jackson's token stream.
final class JsonReader {

    private static final int MAX_UNSIGNED_INT_DIGITS = 10;
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private final String fileName;
    private final int lineOffset;
    private final JsonParser parser;

    private JsonReader(String fileName, int firstLine, JsonParser parser) {
        this.fileName = fileName;
        lineOffset = firstLine - 1;
        this.parser = parser;
    }

    static Json parseBytes(String fileName, int firstLine, byte[] bytes) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes)) {
            return new JsonReader(fileName, firstLine, parser).readDocument();
        } catch (JacksonIOException e) {
            throw new BadInput(
                    fileName + ": cannot be decoded as text (" + e.getOriginalMessage() + "). Save it as UTF-8.");
        }
    }

    private Json readDocument() {
        try {
            if (parser.nextToken() == null) {
                throw createError("the file is empty. Expected a JSON object in { }.");
            }
            Json root = readValue("", 0);
            if (parser.nextToken() != null) {
                throw createError(
                        BadInput.quote(parser.getString()) + " follows the end of the JSON document. Remove it.");
            }
            return root;
        } catch (StreamReadException | StreamConstraintsException e) {
            // Remove Jackson's hints about its own settings and its source description, which do not help a user.
            String parserMessage =
                    e.getOriginalMessage().replaceAll("(?s)( \\((start marker|for \\w+ starting)|: enable `).*", "");
            throw createError("invalid JSON: " + parserMessage + ". Correct the line, and save the file as UTF-8.");
        }
    }

    private Json readValue(String key, int nestingDepth) {
        if (nestingDepth > Json.MAX_NESTING) {
            throw createError(
                    "the nesting depth exceeds the limit of " + Json.MAX_NESTING + ". Flatten the structure.");
        }
        int line = getLineNumber(parser.currentTokenLocation());
        Json.Value value = switch (parser.currentToken()) {
            case START_OBJECT -> readObject(nestingDepth + 1);
            case START_ARRAY -> readArray(key, nestingDepth + 1);
            case VALUE_STRING -> new Json.StringValue(parser.getString());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> new Json.NumberLiteral(parser.getString());
            default -> new Json.KeywordLiteral(parser.getString());
        };
        return new Json(fileName, line, key, value);
    }

    private Json.ObjectValue readObject(int nestingDepth) {
        Map<String, Json> members = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            if (members.containsKey(key)) {
                throw createError('"' + key + "\" is a duplicate key. Remove one occurrence.");
            }
            parser.nextToken();
            members.put(key, readValue(key, nestingDepth));
        }
        return new Json.ObjectValue(Collections.unmodifiableMap(members));
    }

    private Json.Value readArray(String key, int nestingDepth) {
        IntStream.Builder numbers = IntStream.builder();
        IntStream.Builder lineNumbers = IntStream.builder();
        while (parser.nextToken() == JsonToken.VALUE_NUMBER_INT
                && parser.getStringLength() <= MAX_UNSIGNED_INT_DIGITS
                && parser.getLongValue() >>> Integer.SIZE == 0) {
            numbers.add((int) parser.getLongValue());
            lineNumbers.add(getLineNumber(parser.currentTokenLocation()));
        }
        Json.UnsignedIntArray intArray = new Json.UnsignedIntArray(
                numbers.build().toArray(), lineNumbers.build().toArray());
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return intArray;
        }
        List<Json> elements = new ArrayList<>(new Json(fileName, 0, key, intArray).asList());
        do {
            elements.add(readValue(key, nestingDepth));
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return new Json.ArrayValue(List.copyOf(elements));
    }

    private int getLineNumber(TokenStreamLocation location) {
        return lineOffset + location.getLineNr();
    }

    private BadInput createError(String detail) {
        return new BadInput(fileName + ":" + getLineNumber(parser.currentLocation()) + ": " + detail);
    }
}
