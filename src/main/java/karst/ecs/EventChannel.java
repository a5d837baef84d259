package karst.ecs;

import java.util.ArrayList;
import java.util.List;

/// A double buffer for the events of one type: those sent in the current tick, and those readable in it.
final class EventChannel {
    final Schema schema;
    final FieldType.ListType listType;
    List<Record> readableEvents = List.of();
    private final List<Record> pendingEvents = new ArrayList<>();

    EventChannel(Schema schema) {
        this.schema = schema;
        listType = new FieldType.ListType(schema.recordType);
    }

    void sendEvent(Record event) {
        pendingEvents.add((Record) schema.recordType.toImmutable(event));
    }

    void restoreEvents(List<Record> events) {
        readableEvents = events;
        pendingEvents.clear();
    }

    void swapBuffers() {
        readableEvents = pendingEvents.isEmpty() ? List.of() : List.copyOf(pendingEvents);
        pendingEvents.clear();
    }
}
