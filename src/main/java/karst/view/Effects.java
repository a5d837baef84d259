package karst.view;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import karst.app.Now;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Position;
import karst.math.Dice;
import karst.math.Hash;
import karst.math.Seed;
import karst.math.Vec2;
import karst.raster.Argb;
import karst.raster.Font;

/// Shows particles, floating text, hit flashes and camera shake. Start effects in [View#afterTick]. Their random
/// numbers come from a separate stream keyed by seed and tick, so a replay shows identical effects and the rules are
/// unaffected.
public final class Effects {
    private static final int MAX_DURATION_TICKS = View.MEMORY_TICKS - 2;
    private static final int FLASH_TICKS = 8;
    private static final int SHAKE_TICKS = 16;
    private static final int TEXT_TICKS = 44;

    /// Draws a custom effect.
    public interface Renderer {
        /// Draws the effect into `frame` at `age`, in ticks. `rng` produces the same sequence in every frame.
        void drawEffect(Frame frame, double age, Dice rng);
    }

    private record ActiveEffect(long startTick, int durationTicks, long rngKey, Renderer renderer) {}

    private record ActiveShake(long startTick, double amplitudeTiles, long rngKey) {}

    DisplaySettings displaySettings = DisplaySettings.DEFAULT;

    private final List<ActiveEffect> activeEffects = new ArrayList<>();
    private final List<ActiveShake> activeShakes = new ArrayList<>();
    private final Map<Entity, Long> flashStartTicks = new HashMap<>();
    private long currentTick;
    private long lastKey;

    Effects() {}

    /// Starts a custom effect that `renderer` draws above all layers.
    /// @throws IllegalArgumentException if `durationTicks` is outside 1 to 58, which keeps an effect within
    ///     [View#MEMORY_TICKS]
    public void show(int durationTicks, Renderer renderer) {
        if (durationTicks < 1 || durationTicks > MAX_DURATION_TICKS) {
            throw new IllegalArgumentException(
                    "durationTicks: expected an integer from 1 to " + MAX_DURATION_TICKS + ", got " + durationTicks);
        }
        activeEffects.add(new ActiveEffect(currentTick, durationTicks, generateKey(), renderer));
    }

    /// Starts a burst of `particles` at `position`.
    public void burst(Position position, Particles particles) {
        show(particles.durationTicks(), (frame, age, rng) -> particles.drawBurst(frame, position, age, rng));
    }

    /// Shows `text`, such as a damage number, rising from `position` and fading out.
    /// @param rgb the `0xRRGGBB` text color
    public void text(Position position, Font font, String text, int rgb) {
        show(TEXT_TICKS, (frame, age, rng) -> {
            double remainingFraction = 1 - age / TEXT_TICKS;
            double riseTiles = 1 - remainingFraction * remainingFraction * remainingFraction;
            Position textPosition =
                    new Position(position.x() + riseTiles * rng.between(-40, 40) / 100, position.y() - 0.5 - riseTiles);
            frame.drawText(
                    font, textPosition, text, Argb.withAlpha(rgb, (int) Math.min(255, 1000 * remainingFraction)));
        });
    }

    /// Makes [Sprites] draw `entity` nearly white for 8 ticks.
    public void flash(Entity entity) {
        flashStartTicks.put(entity, currentTick);
    }

    /// Shakes the main camera by up to `amplitudeTiles`.
    public void shake(double amplitudeTiles) {
        if (amplitudeTiles > 0) {
            activeShakes.add(new ActiveShake(currentTick, amplitudeTiles, generateKey()));
        }
    }

    void beginTick(WorldView world) {
        currentTick = world.resource(Now.class).tick();
        lastKey = Hash.of(world.resource(Seed.class).deriveKey("effects"), currentTick);
        activeEffects.removeIf(effect -> currentTick - effect.startTick > effect.durationTicks);
        activeShakes.removeIf(shake -> currentTick - shake.startTick > SHAKE_TICKS);
        flashStartTicks.values().removeIf(startTick -> currentTick - startTick > FLASH_TICKS);
    }

    boolean isFlashing(Entity entity) {
        return displaySettings.flashesEnabled() && !flashStartTicks.isEmpty() && flashStartTicks.containsKey(entity);
    }

    Viewport applyShake(Frame frame) {
        Vec2 centre = frame.viewport().centre().vector();
        for (ActiveShake shake : displaySettings.shakeEnabled() ? activeShakes : List.<ActiveShake>of()) {
            double age = computeAge(frame, shake.startTick, SHAKE_TICKS);
            double phase = Hash.reduceToRange(shake.rngKey, 628) / 100.0;
            double remainingFraction = 1 - age / SHAKE_TICKS;
            centre = centre.plus(new Vec2(StrictMath.sin(1.9 * age + phase), StrictMath.sin(2.3 * age + 2 * phase))
                    .times(shake.amplitudeTiles * remainingFraction * remainingFraction * Math.min(1, age)));
        }
        return frame.viewport().lookingAt(Position.of(centre));
    }

    void drawEffects(Frame frame) {
        activeEffects.forEach(effect -> effect.renderer.drawEffect(
                frame, computeAge(frame, effect.startTick, effect.durationTicks), new Dice(effect.rngKey)));
    }

    long generateKey() {
        lastKey = Hash.mixBits(lastKey + 1);
        return lastKey;
    }

    private static double computeAge(Frame frame, long startTick, int durationTicks) {
        return Math.clamp(frame.time() - (double) startTick, 0, durationTicks);
    }
}
