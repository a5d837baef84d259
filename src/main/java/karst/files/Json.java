package karst.files;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/// A JSON value with its source location, so that every error about it names the file and line. The `asX` and `getX`
/// methods throw [BadInput] if the value has the wrong type or is out of range.
public final class Json {
    /// The maximum nesting depth of arrays and objects in a parsed file.
    public static final int MAX_NESTING = 64;

    /// The data of a JSON value, without its location.
    sealed interface Value {}

    /// A string with its escapes decoded.
    record StringValue(String text) implements Value {}

    /// A number in its source text form.
    record NumberLiteral(String text) implements Value {}

    /// One of the literals `true`, `false` and `null`.
    record KeywordLiteral(String text) implements Value {}

    /// An object's members in file order.
    record ObjectValue(Map<String, Json> members) implements Value {}

    /// An array of arbitrary values.
    record ArrayValue(List<Json> values) implements Value {}

    /// An array of integers from 0 to 2^32 - 1. A tile map has millions of them, which would take twenty times the
    /// memory as an [ArrayValue].
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    record UnsignedIntArray(int[] values, int[] lineNumbers) implements Value {}

    private final String fileName;
    private final int line;
    private final String key;
    final Value value;

    Json(String fileName, int line, String key, Value value) {
        this.fileName = fileName;
        this.line = line;
        this.key = key;
        this.value = value;
    }

    /// Parses `bytes`, using `fileName` in errors. Comments, trailing commas and a byte-order mark are accepted.
    ///
    /// @throws BadInput if the syntax is invalid or an object has a duplicate key
    public static Json parse(String fileName, byte[] bytes) {
        return parse(fileName, 1, bytes);
    }

    /// Parses `bytes` as a fragment that starts on line `firstLine` of `fileName`.
    public static Json parse(String fileName, int firstLine, byte[] bytes) {
        return JsonReader.parseBytes(fileName, firstLine, bytes);
    }

    /// Converts `javaValue`, which is a map, list, string, number, boolean, `int[]` of unsigned integers, or [Json].
    public static Json of(Object javaValue) {
        return ofLocated("", 0, "", javaValue);
    }

    /// Converts `javaValue` as [#of] does, and locates it under `key` on `line` of `fileName`.
    public static Json ofLocated(String fileName, int line, String key, Object javaValue) {
        return JsonConverter.fromJavaValue(fileName, line, key, javaValue);
    }

