package karst.dungeon;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import karst.files.BadInput;
import karst.files.Json;
import karst.math.Dice;

/// A count or weight that may change with depth. It is interpolated linearly between its control points, is constant
/// before the first, and grows by `growthPerDepth` after the last.
/// @param controlPoints the value at each listed depth
/// @param max the upper bound of every value
record DepthCurve(NavigableMap<Integer, RandomCount> controlPoints, double growthPerDepth, int max) {
    private static final int MAX_WEIGHT = 10_000;
    private static final int MAX_DEPTH = 1_000_000;
    private static final int MAX_CONTROL_POINT_COUNT = 100;
    private static final String GROWTH_KEY = "perDepth";
    private static final String MAX_KEY = "max";

    /// The curve that is 1 at every depth.
    static final DepthCurve ONE = ofSinglePoint(RandomCount.ofConstant(1));

    /// Parses a [RandomCount] of at most `limit`, or an object that maps depths to such counts.
    /// @throws BadInput if `json` is invalid
    static DepthCurve parseCount(Json json, int limit) {
        return parseJson(json, limit, point -> RandomCount.parseJson(point, limit));
    }

    /// Parses an integer weight, or an object that maps depths to weights.
    /// @throws BadInput if `json` is invalid
    static DepthCurve parseWeight(Json json) {
        return parseJson(json, MAX_WEIGHT, point -> RandomCount.ofConstant(point.asInt(0, MAX_WEIGHT)));
    }

    /// Returns a random value for `depth`, rounded to the nearest integer.
    int rollValue(int depth, Dice rng) {
        // Both control points use the same random numbers, because averaging independent rolls would narrow a range.
        int rngKey = rng.below(Integer.MAX_VALUE);
        return (int) Math.round(interpolateValue(depth, point -> point.roller().applyAsInt(new Dice(rngKey))));
    }

    /// Returns the largest value at `depth`, without rounding. For a weight, that is its only value.
    double computeMaxValue(int depth) {
        return interpolateValue(depth, RandomCount::max);
    }

    /// Returns the depths of the control points.
    IntStream streamDepths() {
        return controlPoints.keySet().stream().mapToInt(Integer::intValue);
    }

    private double interpolateValue(int depth, ToIntFunction<RandomCount> evaluator) {
        Map.Entry<Integer, RandomCount> lower = controlPoints.floorEntry(depth);
        Map.Entry<Integer, RandomCount> upper = controlPoints.higherEntry(depth);
        if (lower == null) {
            return evaluator.applyAsInt(controlPoints.firstEntry().getValue());
        }
        int lowerValue = evaluator.applyAsInt(lower.getValue());
        double depthOffset = depth - lower.getKey();
        return upper == null
                ? Math.min(max, lowerValue + growthPerDepth * depthOffset)
                : lowerValue
                        + (evaluator.applyAsInt(upper.getValue()) - lowerValue)
                                * depthOffset
                                / (upper.getKey() - lower.getKey());
    }

    private static DepthCurve ofSinglePoint(RandomCount value) {
        return new DepthCurve(new TreeMap<>(Map.of(1, value)), 0, value.max());
    }

    private static DepthCurve parseJson(Json json, int limit, Function<Json, RandomCount> pointParser) {
        if (!json.isObject()) {
            return ofSinglePoint(pointParser.apply(json));
        }
        NavigableMap<Integer, RandomCount> points = new TreeMap<>();
        json.asObject().forEach((key, value) -> {
            if (!key.equals(GROWTH_KEY) && !key.equals(MAX_KEY)) {
                points.put(parseDepthKey(key, value), pointParser.apply(value));
            }
        });
        if (points.isEmpty() || points.size() > MAX_CONTROL_POINT_COUNT) {
            throw json.createError("lists " + points.size() + " depths. List from 1 to " + MAX_CONTROL_POINT_COUNT
                    + ", as in {\"1\": 2, \"10\": 8}.");
        }
        double growth = json.getDouble(GROWTH_KEY, 0);
        if (growth < 0 || growth > limit) {
            throw json.getMember(GROWTH_KEY).createTypeError("a number from 0 to " + limit);
        }
        int largestPoint =
                points.values().stream().mapToInt(RandomCount::max).max().orElseThrow();
        return new DepthCurve(
                points,
                growth,
                json.findMember(MAX_KEY)
                        .map(max -> max.asInt(largestPoint, limit))
                        .orElse(limit));
    }

    private static int parseDepthKey(String key, Json value) {
        if (!key.matches("[1-9][0-9]{0,6}") || Integer.parseInt(key) > MAX_DEPTH) {
            throw value.createError("is an unknown key. Use a depth from 1 to " + MAX_DEPTH + ", \"" + GROWTH_KEY
                    + "\" or \"" + MAX_KEY + "\". Write a range of counts as \"2-5\".");
        }
        return Integer.parseInt(key);
    }
}
