package karst.internal.replay.codec;

import java.util.function.Function;
import karst.ecs.snapshot.Column;
import karst.ecs.snapshot.Table;
import karst.files.BadInput;

/// The names that the run format uses for table kinds and column types. They are independent of the Java names and
/// must never change.
final class WireNames {
    private WireNames() {}

    static String getWireName(Table.Kind kind) {
        return switch (kind) {
            case ENTITIES -> "ENTITIES";
            case COMPONENT -> "COMPONENT";
            case RESOURCE -> "RESOURCE";
            case EVENTS -> "EVENTS";
        };
    }

    static String getWireName(Column.Type type) {
        return switch (type) {
            case INTEGER -> "WHOLE";
            case FLOATING_POINT -> "REAL";
            case BOOLEAN -> "TRUTH";
            case OBJECT -> "VALUE";
        };
    }

    static Table.Kind parseTableKind(Object plainValue) {
        return parseConstant(plainValue, Table.Kind.values(), WireNames::getWireName, "table kind");
    }

    static Column.Type parseColumnType(Object plainValue) {
        return parseConstant(plainValue, Column.Type.values(), WireNames::getWireName, "column type");
    }

    private static <E> E parseConstant(
            Object plainValue, E[] constants, Function<E, String> toWireName, String description) {
        String wireName = BinaryReader.castValue(String.class, plainValue);
        for (E constant : constants) {
            if (toWireName.apply(constant).equals(wireName)) {
                return constant;
            }
        }
        throw new RunFormatException("unknown " + description + " " + BadInput.quote(wireName));
    }
}