    /// Creates an object from `keysAndValues`, which alternates keys and values.
    public static Json ofMembers(Object... keysAndValues) {
        Map<Object, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            members.put(keysAndValues[i], keysAndValues[i + 1]);
        }
        return of(members);
    }

    /// Returns a copy of this object with the member `name` set to `javaValue`. An existing member keeps its position.
    public Json withMember(String name, Object javaValue) {
        Map<String, Object> updatedMembers = new LinkedHashMap<>(asObject());
        updatedMembers.put(name, javaValue);
        return withValue(updatedMembers);
    }

    /// Returns a copy of this object without the member `name`.
    public Json withoutMember(String name) {
        Map<String, Object> updatedMembers = new LinkedHashMap<>(asObject());
        updatedMembers.remove(name);
        return withValue(updatedMembers);
    }

    /// Converts `javaValue` and gives it this value's source location.
    public Json withValue(Object javaValue) {
        return ofLocated(fileName, line, key, javaValue);
    }

    /// Returns a copy that error messages call `name`.
    public Json withKey(String name) {
        return new Json(fileName, line, name, value);
    }

    /// Returns this object's members in file order.
    public Map<String, Json> asObject() {
        if (value instanceof ObjectValue(Map<String, Json> members)) {
            return members;
        }
        throw createTypeError("an object in { }");
    }

    /// Returns this object.
    ///
    /// @throws BadInput with one line for each key that is not in `allowedKeys`
    public Json requireKnownKeys(Collection<String> allowedKeys) {
        ErrorCollector errors = new ErrorCollector();
        asObject().forEach((name, member) -> {
            if (!allowedKeys.contains(name)) {
                errors.addError(
                        member.createError("is an unknown key. " + NameMatcher.formatSuggestion(name, allowedKeys)));
            }
        });
        errors.throwIfAny();
        return this;
    }

    /// Returns the member `name`, or an empty optional if it is absent.
    public Optional<Json> findMember(String name) {
        return Optional.ofNullable(asObject().get(name));
    }

    /// Returns the member `name`.
    ///
    /// @throws BadInput if it is absent
    public Json getMember(String name) {
        return findMember(name).orElseThrow(() -> createError("has no \"" + name + "\". Add it."));
    }

    /// Returns the member `name` as a string, or `defaultValue` if it is absent.
    public String getString(String name, String defaultValue) {
        return findMember(name).map(Json::asString).orElse(defaultValue);
    }

    /// Returns the member `name` as a double, or `defaultValue` if it is absent.
    public double getDouble(String name, double defaultValue) {
        return findMember(name).map(Json::asDouble).orElse(defaultValue);
    }

    /// Returns the member `name` as a boolean, or `defaultValue` if it is absent.
    public boolean getBoolean(String name, boolean defaultValue) {
        return findMember(name).map(Json::asBoolean).orElse(defaultValue);
    }

    /// Returns the elements of the array member `name`, or an empty list if it is absent.
    public List<Json> getList(String name) {
        return findMember(name).map(Json::asList).orElse(List.of());
    }

    /// Returns this array of integers from 0 to 2^32 - 1 as unsigned `int` values. The caller must not modify the
    /// result.
    public int[] asIntArray() {
        return value instanceof UnsignedIntArray intArray
                ? intArray.values()
                : asList().stream()
                        .mapToInt(item -> (int) item.asLong(0, 0xFFFFFFFFL))
                        .toArray();
    }

    /// Returns this array's elements.
    public List<Json> asList() {
        if (value instanceof UnsignedIntArray intArray) {
            return IntStream.range(0, intArray.values().length)
                    .mapToObj(i -> new Json(
                            fileName,
                            i < intArray.lineNumbers().length ? intArray.lineNumbers()[i] : line,
                            key,
                            new NumberLiteral(Integer.toUnsignedString(intArray.values()[i]))))
                    .toList();
        }
        if (value instanceof ArrayValue(List<Json> elements)) {
            return elements;
        }
        throw createTypeError("an array in [ ]");
    }

    /// Returns this string, or the source text of this number.
    public String asString() {
        if (value instanceof NumberLiteral(String text)) {
            return text;
        }
        if (value instanceof StringValue(String text)) {
            return text;
        }
        throw createTypeError("a string or a number");
    }

    /// Returns this value as an integer from `min` to `max`, inclusive.
    public int asInt(int min, int max) {
        return (int) asLong(min, max);
    }

    /// Returns this value as a long integer from `min` to `max`, inclusive.
    public long asLong(long min, long max) {
        try {
            long number = asBigDecimal().longValueExact();
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException | ArithmeticException | BadInput _) {
            // The error thrown below states the valid range.
        }
        throw createTypeError(min == Long.MIN_VALUE ? "an integer" : "an integer from " + min + " to " + max);
    }

    /// Returns this value as a finite double.
    public double asDouble() {
        try {
            double number = asBigDecimal().doubleValue();
            if (Double.isFinite(number)) {
                return number;
            }
        } catch (NumberFormatException | BadInput _) {
            // The error thrown below covers both malformed and infinite values.
        }
        throw createTypeError("a number such as 2.5");
    }

    /// Returns this value as a boolean.
    public boolean asBoolean() {
        if (!isKeyword("true") && !isKeyword("false")) {
            throw createTypeError("true or false");
        }
        return isKeyword("true");
    }

    /// Returns whether this value is the literal `keyword`, which is `true`, `false` or `null`.
    public boolean isKeyword(String keyword) {
        return value instanceof KeywordLiteral(String text) && text.equals(keyword);
    }

    /// Returns whether this value is an object.
    public boolean isObject() {
        return value instanceof ObjectValue;
    }

    /// Returns whether this value is an array, in either storage form.
    public boolean isArray() {
        return value instanceof ArrayValue || isIntArray();
    }

    /// Returns whether this value is an array stored in the compact form that [#asIntArray] returns without conversion.
    public boolean isIntArray() {
        return value instanceof UnsignedIntArray;
    }

    /// Returns whether this value is a string.
    public boolean isString() {
        return value instanceof StringValue;
    }

    /// Applies `parser` to this string, or to this number in plain decimal notation, and adds this value's location to
    /// any [BadInput] that it throws.
    public <T> T parseWith(Function<String, T> parser) {
        String text = (value instanceof NumberLiteral ? of(asDouble()) : this).asString();
        try {
            return parser.apply(text);
        } catch (BadInput e) {
            throw createError("is invalid: " + e.getMessage());
        }
    }

    /// Returns an exception whose message is `detail` formatted by [#formatMessage].
    public BadInput createError(String detail) {
        return new BadInput(formatMessage(detail));
    }

    /// Returns `detail` prefixed with this value's location, as in `file:line: "key" detail`.
    public String formatMessage(String detail) {
        return (fileName.isEmpty() ? "" : fileName + ":" + line + ": ") + (key.isEmpty() ? "the file" : '"' + key + '"')
                + " " + detail;
    }

    /// Returns an exception that reports this value and the `expectedDescription` that it fails to match.
    public BadInput createTypeError(String expectedDescription) {
        return createError("must be " + expectedDescription + ", not " + describeValue() + ".");
    }

    /// Returns this value as JSON text on one line.
    @Override
    public String toString() {
        return JsonConverter.toJsonText(this);
    }

    /// Parses this value as a decimal. Text over 400 characters is rejected: no valid number needs more, and parsing it
    /// is slow.
    private BigDecimal asBigDecimal() {
        return new BigDecimal(asString().length() > 400 ? "" : asString().strip());
    }

    private String describeValue() {
        return switch (value) {
            case KeywordLiteral(String text) -> text;
            case ObjectValue _ -> "an object";
            case ArrayValue _, UnsignedIntArray _ -> "an array";
            case StringValue _, NumberLiteral _ -> BadInput.quote(asString());
        };
    }
}
