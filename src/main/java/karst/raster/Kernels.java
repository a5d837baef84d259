package karst.raster;

/// An implementation of every [Kernel]. All implementations produce identical pixels.
interface Kernels {
    /// The implementation that needs no Vector API.
    Kernels SCALAR = new ScalarKernels();

    /// The number of `int` lanes in the widest vector of any processor.
    int MAX_LANE_COUNT = 64;

    /// Returns the number of pixels processed per loop iteration, which is a power of two.
    int getLaneCount();

    /// Runs `kernel` on the block that `args` describes.
    void runKernel(Kernel kernel, KernelArgs args);
}
