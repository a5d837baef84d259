package karst.raster;

import java.util.Arrays;

/// Processes one pixel at a time. It is used on JVMs without the Vector API, during warm-up, and where a vector would
/// extend past the canvas or the source.
final class ScalarKernels implements Kernels {
    @Override
    public int getLaneCount() {
        return 1;
    }

    @Override
    public void runKernel(Kernel kernel, KernelArgs args) {
        int[] source = args.source;
        int[] target = args.target;
        int columnCount = args.columnCount;
        for (int y = 0, sourceIndex = args.sourceOffset, targetIndex = args.targetOffset;
                y < args.rowCount;
                y++, sourceIndex += args.sourceStride, targetIndex += args.targetStride) {
            switch (kernel) {
                case COPY_PIXELS -> System.arraycopy(source, sourceIndex, target, targetIndex, columnCount);
                case BLEND_OVER -> blendOver(source, sourceIndex, target, targetIndex, columnCount);
                case BLEND_ADD -> blendAdd(source, sourceIndex, target, targetIndex, columnCount);
                case BLEND_MULTIPLY -> blendMultiply(source, sourceIndex, target, targetIndex, columnCount);
                case BLEND_ERASE -> blendErase(source, sourceIndex, target, targetIndex, columnCount);
                case BLEND_TINTED_OVER ->
                    blendTintedOver(source, sourceIndex, target, targetIndex, columnCount, args.operand);
                case FILL_SPANS -> fillSpans(args);
                case FILL_GRADIENT -> fillGradient(args.gradient, target, targetIndex, columnCount);
                case COPY_SEGMENTS -> copySegments(args, targetIndex);
                case BLEND_SEGMENTS -> blendSegments(args, targetIndex);
                case ZOOM_ROW -> zoomRow(source, sourceIndex, target, targetIndex, columnCount, args.operand);
                case TINT_ROW -> tintRow(target, targetIndex, columnCount, args.operand);
                case INTERPOLATE_LIGHT -> interpolateLight(args);
                case APPLY_LIGHT -> applyLight(args, targetIndex, args.rowWeights[args.operand + y]);
            }
        }
    }

    private static void blendOver(int[] source, int sourceOffset, int[] target, int targetOffset, int columnCount) {
        for (int x = 0; x < columnCount; x++) {
            target[targetOffset + x] = Argb.blendOver(source[sourceOffset + x], target[targetOffset + x]);
        }
    }

    private static void blendAdd(int[] source, int sourceOffset, int[] target, int targetOffset, int columnCount) {
        for (int x = 0; x < columnCount; x++) {
            target[targetOffset + x] = Argb.blendAdd(source[sourceOffset + x], target[targetOffset + x]);
        }
    }

    private static void blendMultiply(int[] source, int sourceOffset, int[] target, int targetOffset, int columnCount) {
        for (int x = 0; x < columnCount; x++) {
            target[targetOffset + x] = Argb.blendMultiply(source[sourceOffset + x], target[targetOffset + x]);
        }
    }

    private static void blendErase(int[] source, int sourceOffset, int[] target, int targetOffset, int columnCount) {
        for (int x = 0; x < columnCount; x++) {
            target[targetOffset + x] = Argb.blendErase(source[sourceOffset + x], target[targetOffset + x]);
        }
    }

    private static void blendTintedOver(
            int[] source, int sourceOffset, int[] target, int targetOffset, int columnCount, int tint) {
        for (int x = 0; x < columnCount; x++) {
            target[targetOffset + x] =
                    Argb.blendOver(Argb.applyTint(source[sourceOffset + x], tint), target[targetOffset + x]);
        }
    }

    private static void fillSpans(KernelArgs args) {
        for (int span = 0; span < args.columnCount; span++) {
            Arrays.fill(args.target, args.offsets[2 * span], args.offsets[2 * span + 1] + 1, args.operand);
        }
    }

