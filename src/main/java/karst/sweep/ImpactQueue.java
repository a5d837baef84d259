package karst.sweep;

import java.util.ArrayDeque;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/// A priority queue of impacts. Most impacts are between boxes that already touch at time 0, and a [Sweep] predicts
/// those in ascending order, so they bypass the heap.
final class ImpactQueue {
    private final ArrayDeque<ImpactEvent> sortedEvents = new ArrayDeque<>();
    private final PriorityQueue<ImpactEvent> heap = new PriorityQueue<>();

    int getSize() {
        return sortedEvents.size() + heap.size();
    }

    void addEvent(ImpactEvent event) {
        if (event.time() == 0
                && event.priority() == Sweep.FACE_PRIORITY
                && (sortedEvents.isEmpty() || sortedEvents.getLast().compareTo(event) <= 0)) {
            sortedEvents.addLast(event);
        } else {
            heap.add(event);
        }
    }

    /// Removes and returns the earliest event, or returns null if the queue is empty.
    @Nullable
    ImpactEvent pollEvent() {
        ImpactEvent firstSorted = sortedEvents.peekFirst();
        ImpactEvent firstInHeap = heap.peek();
        return firstSorted == null || (firstInHeap != null && firstInHeap.compareTo(firstSorted) < 0)
                ? heap.poll()
                : sortedEvents.pollFirst();
    }
}
