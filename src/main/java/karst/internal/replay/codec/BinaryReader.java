package karst.internal.replay.codec;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/// Decodes the output of a [BinaryWriter]. Invalid input causes a [RunFormatException] and never a large allocation.
public final class BinaryReader {
    private static final int MAX_NESTING_DEPTH = 64;

    private final List<String> stringTable = new ArrayList<>();
    private byte[] buffer;
    private int offset;
    private long totalByteCount;

    /// Creates a reader at the start of `buffer`.
    public BinaryReader(byte[] buffer) {
        this.buffer = buffer;
        totalByteCount = buffer.length;
    }

    /// Continues with `nextBuffer`, which holds the next bytes drained from the same writer. The string table is kept.
    public void setNextBuffer(byte[] nextBuffer) {
        buffer = nextBuffer;
        totalByteCount += nextBuffer.length;
        offset = 0;
    }

    /// Returns whether the current buffer has unread bytes.
    public boolean hasRemaining() {
        return offset < buffer.length;
    }

    /// Reads the next plain value, which must be an instance of `type`.
    public <T> T readValue(Class<T> type) {
        return castValue(type, readValue(0));
    }

    /// Casts `plainValue` to `type`.
    ///
    /// @throws RunFormatException if it has another type
    public static <T> T castValue(Class<T> type, Object plainValue) {
        if (!type.isInstance(plainValue)) {
            throw new RunFormatException("expected a value of type " + type.getSimpleName() + ", got "
                    + plainValue.getClass().getSimpleName());
        }
        return type.cast(plainValue);
    }

    /// Reads the next plain value or [ListEdit].
    Object readValueOrListEdit() {
        if (!hasRemaining() || buffer[offset] != ValueTag.LIST_EDIT) {
            return readValue(0);
        }
        offset++;
        int skippedCount = readUnsignedBelow(Integer.MAX_VALUE);
        int keptCount = readUnsignedBelow(Integer.MAX_VALUE);
        int suffixCount = readUnsignedBelow(Integer.MAX_VALUE);
        return new ListEdit(skippedCount, keptCount, readList(1), suffixCount);
    }

    long getTotalByteCount() {
        return totalByteCount;
    }

    long readUnsigned() {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            if (offset >= buffer.length || shift >= Long.SIZE) {
                throw new RunFormatException("unterminated varint at payload offset " + offset);
            }
            byte nextByte = buffer[offset++];
            number |= (nextByte & 0x7FL) << shift;
            if (nextByte >= 0) {
                return number;
            }
        }
    }

    long readSigned() {
        long zigzag = readUnsigned();
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    long readShifted() {
        int trailingZeroCount = readUnsignedBelow(Long.SIZE);
        return readSigned() << trailingZeroCount;
    }

    int readUnsignedBelow(long bound) {
        long number = readUnsigned();
        if (number < 0 || number >= bound) {
            throw new RunFormatException("expected an integer below " + bound + " at payload offset " + offset
                    + ", got " + Long.toUnsignedString(number));
        }
        return (int) number;
    }

    /// Reads an element count. Each element takes at least one byte, so the remaining length bounds the count.
    int readCount() {
        return readUnsignedBelow((long) buffer.length - offset);
    }

    private Object readValue(int depth) {
        if (depth > MAX_NESTING_DEPTH) {
            throw new RunFormatException("values exceed the maximum nesting depth of " + MAX_NESTING_DEPTH);
        }
        int tag = readUnsignedBelow((long) ValueTag.FIRST_STRING_REFERENCE + stringTable.size());
        return switch (tag) {
            case ValueTag.FALSE, ValueTag.TRUE -> Boolean.valueOf(tag == ValueTag.TRUE);
            case ValueTag.INTEGER -> Long.valueOf(readSigned());
            case ValueTag.DOUBLE -> Double.valueOf(Double.longBitsToDouble(readShifted()));
            case ValueTag.NEW_STRING -> readNewString();
            case ValueTag.LIST -> readList(depth + 1);
            case ValueTag.MAP -> readMap(depth + 1);
            default -> {
                if (tag < ValueTag.FIRST_STRING_REFERENCE) {
                    throw new RunFormatException("unexpected value tag " + tag + " at payload offset " + offset);
                }
                yield stringTable.get(tag - ValueTag.FIRST_STRING_REFERENCE);
            }
        };
    }

    private String readNewString() {
        char[] codeUnits = new char[readCount()];
        for (int i = 0; i < codeUnits.length; i++) {
            codeUnits[i] = (char) readUnsignedBelow(Character.MAX_VALUE + 1);
        }
        stringTable.add(new String(codeUnits));
        return stringTable.getLast();
    }

    private List<Object> readList(int depth) {
        List<Object> items = new ArrayList<>();
        for (int remaining = readCount(); remaining > 0; remaining--) {
            items.add(readValue(depth));
        }
        return items;
    }

    private Map<String, Object> readMap(int depth) {
        Map<String, Object> valuesByName = new LinkedHashMap<>();
        for (int remaining = readCount(); remaining > 0; remaining--) {
            valuesByName.put(castValue(String.class, readValue(depth)), readValue(depth));
        }
        return valuesByName;
    }
}
