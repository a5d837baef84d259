package karst.raster;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/// Implements the kernels with the Vector API. Only [KernelSelector] refers to this class, by reflection, so a JVM
/// without the module never loads it.
///
/// A pixel is two 16-bit lanes. Their low bytes (red and blue) and high bytes (alpha and green) are multiplied
/// separately, which needs no shuffles. Most loops iterate down columns of vectors, because blocks are narrow and loop
/// overhead would dominate on short rows. The loops have no other branches, so they are not deoptimized after warm-up.
final class VectorKernels implements Kernels {
    private static final VectorSpecies<Integer> PIXEL_SPECIES = selectPixelSpecies();
    private static final int LANE_COUNT = PIXEL_SPECIES.length();
    private static final int[] LANE_INDICES =
            IntVector.zero(PIXEL_SPECIES).addIndex(1).toArray();

    /// The species of the segment kernels, which is never wider than a segment.
    private static final VectorSpecies<Integer> SEGMENT_SPECIES =
            LANE_COUNT > Kernel.SEGMENT_WIDTH ? IntVector.SPECIES_256 : PIXEL_SPECIES;

    private static final int SEGMENT_LANE_COUNT = SEGMENT_SPECIES.length();

    /// One vector with all bits set, followed by one vector of zeros.
    private static final int[] COLUMN_MASKS =
            IntStream.range(0, 2 * LANE_COUNT).map(i -> i < LANE_COUNT ? -1 : 0).toArray();

    /// The JIT cannot inline through a non-constant method handle, so it compiles each kernel separately. An inlined
    /// kernel can exceed the JIT's size budget, and then it boxes every vector and is 15 times slower.
    private final Map<Kernel, MethodHandle> kernelHandles = new EnumMap<>(Kernel.class);

    VectorKernels() throws ReflectiveOperationException {
        MethodType methodType = MethodType.methodType(void.class, KernelArgs.class);
        for (Kernel kernel : Kernel.values()) {
            // Each kernel is the method named by its constant in camel case, such as `blendOver` for BLEND_OVER.
            String methodName = Pattern.compile("_(.)")
                    .matcher(kernel.name().toLowerCase(Locale.ROOT))
                    .replaceAll(match -> match.group(1).toUpperCase(Locale.ROOT));
            kernelHandles.put(kernel, MethodHandles.lookup().findStatic(VectorKernels.class, methodName, methodType));
        }
    }

    @Override
    public int getLaneCount() {
        return LANE_COUNT;
    }

    @Override
    public void runKernel(Kernel kernel, KernelArgs args) {
        try {
            Objects.requireNonNull(kernelHandles.get(kernel)).invokeExact(args);
        } catch (Throwable e) {
            throw new IllegalStateException("Vector kernel " + kernel + " failed", e);
        }
    }

    static void copyPixels(KernelArgs args) {
        int[] source = args.source;
        int[] target = args.target;
        int sourceStride = args.sourceStride;
        int targetStride = args.targetStride;
        for (int x = 0; x < args.columnCount; x += LANE_COUNT) {
            IntVector mask = loadColumnMask(args.columnCount - x);
            for (int sourceIndex = args.sourceOffset + x,
                            targetIndex = args.targetOffset + x,
                            end = targetIndex + args.rowCount * targetStride;
                    targetIndex < end;
                    targetIndex += targetStride) {
                loadVector(target, targetIndex)
                        .bitwiseBlend(loadVector(source, sourceIndex), mask)
                        .intoArray(target, targetIndex);
                sourceIndex += sourceStride;
            }
        }
    }

    static void blendOver(KernelArgs args) {
        int[] source = args.source;
        int[] target = args.target;
        int sourceStride = args.sourceStride;
        int targetStride = args.targetStride;
        for (int x = 0; x < args.columnCount; x += LANE_COUNT) {
            IntVector mask = loadColumnMask(args.columnCount - x);
            for (int sourceIndex = args.sourceOffset + x,
                            targetIndex = args.targetOffset + x,
                            end = targetIndex + args.rowCount * targetStride;
                    targetIndex < end;
                    targetIndex += targetStride) {
                IntVector pixels = loadVector(source, sourceIndex).and(mask);
                ShortVector inverseAlpha = computeInverseAlpha(pixels);
                scaleChannels(loadVector(target, targetIndex), inverseAlpha, inverseAlpha)
                        .add(pixels)
                        .intoArray(target, targetIndex);
                sourceIndex += sourceStride;
            }
        }
    }

