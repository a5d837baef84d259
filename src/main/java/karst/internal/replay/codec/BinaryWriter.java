package karst.internal.replay.codec;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/// Encodes numbers and plain data as bytes. Each string is written in full once, and as an index into a string table
/// after that.
public final class BinaryWriter {
    private final Map<String, Integer> stringTable = new HashMap<>();
    private byte[] buffer = new byte[256];
    private int size;

    /// Returns the bytes written since the previous call and clears the buffer. The string table is kept.
    public byte[] drainBytes() {
        byte[] bytes = Arrays.copyOf(buffer, size);
        size = 0;
        return bytes;
    }

    /// Writes `plainValue` with a type tag and returns this writer.
    public BinaryWriter writeValue(Object plainValue) {
        switch (plainValue) {
            case String string -> writeString(string);
            case Boolean booleanValue -> writeUnsigned(booleanValue ? ValueTag.TRUE : ValueTag.FALSE);
            case Long longValue -> {
                writeUnsigned(ValueTag.INTEGER);
                writeSigned(longValue);
            }
            case Double doubleValue -> {
                writeUnsigned(ValueTag.DOUBLE);
                writeShifted(Double.doubleToLongBits(doubleValue));
            }
            case List<?> items -> {
                writeUnsigned(ValueTag.LIST);
                writeUnsigned(items.size());
                items.forEach(this::writeValue);
            }
            case Map<?, ?> valuesByName -> {
                writeUnsigned(ValueTag.MAP);
                writeUnsigned(valuesByName.size());
                valuesByName.forEach((name, member) -> writeValue(name).writeValue(member));
            }
            default ->
                throw new IllegalArgumentException("plainValue: expected plain data, got a "
                        + plainValue.getClass().getName());
        }
        return this;
    }

    void writeListEdit(ListEdit edit) {
        writeUnsigned(ValueTag.LIST_EDIT);
        writeUnsigned(edit.skippedCount());
        writeUnsigned(edit.keptCount());
        writeUnsigned(edit.suffixCount());
        writeUnsigned(edit.insertedItems().size());
        edit.insertedItems().forEach(this::writeValue);
    }

    /// Writes `number` as a varint: seven bits in each byte, least significant first, with the high bit set in all
    /// bytes but the last.
    void writeUnsigned(long number) {
        if (size + 10 > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * buffer.length);
        }
        long remaining = number;
        for (; remaining >>> 7 != 0; remaining >>>= 7) {
            buffer[size++] = (byte) (remaining | 0x80);
        }
        buffer[size++] = (byte) remaining;
    }

    /// Writes `number` in zigzag encoding, which maps 0, -1, 1, -2 to 0, 1, 2, 3.
    void writeSigned(long number) {
        writeUnsigned(number << 1 ^ number >> 63);
    }

    /// Writes the count of trailing zero bits of `number` and then the remaining bits. This suits doubles, which often
    /// have dozens of trailing zeros.
    void writeShifted(long number) {
        int trailingZeroCount = Long.numberOfTrailingZeros(number) % Long.SIZE;
        writeUnsigned(trailingZeroCount);
        writeSigned(number >> trailingZeroCount);
    }

    /// Writes `string` as UTF-16 code units, because UTF-8 cannot encode unpaired surrogates.
    private void writeString(String string) {
        Integer stringIndex = stringTable.putIfAbsent(string, stringTable.size());
        if (stringIndex != null) {
            writeUnsigned(ValueTag.FIRST_STRING_REFERENCE + (long) stringIndex);
            return;
        }
        writeUnsigned(ValueTag.NEW_STRING);
        writeUnsigned(string.length());
        for (int i = 0; i < string.length(); i++) {
            writeUnsigned(string.charAt(i));
        }
    }
}
