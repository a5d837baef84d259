package karst.view;

import java.util.List;
import karst.level.Position;
import karst.math.Angle;
import karst.math.Dice;
import karst.math.Vec2;

/// Describes a particle burst. Each particle's position is computed from the burst's age, so no particle is stored.
/// @param count the number of particles
/// @param durationTicks the duration of the burst, up to 58
/// @param radius the distance in tiles that the fastest particles travel
/// @param fallDistance the distance in tiles that the particles fall or, if negative, rise
/// @param colors the `0xAARRGGBB` colors from which each particle's is selected
public record Particles(int count, int durationTicks, double radius, double fallDistance, List<Integer> colors) {
    void drawBurst(Frame frame, Position origin, double age, Dice rng) {
        for (int i = 0; i < count; i++) {
            Vec2 displacement = Angle.ofDegrees(rng.below(360)).vector(radius * rng.between(30, 100) / 100);
            double lifeFraction = age / durationTicks * 100 / rng.between(60, 100);
            int color = rng.pickElement(colors);
            if (lifeFraction < 1) {
                Vec2 position = origin.vector()
                        .plus(displacement.times(lifeFraction * (2 - lifeFraction)))
                        .plus(new Vec2(0, fallDistance * lifeFraction * (2 * lifeFraction - 1)));
                int size = lifeFraction < 0.5 && i % 2 == 0 ? 2 : 1;
                frame.rectangle(Position.of(position), size, size, color);
            }
        }
    }
}
