package karst.raster;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Optional;
import karst.jobs.JobQueue;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/// Selects the scalar kernels until a background job has run the vector kernels and verified that the JIT compiled all
/// of them.
final class KernelSelector {
    /// A JVM that has not compiled the vector kernels within this time never will, for example because C2 is disabled.
    private static final long WARM_UP_TIMEOUT_NANOS = 20_000_000_000L;

    /// The warm-up is delayed so that it adds no cost to a screenshot and does not compete with a window that is
    /// opening.
    private static final int FRAMES_BEFORE_WARM_UP = 8;

    private static final int BLOCK_SHAPE_COUNT = 6;

    private volatile Kernels activeKernels;
    private volatile boolean warmUpCancelled;
    private @Nullable JobQueue warmUpQueue;
    private int frameCount;

    KernelSelector(Kernels initialKernels) {
        activeKernels = initialKernels;
    }

    static KernelSelector createAdaptive(JobQueue queue) {
        KernelSelector selector = new KernelSelector(Kernels.SCALAR);
        selector.warmUpQueue = queue;
        return selector;
    }

    /// Returns the vector kernels, or an empty optional if the JVM lacks the `jdk.incubator.vector` module.
    static Optional<Kernels> loadVectorKernels() {
        try {
            if (!VectorModule.ensureLoaded()) {
                return Optional.empty();
            }
            Class<?> kernelsClass = Class.forName("karst.raster.VectorKernels");
            return Optional.of(kernelsClass
                    .asSubclass(Kernels.class)
                    .getDeclaredConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Cannot load karst.raster.VectorKernels", e);
        }
    }

    Kernels selectForNextFrame() {
        if (warmUpQueue != null && frameCount++ == FRAMES_BEFORE_WARM_UP) {
            warmUpQueue.getBackgroundQueue("warm-up").submitRunnable(() -> {
                // Loading JOML takes several frames, so load it here instead of when the first rotated sprite is drawn.
                new DrawList(1, 1)
                        .sprite(new Sprite(Image.of(1, 1, new int[1])), new Matrix3x2f().rotate(1), Style.PLAIN);
                loadVectorKernels().ifPresent(this::warmUpKernels);
            });
            warmUpQueue = null;
        }

        return activeKernels;
    }

    boolean isVectorized() {
        return activeKernels.getLaneCount() > 1;
    }

    void cancelWarmUp() {
        warmUpCancelled = true;
    }

    /// Runs `vectorKernels` until they stop allocating, then activates them. A vector loop allocates an object per
    /// vector until it is compiled.
    private void warmUpKernels(Kernels vectorKernels) {
        ThreadMXBean threadBean = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long deadline = System.nanoTime() + WARM_UP_TIMEOUT_NANOS;
        int stride =
                BLOCK_SHAPE_COUNT * BLOCK_SHAPE_COUNT * vectorKernels.getLaneCount() * vectorKernels.getLaneCount();
        KernelArgs args = new KernelArgs();
        args.setSource(new int[stride * BLOCK_SHAPE_COUNT], 0, stride);
        args.setTarget(new int[stride * BLOCK_SHAPE_COUNT], 0, stride);
        args.offsets = new int[stride];
        Arrays.setAll(args.offsets, i -> i % 2 * (i % BLOCK_SHAPE_COUNT) * vectorKernels.getLaneCount());
        args.columnWeights = new int[stride];
        for (boolean compiled = false; !compiled; ) {
            if (warmUpCancelled || System.nanoTime() > deadline) {
                return;
            }
            compiled = true;
            for (Kernel kernel : Kernel.values()) {
                long allocatedBytesBefore = threadBean.getCurrentThreadAllocatedBytes();
                runWarmUpIteration(vectorKernels, kernel, args);
                compiled &= threadBean.getCurrentThreadAllocatedBytes() == allocatedBytesBefore;
            }
        }
        activeKernels = vectorKernels;
    }

    /// Runs `kernel` with block sizes, zooms and spacings from less than one vector to several, so that later inputs
    /// cause no deoptimization.
    private static void runWarmUpIteration(Kernels kernels, Kernel kernel, KernelArgs args) {
        for (int shape = 1; shape <= BLOCK_SHAPE_COUNT; shape++) {
            args.columnCount = (BLOCK_SHAPE_COUNT + 1 - shape) * kernels.getLaneCount();
            args.rowCount = shape;
            args.operand = 1 + (shape - 1) * kernels.getLaneCount() / 3;
            kernels.runKernel(kernel, args);
        }
    }
}