    static void blendAdd(KernelArgs args) {
        int targetStride = args.targetStride;
        for (int x = 0; x < args.columnCount; x += LANE_COUNT) {
            IntVector mask = loadColumnMask(args.columnCount - x);
            for (int sourceIndex = args.sourceOffset + x,
                            targetIndex = args.targetOffset + x,
                            end = targetIndex + args.rowCount * targetStride;
                    targetIndex < end;
                    targetIndex += targetStride) {
                ShortVector a = loadVector(args.source, sourceIndex).and(mask).reinterpretAsShorts();
                ShortVector b = loadVector(args.target, targetIndex).reinterpretAsShorts();
                ShortVector low = getLowBytes(a).add(getLowBytes(b)).min((short) 0xFF);
                ShortVector high = getHighBytes(a).add(getHighBytes(b)).min((short) 0xFF);
                high.lanewise(LSHL, 8).or(low).reinterpretAsInts().intoArray(args.target, targetIndex);
                sourceIndex += args.sourceStride;
            }
        }
    }

    static void blendMultiply(KernelArgs args) {
        int targetStride = args.targetStride;
        for (int x = 0; x < args.columnCount; x += LANE_COUNT) {
            IntVector mask = loadColumnMask(args.columnCount - x);
            for (int sourceIndex = args.sourceOffset + x,
                            targetIndex = args.targetOffset + x,
                            end = targetIndex + args.rowCount * targetStride;
                    targetIndex < end;
                    targetIndex += targetStride) {
                IntVector pixels = loadVector(args.source, sourceIndex).and(mask);
                ShortVector inverseAlpha = computeInverseAlpha(pixels);
                ShortVector halves = pixels.reinterpretAsShorts();
                scaleChannels(
                                loadVector(args.target, targetIndex),
                                getLowBytes(halves).add(inverseAlpha),
                                getHighBytes(halves).add(inverseAlpha))
                        .intoArray(args.target, targetIndex);
                sourceIndex += args.sourceStride;
            }
        }
    }

    static void blendErase(KernelArgs args) {
        int targetStride = args.targetStride;
        for (int x = 0; x < args.columnCount; x += LANE_COUNT) {
            IntVector mask = loadColumnMask(args.columnCount - x);
            for (int sourceIndex = args.sourceOffset + x,
                            targetIndex = args.targetOffset + x,
                            end = targetIndex + args.rowCount * targetStride;
                    targetIndex < end;
                    targetIndex += targetStride) {
                ShortVector inverseAlpha =
                        computeInverseAlpha(loadVector(args.source, sourceIndex).and(mask));
                scaleChannels(loadVector(args.target, targetIndex), inverseAlpha, inverseAlpha)
                        .intoArray(args.target, targetIndex);
                sourceIndex += args.sourceStride;
            }
        }
    }

    /// Iterates along rows instead of columns, because the rows of a layer are long.
    static void blendTintedOver(KernelArgs args) {
        int[] source = args.source;
        int[] target = args.target;
        ShortVector redBlue = broadcastInt(Argb.toEvenByteFactors(args.operand)).reinterpretAsShorts();
        ShortVector alphaGreen =
                broadcastInt(Argb.toEvenByteFactors(args.operand >>> 8)).reinterpretAsShorts();
        for (int y = 0; y < args.rowCount; y++) {
            for (int sourceIndex = args.sourceOffset + y * args.sourceStride,
                            targetIndex = args.targetOffset + y * args.targetStride,
                            end = targetIndex + args.columnCount;
                    targetIndex < end;
                    targetIndex += LANE_COUNT) {
                IntVector pixels = scaleChannels(
                        loadVector(source, sourceIndex).and(loadColumnMask(end - targetIndex)), redBlue, alphaGreen);
                ShortVector inverseAlpha = computeInverseAlpha(pixels);
                scaleChannels(loadVector(target, targetIndex), inverseAlpha, inverseAlpha)
                        .add(pixels)
                        .intoArray(target, targetIndex);
                sourceIndex += LANE_COUNT;
            }
        }
    }

    /// The last vector of each span overlaps the previous one, so no scalar tail loop is needed.
    static void fillSpans(KernelArgs args) {
        int[] target = args.target;
        int[] offsets = args.offsets;
        IntVector color = broadcastInt(args.operand);
        for (int span = 0; span < args.columnCount; span++) {
            int lastVectorIndex = offsets[2 * span + 1];
            color.intoArray(target, lastVectorIndex);
            for (int targetIndex = offsets[2 * span]; targetIndex < lastVectorIndex; targetIndex += LANE_COUNT) {
                color.intoArray(target, targetIndex);
            }
        }
    }