    /// Writes one row of `gradient`. Color channels are clamped to alpha, because a larger value would overflow when
    /// blended.
    private static void fillGradient(int[] gradient, int[] target, int targetOffset, int columnCount) {
        for (int x = 0; x < columnCount; x++) {
            int alpha = computeChannel(gradient, 3, x, 0xFF);
            target[targetOffset + x] = alpha << 24
                    | computeChannel(gradient, 2, x, alpha) << 16
                    | computeChannel(gradient, 1, x, alpha) << 8
                    | computeChannel(gradient, 0, x, alpha);
        }
    }

    private static int computeChannel(int[] gradient, int channel, int x, int maxValue) {
        return Math.max(
                0,
                Math.min(maxValue, (gradient[channel] + x * gradient[4 + channel]) >> Kernel.GRADIENT_FRACTION_BITS));
    }

    private static void copySegments(KernelArgs args, int targetOffset) {
        int[] offsets = args.offsets;
        for (int i = 2 * args.firstSegment, end = i + 2 * args.columnCount; i < end; i += 2) {
            System.arraycopy(
                    args.source,
                    args.sourceOffset + offsets[i],
                    args.target,
                    targetOffset + offsets[i + 1],
                    args.operand);
        }
    }

    private static void blendSegments(KernelArgs args, int targetOffset) {
        int[] offsets = args.offsets;
        for (int i = 2 * args.firstSegment, end = i + 2 * args.columnCount; i < end; i += 2) {
            blendOver(
                    args.source,
                    args.sourceOffset + offsets[i],
                    args.target,
                    targetOffset + offsets[i + 1],
                    Kernel.SEGMENT_WIDTH);
        }
    }

    private static void zoomRow(
            int[] source, int sourceOffset, int[] target, int targetOffset, int columnCount, int zoom) {
        for (int repetition = 0; repetition < zoom; repetition++) {
            for (int x = 0; x < columnCount; x++) {
                target[targetOffset + x * zoom + repetition] = source[sourceOffset + x];
            }
        }
    }

    private static void tintRow(int[] target, int targetOffset, int columnCount, int tint) {
        for (int x = 0; x < columnCount; x++) {
            target[targetOffset + x] = Argb.applyTint(target[targetOffset + x], tint);
        }
    }

    private static void interpolateLight(KernelArgs args) {
        int[] samples = args.source;
        int[] target = args.target;
        for (int x = 0, targetIndex = args.targetOffset; x < args.columnCount; x++, targetIndex++) {
            int sampleIndex = args.sourceOffset + args.offsets[x];
            int left = samples[sampleIndex] | Argb.BLACK;
            int right = samples[sampleIndex + 1] | Argb.BLACK;
            int weight = args.columnWeights[x];
            target[targetIndex] =
                    interpolateFactors(Argb.toEvenByteFactors(left), Argb.toEvenByteFactors(right), weight);
            target[targetIndex + args.lightPlaneStride] =
                    interpolateFactors(Argb.toEvenByteFactors(left >>> 8), Argb.toEvenByteFactors(right >>> 8), weight);
        }
    }

    private static void applyLight(KernelArgs args, int targetOffset, int weight) {
        int[] lightRows = args.source;
        int[] target = args.target;
        int planeStride = args.lightPlaneStride;
        for (int x = 0, upperIndex = args.sourceOffset, lowerIndex = upperIndex + args.sourceStride;
                x < args.columnCount;
                x++, upperIndex++, lowerIndex++) {
            int redBlue = interpolateFactors(lightRows[upperIndex], lightRows[lowerIndex], weight);
            int alphaGreen = interpolateFactors(
                    lightRows[upperIndex + planeStride], lightRows[lowerIndex + planeStride], weight);
            target[targetOffset + x] = Argb.scaleChannels(target[targetOffset + x], redBlue, alphaGreen);
        }
    }

    /// Interpolates both 16-bit halves from `startFactors` to `endFactors` by `weight` / 128.
    private static int interpolateFactors(int startFactors, int endFactors, int weight) {
        return ((startFactors << Kernel.WEIGHT_BITS) + (endFactors - startFactors) * (weight & 0xFFFF))
                        >>> Kernel.WEIGHT_BITS
                & 0x01FF01FF;
    }
}
