package karst.internal.replay;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import karst.app.RunStatus;
import karst.dungeon.LevelArchive.VisitedLevel;
import karst.ecs.WorldStorage;
import karst.ecs.snapshot.Snapshot;
import karst.ecs.snapshot.Table;
import karst.files.Journal;
import karst.internal.replay.codec.BinaryWriter;
import karst.internal.replay.codec.SegmentCodec;
import karst.internal.replay.codec.SharedLists;
import org.jspecify.annotations.Nullable;

/// Encodes the consecutive ticks of a run as the blocks of its file.
final class RunWriter implements Closeable {
    /// The maximum number of ticks that a seek decodes. A full snapshot costs about as much as 100 deltas.
    private static final int SNAPSHOT_INTERVAL_TICKS = 300;

    private final Journal journal;
    private final LevelBlocks levelBlocks;
    private final List<TimelineMarker> pendingMarkers = new ArrayList<>();

    /// The shared lists, or null if the format version of the file has none.
    private final @Nullable SharedLists sharedLists;

    private long lastTick;
    private long lastWrittenTick;
    private long segmentStartTick;
    private BinaryWriter buffer = new BinaryWriter();
    private @Nullable SegmentCodec segment;
    private @Nullable Table lastStatusTable;
    private @Nullable TimelineMarker lastMarker;

    /// Creates a writer that appends to `journal` after `lastTick`, which is -1 if the journal has no ticks.
    /// `levelBlockOffsets` are the offsets of the blob and level blocks that the journal already has.
    RunWriter(Journal journal, long lastTick, List<Long> levelBlockOffsets) throws IOException {
        levelBlocks = new LevelBlocks(journal, levelBlockOffsets);
        sharedLists =
                RunFormat.readVersion(journal) < RunFormat.FIRST_VERSION_WITH_LIST_EDITS ? null : new SharedLists();
        this.journal = journal;
        this.lastTick = lastTick;
        lastWrittenTick = lastTick;
    }

    long getLastTick() {
        return lastTick;
    }

    /// Writes `header`. The next tick starts a new segment, because its table layout may differ.
    void writeHeader(RunHeader header) throws IOException {
        flushBlocks();
        journal.appendBlock(RunFormat.HEADER_BLOCK, lastTick + 1, header.toBytes());
        segment = null;
    }

    /// Writes the files of those `levels` that are not stored yet. Call it before the tick that enters a level is
    /// appended, so that a truncated file has the files of all its readable ticks.
    void appendLevels(List<VisitedLevel> levels) throws IOException {
        for (VisitedLevel level : levels) {
            levelBlocks.appendLevel(level);
        }
    }

    void appendSnapshot(Snapshot snapshot) throws IOException {
        if (segment != null
                && segment.matchesLayout(snapshot)
                && lastTick + 1 - segmentStartTick < SNAPSHOT_INTERVAL_TICKS) {
            segment.writeTick(snapshot, buffer);
            lastTick++;
        } else {
            flushBlocks();
            byte[] listUpdate = sharedLists == null ? null : sharedLists.encodeUpdate(snapshot);
            if (listUpdate != null) {
                journal.appendBlock(RunFormat.SHARED_LIST_BLOCK, lastTick + 1, listUpdate);
            }
            buffer = new BinaryWriter();
            segment = SegmentCodec.startWriting(snapshot, sharedLists, buffer);
            segmentStartTick = ++lastTick;
            writeBufferedBlock(RunFormat.SNAPSHOT_BLOCK);
        }
        recordStatusChange(snapshot);
    }

    void flushBlocks() throws IOException {
        if (lastWrittenTick < lastTick) {
            writeBufferedBlock(RunFormat.DELTA_BLOCK);
        }
        for (TimelineMarker marker : pendingMarkers) {
            journal.appendBlock(RunFormat.MARKER_BLOCK, marker.tick(), marker.toBytes());
        }
        pendingMarkers.clear();
    }

    /// Marks the file as complete, with a failure block if `failure` is not null and an end block otherwise.
    void writeEndBlock(@Nullable TickFailure failure) throws IOException {
        flushBlocks();
        if (failure == null) {
            journal.appendBlock(RunFormat.END_BLOCK, lastTick, new byte[0]);
        } else {
            journal.appendBlock(RunFormat.FAILURE_BLOCK, failure.tick(), failure.toBytes());
        }
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }

    private void writeBufferedBlock(char kind) throws IOException {
        journal.appendBlock(kind, lastTick, buffer.drainBytes());
        lastWrittenTick = lastTick;
    }

    private void recordStatusChange(Snapshot snapshot) {
        Table statusTable = snapshot.findTable(Table.Kind.RESOURCE, RunStatus.class.getSimpleName());
        if (statusTable != null && !statusTable.equals(lastStatusTable)) {
            lastStatusTable = statusTable;
            RunStatus status = WorldStorage.readResource(snapshot, RunStatus.class);
            TimelineMarker marker = new TimelineMarker(lastTick, status.depth(), status.outcome());
            if (lastMarker == null || !marker.hasSameStatus(lastMarker)) {
                lastMarker = marker;
                pendingMarkers.add(marker);
            }
        }
    }
}