    static void fillGradient(KernelArgs args) {
        int[] gradient = args.gradient;
        for (int x = 0; x < args.columnCount; x += LANE_COUNT) {
            IntVector columns = loadVector(LANE_INDICES, 0).add(x);
            IntVector alpha = computeChannel(gradient, 3, columns).min(0xFF);
            IntVector red = computeChannel(gradient, 2, columns).min(alpha).lanewise(LSHL, 16);
            IntVector green = computeChannel(gradient, 1, columns).min(alpha).lanewise(LSHL, 8);
            alpha.lanewise(LSHL, 24)
                    .or(red)
                    .or(green)
                    .or(computeChannel(gradient, 0, columns).min(alpha))
                    .intoArray(args.target, args.targetOffset + x);
        }
    }

    /// If a segment takes several vectors, the rightmost ones are copied first. Where segments overlap, the later
    /// segment then still overwrites the earlier one.
    static void copySegments(KernelArgs args) {
        int[] source = args.source;
        int[] target = args.target;
        int[] offsets = args.offsets;
        for (int x = Kernel.SEGMENT_WIDTH - SEGMENT_LANE_COUNT; x >= 0; x -= SEGMENT_LANE_COUNT) {
            int sourceOffset = args.sourceOffset + x;
            int targetOffset = args.targetOffset + x;
            for (int i = 2 * args.firstSegment, end = i + 2 * args.columnCount; i < end; i += 2) {
                IntVector.fromArray(SEGMENT_SPECIES, source, sourceOffset + offsets[i])
                        .intoArray(target, targetOffset + offsets[i + 1]);
            }
        }
    }

    static void blendSegments(KernelArgs args) {
        int[] source = args.source;
        int[] target = args.target;
        int[] offsets = args.offsets;
        for (int x = Kernel.SEGMENT_WIDTH - SEGMENT_LANE_COUNT; x >= 0; x -= SEGMENT_LANE_COUNT) {
            int sourceOffset = args.sourceOffset + x;
            int targetOffset = args.targetOffset + x;
            for (int i = 2 * args.firstSegment, end = i + 2 * args.columnCount; i < end; i += 2) {
                int targetIndex = targetOffset + offsets[i + 1];
                IntVector pixels = IntVector.fromArray(SEGMENT_SPECIES, source, sourceOffset + offsets[i]);
                ShortVector inverseAlpha = computeInverseAlpha(pixels);
                scaleChannels(IntVector.fromArray(SEGMENT_SPECIES, target, targetIndex), inverseAlpha, inverseAlpha)
                        .add(pixels)
                        .intoArray(target, targetIndex);
            }
        }
    }

    static void zoomRow(KernelArgs args) {
        int[] source = args.source;
        int[] target = args.target;
        int zoom = args.operand;
        // The last vector of each pixel is written first. Where it overlaps the next pixel, that pixel's first vector
        // overwrites it.
        for (int offset = (zoom - 1) & -LANE_COUNT; offset >= 0; offset -= LANE_COUNT) {
            for (int sourceIndex = args.sourceOffset,
                            targetIndex = args.targetOffset + offset,
                            end = targetIndex + args.columnCount * zoom;
                    targetIndex < end;
                    targetIndex += zoom) {
                broadcastInt(source[sourceIndex++]).intoArray(target, targetIndex);
            }
        }
    }

    static void tintRow(KernelArgs args) {
        ShortVector redBlue = broadcastInt(Argb.toEvenByteFactors(args.operand)).reinterpretAsShorts();
        ShortVector alphaGreen =
                broadcastInt(Argb.toEvenByteFactors(args.operand >>> 8)).reinterpretAsShorts();
        for (int targetIndex = args.targetOffset;
                targetIndex < args.targetOffset + args.columnCount;
                targetIndex += LANE_COUNT) {
            scaleChannels(loadVector(args.target, targetIndex), redBlue, alphaGreen)
                    .intoArray(args.target, targetIndex);
        }
    }

    /// The samples of one vector of pixels lie within one vector, so a permutation selects them at any spacing.
    static void interpolateLight(KernelArgs args) {
        int[] samples = args.source;
        int[] target = args.target;
        int[] sampleIndices = args.offsets;
        int[] weights = args.columnWeights;
        int sourceOffset = args.sourceOffset;
        int redBlueOffset = args.targetOffset;
        int alphaGreenOffset = redBlueOffset + args.lightPlaneStride;
        for (int x = 0, end = args.columnCount; x < end; x += LANE_COUNT) {
            int firstSample = sampleIndices[x];
            IntVector lanes = loadVector(sampleIndices, x).sub(firstSample);
            ShortVector left = lanes.selectFrom(loadVector(samples, sourceOffset + firstSample))
                    .or(Argb.BLACK)
                    .reinterpretAsShorts();
            ShortVector right = lanes.selectFrom(loadVector(samples, sourceOffset + firstSample + 1))
                    .or(Argb.BLACK)
                    .reinterpretAsShorts();
            ShortVector weight = loadVector(weights, x).reinterpretAsShorts();
            toLightFactors(getLowBytes(left), getLowBytes(right), weight).intoArray(target, redBlueOffset + x);
            toLightFactors(getHighBytes(left), getHighBytes(right), weight).intoArray(target, alphaGreenOffset + x);
        }
    }

