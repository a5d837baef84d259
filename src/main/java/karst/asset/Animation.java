package karst.asset;

import java.util.List;
import karst.files.Json;

/// A named sequence of frames of a [Sheet].
///
/// @param frameIndices the indices of the frames, in playback order
/// @param ticksPerFrame the duration of each frame, in ticks
/// @param playsOnce whether the animation stops on its last frame instead of looping
public record Animation(List<Integer> frameIndices, int ticksPerFrame, boolean playsOnce) {
    /// A one-shot animation must reach its last frame before this tick, so that it ends within the history that a view
    /// keeps.
    private static final int ONE_SHOT_LIMIT_TICKS = 59;

    private static final int DEFAULT_TICKS_PER_FRAME = 10;
    private static final int MOVING_TICKS_PER_FRAME = 4;

    /// Parses `json`, which is an array of frame indices below `frameCount` or an object with `frames`, `ticks` and
    /// `once`.
    static Animation of(String name, Json json, int frameCount) {
        int defaultTicks = name.equals("moving") ? MOVING_TICKS_PER_FRAME : DEFAULT_TICKS_PER_FRAME;
        if (!json.isObject()) {
            return new Animation(parseFrameIndices(json, frameCount), defaultTicks, false);
        }
        json.requireKnownKeys(List.of("frames", "ticks", "once"));
        Animation animation = new Animation(
                parseFrameIndices(json.getMember("frames"), frameCount),
                json.findMember("ticks").map(ticks -> ticks.asInt(1, 3600)).orElse(defaultTicks),
                json.findMember("once").map(Json::asBoolean).orElse(false));
        long lastFrameStartTick = (animation.frameIndices.size() - 1L) * animation.ticksPerFrame;
        if (animation.playsOnce && lastFrameStartTick >= ONE_SHOT_LIMIT_TICKS) {
            throw json.createError(
                    "reaches its last frame after " + lastFrameStartTick + " ticks. Shorten it to fewer than "
                            + ONE_SHOT_LIMIT_TICKS + " ticks, so that replays can seek into it.");
        }
        return animation;
    }

    /// Returns the index of the frame that is displayed `elapsedTicks` after the start.
    int getFrameIndexAt(double elapsedTicks) {
        long step = (long) Math.max(0, elapsedTicks) / ticksPerFrame;
        return frameIndices.get(
                (int) (playsOnce ? Math.min(step, frameIndices.size() - 1) : step % frameIndices.size()));
    }

    private static List<Integer> parseFrameIndices(Json list, int frameCount) {
        if (list.asList().isEmpty()) {
            throw list.createError("is empty. List at least one frame index.");
        }
        return list.asList().stream().map(item -> item.asInt(0, frameCount - 1)).toList();
    }
}
