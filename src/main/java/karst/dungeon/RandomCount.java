package karst.dungeon;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import karst.files.BadInput;
import karst.files.Json;
import karst.math.Dice;
import karst.math.DiceExpression;

/// A constant, a uniform range or a dice expression in a recipe.
/// @param max the largest possible result
/// @param roller draws a result from an RNG
record RandomCount(int max, ToIntFunction<Dice> roller) {
    private static final Pattern RANGE_PATTERN =
            Pattern.compile("\\s*([0-9]+)\\s*(?:[-\\u2010-\\u2015]|\\.\\.)\\s*([0-9]+)\\s*");

    static RandomCount ofConstant(int value) {
        return new RandomCount(value, _ -> value);
    }

    /// Parses an integer, a range such as `"2-5"` or `[2, 5]`, or dice notation such as `"2d6+1"`. A negative dice
    /// result counts as 0.
    /// @throws BadInput if `json` has none of these forms, or a result could exceed `limit`
    static RandomCount parseJson(Json json, int limit) {
        if (json.isArray()) {
            List<Json> bounds = json.asList();
            if (bounds.size() != 2) {
                throw json.createError("has " + bounds.size() + " entries. Write a range as [min, max].");
            }
            return parseRange(json, bounds.getFirst(), bounds.getLast(), limit);
        }
        String text = json.isString() ? json.asString() : "";
        Matcher range = RANGE_PATTERN.matcher(text);
        if (range.matches()) {
            return parseRange(json, json.withValue(range.group(1)), json.withValue(range.group(2)), limit);
        }
        if (text.indexOf('d') < 0 && text.indexOf('D') < 0) {
            return ofConstant(json.asInt(0, limit));
        }
        DiceExpression dice = json.parseWith(DiceExpression::parse);
        if (dice.getMax() < 0 || dice.getMax() > limit) {
            throw json.createTypeError("dice whose largest result is from 0 to " + limit);
        }
        return new RandomCount(dice.getMax(), rng -> Math.max(0, dice.roll(rng)));
    }

    private static RandomCount parseRange(Json range, Json minJson, Json maxJson, int limit) {
        int min = minJson.asInt(0, limit);
        int max = maxJson.asInt(0, limit);
        if (min > max) {
            throw range.createError("is the empty range from " + min + " to " + max + ". Write the minimum first.");
        }
        return new RandomCount(max, rng -> rng.between(min, max));
    }
}
