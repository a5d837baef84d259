package karst.raster;

import karst.jobs.JobQueue;
import karst.jobs.ParallelLoop;

/// Renders a [DrawList] in horizontal bands, on the calling thread and the workers of a job queue. The output does not
/// depend on the number of threads or on which kernels run, and a steady frame allocates nothing. Only one thread
/// may use an instance at a time. Keep one instance, because it caches up to 16 MB of images that are drawn repeatedly.
///
/// Start the JVM with `--add-modules jdk.incubator.vector` for full speed. Vector code is very slow until the JIT has
/// compiled it, so the first frames use scalar kernels while a job warms up the vector kernels.
public final class Rasterizer implements AutoCloseable {
    private final KernelSelector kernelSelector;
    private final ParallelLoop bandLoop;
    private final CommandPainter[] painters;
    private final BandIndex bandIndex = new BandIndex();
    private final ImageCache imageCache;
    private DrawList currentDrawList = new DrawList(1, 1);

    /// Creates a rasterizer that uses the workers of `queue`. If it has none, all work runs on the calling thread and
    /// one early frame blocks during the warm-up.
    public Rasterizer(JobQueue queue) {
        this(queue, KernelSelector.createAdaptive(queue), new ImageCache());
    }

    Rasterizer(JobQueue queue, KernelSelector kernelSelector, ImageCache imageCache) {
        this.kernelSelector = kernelSelector;
        this.imageCache = imageCache;
        bandLoop = new ParallelLoop(queue, this::paintBand);
        painters = new CommandPainter[bandLoop.getThreadCount()];
        for (int i = 0; i < painters.length; i++) {
            painters[i] = new CommandPainter();
        }
    }

    /// Draws `drawList` over the current contents of `canvas`.
    /// @throws IllegalArgumentException if `drawList` and `canvas` differ in size
    /// @throws IllegalStateException if `drawList` has a layer that was not popped
    public void render(DrawList drawList, Canvas canvas) {
        if (drawList.getWidth() != canvas.getWidth() || drawList.getHeight() != canvas.getHeight()) {
            throw new IllegalArgumentException("drawList and canvas must have the same size, got " + drawList.getWidth()
                    + "x" + drawList.getHeight() + " and " + canvas.getWidth() + "x" + canvas.getHeight());
        }
        if (drawList.hasOpenLayer()) {
            throw new IllegalStateException("drawList has a pushLayer with no matching popLayer");
        }
        currentDrawList = drawList;
        imageCache.prepareImages(drawList);
        bandIndex.sortCommands(drawList);
        Kernels kernels = kernelSelector.selectForNextFrame();
        for (CommandPainter painter : painters) {
            painter.beginFrame(canvas, kernels);
        }
        bandLoop.runIterations(bandIndex.getBandCount());
    }

    /// Returns whether frames are currently rendered with the vector kernels.
    public boolean isVectorized() {
        return kernelSelector.isVectorized();
    }

    /// Cancels the warm-up if it is still running.
    @Override
    public void close() {
        kernelSelector.cancelWarmUp();
    }

    private void paintBand(int band, int threadIndex) {
        bandIndex.paintBand(band, currentDrawList, painters[threadIndex]);
    }
}
