package karst.internal.replay.codec;

/// The type tags that precede each encoded plain value.
final class ValueTag {
    static final int FALSE = 0;
    static final int TRUE = 1;
    static final int INTEGER = 2;
    static final int DOUBLE = 3;
    static final int NEW_STRING = 4;
    static final int LIST = 5;
    static final int MAP = 6;

    /// A [ListEdit]. It is valid only in place of a whole value of a column.
    static final int LIST_EDIT = 7;

    /// The tag `FIRST_STRING_REFERENCE + n` refers to entry `n` of the string table.
    static final int FIRST_STRING_REFERENCE = 8;

    private ValueTag() {}
}