    static void applyLight(KernelArgs args) {
        int[] lightRows = args.source;
        int[] target = args.target;
        int[] weights = args.rowWeights;
        int planeStride = args.lightPlaneStride;
        int targetStride = args.targetStride;
        for (int x = 0; x < args.columnCount; x += LANE_COUNT) {
            int upperIndex = args.sourceOffset + x;
            int lowerIndex = upperIndex + args.sourceStride;
            ShortVector redBlue = loadVector(lightRows, upperIndex).reinterpretAsShorts();
            ShortVector alphaGreen =
                    loadVector(lightRows, upperIndex + planeStride).reinterpretAsShorts();
            ShortVector redBlueDelta =
                    loadVector(lightRows, lowerIndex).reinterpretAsShorts().sub(redBlue);
            ShortVector alphaGreenDelta = loadVector(lightRows, lowerIndex + planeStride)
                    .reinterpretAsShorts()
                    .sub(alphaGreen);
            for (int y = args.operand,
                            targetIndex = args.targetOffset + x,
                            end = targetIndex + args.rowCount * targetStride;
                    targetIndex < end;
                    targetIndex += targetStride) {
                ShortVector weight = broadcastInt(weights[y++]).reinterpretAsShorts();
                scaleChannels(
                                loadVector(target, targetIndex),
                                interpolateFactors(redBlue, redBlueDelta, weight),
                                interpolateFactors(alphaGreen, alphaGreenDelta, weight))
                        .intoArray(target, targetIndex);
            }
        }
    }

    private static IntVector computeChannel(int[] gradient, int channel, IntVector columns) {
        return columns.mul(gradient[4 + channel])
                .add(gradient[channel])
                .lanewise(ASHR, Kernel.GRADIENT_FRACTION_BITS)
                .max(0);
    }

    /// Interpolates from the light values `left` to `right` by `weight`, and converts them to factors from 1 to 256.
    private static IntVector toLightFactors(ShortVector left, ShortVector right, ShortVector weight) {
        return interpolateFactors(left, right.sub(left), weight).add((short) 1).reinterpretAsInts();
    }

    private static ShortVector interpolateFactors(ShortVector start, ShortVector delta, ShortVector weight) {
        return delta.mul(weight).lanewise(ASHR, Kernel.WEIGHT_BITS).add(start);
    }

    /// Multiplies each channel of `pixels` by its factor / 256.
    private static IntVector scaleChannels(IntVector pixels, ShortVector redBlue, ShortVector alphaGreen) {
        ShortVector halves = pixels.reinterpretAsShorts();
        ShortVector low = getHighBytes(getLowBytes(halves).mul(redBlue));
        return getHighBytes(halves).mul(alphaGreen).and((short) 0xFF00).or(low).reinterpretAsInts();
    }

    /// Returns 256 - alpha in both 16-bit lanes of each pixel.
    private static ShortVector computeInverseAlpha(IntVector pixels) {
        IntVector alpha = pixels.lanewise(LSHR, 24);
        return pixels.broadcast(0x01000100)
                .sub(alpha.or(alpha.lanewise(LSHL, 16)))
                .reinterpretAsShorts();
    }

    private static ShortVector getLowBytes(ShortVector halves) {
        return halves.and((short) 0xFF);
    }

    private static ShortVector getHighBytes(ShortVector halves) {
        return halves.lanewise(LSHR, 8);
    }

    /// Returns a vector whose first `columnCount` lanes have all bits set and whose other lanes are zero. A source
    /// pixel of zero leaves the target unchanged in every blend kernel. Masked stores would be slow on AVX2.
    private static IntVector loadColumnMask(int columnCount) {
        return loadVector(COLUMN_MASKS, Math.max(0, LANE_COUNT - columnCount));
    }

    /// Returns the widest species of the processor, unless this class was defined as a hidden class with a vector
    /// length in bits as its class data. That lets one JVM test every length.
    private static VectorSpecies<Integer> selectPixelSpecies() {
        try {
            Integer bitCount =
                    MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, Integer.class);
            return bitCount == null
                    ? IntVector.SPECIES_PREFERRED
                    : VectorShape.forBitSize(bitCount).withLanes(int.class);
        } catch (IllegalAccessException e) {
            throw new LinkageError("Cannot read the class data of VectorKernels", e);
        }
    }

    private static IntVector loadVector(int[] array, int offset) {
        return IntVector.fromArray(PIXEL_SPECIES, array, offset);
    }

    private static IntVector broadcastInt(int value) {
        return IntVector.broadcast(PIXEL_SPECIES, value);
    }
}
