package karst.internal.tiled;

import io.airlift.compress.v3.MalformedInputException;
import io.airlift.compress.v3.zstd.ZstdJavaCompressor;
import io.airlift.compress.v3.zstd.ZstdJavaDecompressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.InflaterInputStream;
import karst.files.BadInput;
import karst.files.Json;

/// Encodes and decodes tile layer data: a JSON array, or Base64 with optional zlib, gzip or zstd compression.
final class TileDataCodec {
    private TileDataCodec() {}

    /// Decodes `data` to `cellCount` GIDs. Decompression stops one cell past `cellCount`, which bounds memory use.
    static int[] decodeCells(Json data, String compression, int cellCount) {
        int[] cells = data.isString() ? decodeBase64(data, compression, cellCount) : data.asIntArray();
        if (cells.length != cellCount) {
            throw data.createError("has " + (cells.length > cellCount ? "more than " + cellCount : cells.length)
                    + " cells, but its width and height require " + cellCount + ". Save the map again in Tiled.");
        }
        return cells;
    }

    /// Encodes `cells` as the value of `data`, with the encoding and compression that `layer` declares.
    static Object encodeCells(int[] cells, Json layer) {
        if (!layer.getString("encoding", "").equals("base64")) {
            return cells;
        }
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * cells.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(cells);
        return Base64.getEncoder().encodeToString(compressBytes(bytes.array(), layer.getString("compression", "")));
    }

    private static int[] decodeBase64(Json data, String compression, int cellCount) {
        try {
            byte[] compressed = Base64.getDecoder().decode(data.asString().replaceAll("\\s+", ""));
            int maxByteCount = Integer.BYTES * (cellCount + 1);
            byte[] bytes = switch (compression) {
                case "" -> compressed;
                case "zlib" -> new InflaterInputStream(new ByteArrayInputStream(compressed)).readNBytes(maxByteCount);
                case "gzip" -> new GZIPInputStream(new ByteArrayInputStream(compressed)).readNBytes(maxByteCount);
                case "zstd" -> {
                    byte[] buffer = new byte[maxByteCount];
                    yield Arrays.copyOf(
                            buffer,
                            new ZstdJavaDecompressor()
                                    .decompress(compressed, 0, compressed.length, buffer, 0, maxByteCount));
                }
                default ->
                    throw data.createError("uses the unsupported compression " + BadInput.quote(compression)
                            + ". Use zlib, gzip or zstd.");
            };
            int[] cells = new int[bytes.length / Integer.BYTES];
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
            return cells;
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException | MalformedInputException e) {
            throw data.createError("cannot be decoded (" + e.getMessage() + "). Save the map again in Tiled.");
        }
    }

    private static byte[] compressBytes(byte[] bytes, String compression) {
        if (compression.equals("zstd")) {
            ZstdJavaCompressor zstd = new ZstdJavaCompressor();
            byte[] buffer = new byte[zstd.maxCompressedLength(bytes.length)];
            return Arrays.copyOf(buffer, zstd.compress(bytes, 0, bytes.length, buffer, 0, buffer.length));
        }
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (OutputStream out = compression.isEmpty()
                ? compressed
                : compression.equals("gzip")
                        ? new GZIPOutputStream(compressed)
                        : new DeflaterOutputStream(compressed)) {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return compressed.toByteArray();
    }
}
