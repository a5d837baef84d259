package karst.internal.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.CompletionException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import karst.jobs.Job;
import karst.jobs.JobQueue;
import karst.raster.Canvas;
import org.jspecify.annotations.Nullable;

/// Writes a looping GIF with the JDK's codec. A job compresses each frame while the caller draws the next.
public final class GifWriter implements Closeable {
    /// The maximum palette size. The remaining index is transparent, and marks pixels that equal those of the previous
    /// frame.
    public static final int MAX_COLORS = 255;

    private static final byte TRANSPARENT_INDEX = (byte) MAX_COLORS;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private final GifPalette palette;
    private final IndexColorModel colorModel;
    private final int frameDelayCentiseconds;
    private final JobQueue queue;
    private byte[] displayedIndices = {};
    private @Nullable Job<?> pendingWrite;

    /// Starts a GIF on `out` that uses `palette` and plays at `framesPerSecond`. Frames are compressed on `queue`.
    public GifWriter(OutputStream out, GifPalette palette, int framesPerSecond, JobQueue queue) throws IOException {
        this.palette = palette;
        this.queue = queue;
        frameDelayCentiseconds = 100 / framesPerSecond;
        colorModel = new IndexColorModel(
                8,
                MAX_COLORS + 1,
                Arrays.copyOf(palette.getColors(), MAX_COLORS + 1),
                0,
                false,
                MAX_COLORS,
                DataBuffer.TYPE_BYTE);
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    /// Appends `canvas` as the next frame. All frames must have the same size.
    /// @throws IOException if writing the previous frame failed
    public void addFrame(Canvas canvas) throws IOException {
        int[] pixels = canvas.pixels();
        boolean isFirstFrame = displayedIndices.length == 0;
        if (isFirstFrame) {
            displayedIndices = new byte[pixels.length];
            Arrays.fill(displayedIndices, TRANSPARENT_INDEX);
        }
        BufferedImage image =
                new BufferedImage(canvas.getWidth(), canvas.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colorModel);
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            byte index = (byte) palette.findNearestIndex(pixels[i]);
            // A run of one color continues over unchanged pixels, because long runs compress best.
            indices[i] =
                    index == displayedIndices[i] && (i == 0 || index != indices[i - 1]) ? TRANSPARENT_INDEX : index;
            displayedIndices[i] = index;
        }
        awaitPendingWrite();
        pendingWrite = queue.submit(() -> writeFrame(image, isFirstFrame));
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            awaitPendingWrite();
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private boolean writeFrame(BufferedImage image, boolean isFirstFrame) throws IOException {
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), options);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(createMetadataNode(
                "GraphicControlExtension",
                "disposalMethod",
                "doNotDispose",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                "TRUE",
                "transparentColorIndex",
                "" + MAX_COLORS,
                "delayTime",
                "" + frameDelayCentiseconds));
        if (isFirstFrame) {
            IIOMetadataNode loop = createMetadataNode(
                    "ApplicationExtension", "applicationID", "NETSCAPE", "authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(createMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        writer.writeToSequence(new IIOImage(image, null, metadata), options);
        stream.flush();
        return true;
    }

    private void awaitPendingWrite() throws IOException {
        try {
            if (pendingWrite != null) {
                pendingWrite.await();
            }
        } catch (CompletionException e) {
            throw new IOException(e.getCause() instanceof IOException cause ? cause.getMessage() : e.getMessage(), e);
        }
    }

    private static IIOMetadataNode createMetadataNode(String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (int i = 0; i < attributes.length; i += 2) {
            node.setAttribute(attributes[i], attributes[i + 1]);
        }
        return node;
    }
}
