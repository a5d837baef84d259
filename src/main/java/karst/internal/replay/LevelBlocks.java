package karst.internal.replay;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import karst.dungeon.LevelArchive.VisitedLevel;
import karst.files.BadInput;
import karst.files.ContentFile;
import karst.files.FileBundle;
import karst.files.Journal;
import karst.files.JournalBlock;
import karst.internal.replay.codec.BinaryReader;
import karst.internal.replay.codec.BinaryWriter;
import karst.internal.replay.codec.RunFormatException;

/// Reads and appends the blocks that store level files in one run file. Equal files share one blob block.
final class LevelBlocks {
    /// The maximum total size of the blobs of one run, after decompression.
    private static final int MAX_TOTAL_MEGABYTES = 256;

    private final Journal journal;
    private final List<byte[]> blobs = new ArrayList<>();
    private final Map<ByteBuffer, Long> blobIndexByBytes = new HashMap<>();
    private final Map<String, VisitedLevel> levelsById = new LinkedHashMap<>();
    private long totalBlobBytes;

    /// Reads the blob and level blocks at `blockOffsets` in `journal`.
    /// @throws RunFormatException if a block is invalid, or if the blobs exceed the size limit
    LevelBlocks(Journal journal, List<Long> blockOffsets) throws IOException {
        this.journal = journal;
        for (long offset : blockOffsets) {
            JournalBlock block = RunIndex.readIndexedBlock(journal, offset);
            if (block.getKind() == RunFormat.BLOB_BLOCK) {
                addBlob(block.decompressPayload());
            } else {
                VisitedLevel level = decodeLevel(block);
                levelsById.putIfAbsent(level.levelId(), level);
            }
        }
    }

    /// Returns the stored levels in file order.
    List<VisitedLevel> getLevels() {
        return List.copyOf(levelsById.values());
    }

    /// Appends `level` and those of its files that are not stored yet. It does nothing if the level is already stored,
    /// or if the format version of the file has no level blocks.
    /// @throws RunFormatException if the blobs would exceed the size limit
    void appendLevel(VisitedLevel level) throws IOException {
        if (levelsById.containsKey(level.levelId())
                || RunFormat.readVersion(journal) < RunFormat.FIRST_VERSION_WITH_LEVELS) {
            return;
        }
        Map<String, Long> blobIndexByName = new TreeMap<>();
        for (Map.Entry<String, ContentFile> file : level.files().getFiles().entrySet()) {
            byte[] bytes = file.getValue().getBytes();
            Long blobIndex = blobIndexByBytes.get(ByteBuffer.wrap(bytes));
            if (blobIndex == null) {
                blobIndex = addBlob(bytes);
                journal.appendBlock(RunFormat.BLOB_BLOCK, level.tick(), bytes);
            }
            blobIndexByName.put(file.getKey(), blobIndex);
        }
        List<List<String>> references = level.files().getTargetNames().entrySet().stream()
                .map(entry ->
                        List.of(entry.getKey().referringName(), entry.getKey().text(), entry.getValue()))
                .toList();
        Map<String, Object> fields =
                new TreeMap<>(Map.of("level", level.levelId(), "files", blobIndexByName, "references", references));
        journal.appendBlock(
                RunFormat.LEVEL_BLOCK,
                level.tick(),
                new BinaryWriter().writeValue(fields).drainBytes());
        levelsById.put(level.levelId(), level);
    }

    private long addBlob(byte[] bytes) {
        totalBlobBytes += bytes.length;
        if (totalBlobBytes > (long) MAX_TOTAL_MEGABYTES << 20) {
            throw new RunFormatException(
                    "the files of the visited levels exceed the limit of " + MAX_TOTAL_MEGABYTES + " MB per run");
        }
        long blobIndex = blobs.size();
        blobs.add(bytes);
        blobIndexByBytes.putIfAbsent(ByteBuffer.wrap(bytes), blobIndex);
        return blobIndex;
    }

    private VisitedLevel decodeLevel(JournalBlock block) throws IOException {
        BlockFields fields = new BlockFields(block.decompressPayload());
        Map<String, byte[]> bytesByName = new TreeMap<>();
        Map<?, ?> files = fields.getValue("files", Map.class);
        files.forEach((name, value) -> {
            long blobIndex = BinaryReader.castValue(Long.class, value);
            if (blobIndex < 0 || blobIndex >= blobs.size()) {
                throw new RunFormatException(
                        "files: expected a blob index below " + blobs.size() + ", got " + blobIndex);
            }
            bytesByName.put(decodeFileName(name), blobs.get((int) blobIndex));
        });
        Map<FileBundle.Reference, String> targetNames = new TreeMap<>();
        List<?> references = fields.getValue("references", List.class);
        for (Object item : references) {
            List<?> parts = BinaryReader.castValue(List.class, item);
            if (parts.size() != 3) {
                throw new RunFormatException(
                        "references: expected lists of 3 strings, got " + parts.size() + " values");
            }
            targetNames.put(
                    new FileBundle.Reference(
                            decodeFileName(parts.get(0)), BinaryReader.castValue(String.class, parts.get(1))),
                    decodeFileName(parts.get(2)));
        }
        return new VisitedLevel(
                decodeFileName(fields.getString("level")), block.getTag(), FileBundle.of(bytesByName, targetNames));
    }

    private static String decodeFileName(Object value) {
        String name = BinaryReader.castValue(String.class, value);
        try {
            var _ = Path.of(name);
            return name;
        } catch (InvalidPathException _) {
            throw new RunFormatException("the file name " + BadInput.quote(name) + " is invalid on this platform");
        }
    }
}
