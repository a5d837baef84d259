package delve.view;

import delve.rules.GameEvent;
import delve.rules.GridGeometry;
import delve.rules.LanternState;
import delve.rules.Miner;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import karst.asset.Sheet;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.CellShapes;
import karst.level.Position;
import karst.raster.Argb;
import karst.raster.Style;
import karst.view.Effects;
import karst.view.Palette;
import karst.view.Particles;
import karst.view.Sprites;
import karst.view.View;

/// Starts the sound and the visual effect of each [GameEvent]. The sound file is named after the event's kind.
final class GameEventEffects {
    private static final Particles DUST = new Particles(6, 20, 0.7, -0.2, List.of(Palette.LIGHT_GREY, Palette.GREY));
    private static final Particles GLINTS = new Particles(8, 26, 0.7, -0.6, List.of(Palette.GOLD, Palette.OFF_WHITE));
    private static final Particles DROPS = new Particles(7, 22, 0.7, 0.4, List.of(Palette.LIGHT_BLUE, Palette.BLUE));
    private static final Particles CLODS = new Particles(5, 18, 0.5, 0.3, List.of(Palette.BROWN));
    private static final Particles EMBERS =
            new Particles(14, 36, 1.1, -1, List.of(Palette.ORANGE, Palette.GOLD, Palette.RED));
    private static final Particles SPORES = new Particles(12, 36, 1.4, -0.4, List.of(Palette.LIME, Palette.GREEN));
    private static final Particles RADIANCE =
            new Particles(40, 50, 2.2, -1.2, List.of(Palette.LIGHT_BLUE, Palette.OFF_WHITE, Palette.GOLD));
    private static final int BLAST_TICKS = 24;
    private static final int MAX_BLAST_DELAY_TICKS = 10;
    private static final int ALERT_TICKS = 30;
    private static final int ROPE_TICKS = 14;
    private static final int SHOCKWAVE_TICKS = 20;

    private final View view;
    private final Effects effects;

    GameEventEffects(View view) {
        this.view = view;
        effects = view.effects();
        Stream.of(GameEvent.Kind.values()).map(GameEventEffects::getSoundName).forEach(view.sounds()::load);
    }

    /// Handles the events of the last tick. Each kind plays its sound and shakes the camera at most once per tick. An
    /// event that the miner cannot see has no visual effect.
    void observeTick(WorldView world) {
        Set<GameEvent.Kind> playedKinds = EnumSet.noneOf(GameEvent.Kind.class);
        Cell minerCell = GridGeometry.getCell(world, world.only(Miner.class));
        for (GameEvent event : world.events(GameEvent.class)) {
            Cell cell = event.position().cell();
            if (playedKinds.add(event.kind())) {
                view.sounds().play(getSoundName(event.kind()), event.position());
                effects.shake(
                        CellShapes.isWithinRadius(minerCell, cell, Miner.SIGHT_RADIUS)
                                ? getShakeAmplitude(event.kind())
                                : 0);
            }
            if (cell.getChebyshevDistance(minerCell) <= 1 || LanternState.isVisible(world, cell)) {
                showEffect(event.kind(), event.position(), Position.centreOf(minerCell));
            }
        }
    }

    private static String getSoundName(GameEvent.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static double getShakeAmplitude(GameEvent.Kind kind) {
        return switch (kind) {
            case STOMP, BLAST -> 0.35;
            case ROAR, GATE, CRASH, CRUMBLE -> 0.1;
            default -> 0;
        };
    }

    private void showEffect(GameEvent.Kind kind, Position position, Position minerPosition) {
        switch (kind) {
            case DIG, CLANG ->
                effects.burst(position.interpolateTo(minerPosition, 0.4), kind == GameEvent.Kind.DIG ? DUST : GLINTS);
            case CRUMBLE, CRASH, GATE -> effects.burst(position, CombatEffects.CHIPS);
            case DASH, PUSH, SNARE, DOUSE, FALL -> effects.burst(position, DUST);
            case NUGGET, PICKUP, REFILL, BUY, HEAL, PARRY, STEAL -> effects.burst(position, GLINTS);
            case RELIC, REVIVE -> effects.burst(position, RADIANCE);
            case SPLASH -> effects.burst(position, DROPS);
            case SQUELCH -> effects.burst(position, CLODS);
            case SIZZLE -> effects.burst(position, EMBERS);
            case HISS, COUGH -> effects.burst(position, SPORES);
            case BLAST -> showExplosion(view.textures().sheet("blast"), position);
            case ALERT ->
                effects.show(
                        ALERT_TICKS,
                        (frame, _, _) -> frame.drawSprite(
                                view.textures().sheet("signs").getSprite("alert"),
                                new Position(position.x(), position.y() - 1),
                                Style.PLAIN));
            case ROPE -> effects.show(ROPE_TICKS, (frame, _, _) -> frame.line(minerPosition, position, Palette.GOLD));
            case STOMP ->
                effects.show(
                        SHOCKWAVE_TICKS,
                        (frame, age, _) -> frame.drawRing(
                                position,
                                0.5 + 2.5 * age / SHOCKWAVE_TICKS,
                                0.25,
                                Argb.withAlpha(Palette.OFF_WHITE, (int) (180 - 180 * age / SHOCKWAVE_TICKS))));
            case REFUSE, THROW, LANTERN, SWITCH, IGNITE, SHOOT, ROAR -> {}
        }
    }

    /// Shows one cell of an explosion with a random delay and offset, so that adjacent cells do not form a visible
    /// grid.
    private void showExplosion(Sheet sheet, Position position) {
        effects.show(BLAST_TICKS + MAX_BLAST_DELAY_TICKS, (frame, age, rng) -> {
            double animationAge = age - rng.below(MAX_BLAST_DELAY_TICKS);
            Position jitteredPosition = new Position(
                    position.x() + rng.between(-30, 30) / 100.0, position.y() + rng.between(-30, 30) / 100.0);
            if (animationAge >= 0 && animationAge < BLAST_TICKS) {
                frame.drawSprite(sheet.getSprite(Sprites.IDLE, animationAge), jitteredPosition, Style.PLAIN);
            }
        });
    }
}
