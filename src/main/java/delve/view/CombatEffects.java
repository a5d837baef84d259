package delve.view;

import delve.rules.GolemState;
import delve.rules.Health;
import delve.rules.LanternState;
import delve.rules.Miner;
import delve.rules.MonsterState;
import delve.rules.Species;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import karst.app.Paused;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.level.Position;
import karst.math.Angle;
import karst.prefab.Appearance;
import karst.raster.Argb;
import karst.raster.Sprite;
import karst.raster.Style;
import karst.view.Effects;
import karst.view.Palette;
import karst.view.Particles;
import karst.view.Sprites;
import karst.view.View;

/// Starts the effects and sounds for changes in a creature's state: damage, healing, death, wind-ups and stuns.
final class CombatEffects {
    static final Particles CHIPS = new Particles(14, 30, 1.3, 0.6, List.of(Palette.LIGHT_GREY, Palette.GREY));
    private static final Particles SPARKS =
            new Particles(10, 22, 1, 0.3, List.of(Palette.GOLD, Palette.GOLD, Palette.OFF_WHITE));
    private static final Particles BLOOD = new Particles(12, 26, 1.1, 0.4, List.of(Palette.RED, Palette.DARK_RED));
    private static final Particles COLLAPSE =
            new Particles(120, 56, 5, 1.5, List.of(Palette.GREY, Palette.LIGHT_GREY, Palette.ORANGE, Palette.RED));
    private static final int DEATH_TICKS = 20;

    /// The state of a creature or a destructible object at the end of a tick.
    private record CreatureState(
            Position position,
            int healthPoints,
            MonsterState.Mode mode,
            String texture,
            boolean isCreature,
            boolean isGolem) {}

    private final View view;
    private final Effects effects;
    private Map<Entity, CreatureState> previousStates = Map.of();

    CombatEffects(View view) {
        this.view = view;
        effects = view.effects();
        view.sounds().load("hit", "kill", "hurt");
    }

    void observeTick(WorldView world) {
        Map<Entity, CreatureState> currentStates = new LinkedHashMap<>();
        world.query(Health.class, Position.class, Appearance.class)
                .without(Paused.class)
                .forEach(entity -> {
                    boolean isMonster = world.has(entity, MonsterState.class);
                    CreatureState current = new CreatureState(
                            world.get(entity, Position.class),
                            world.get(entity, Health.class).getPoints(),
                            isMonster ? world.get(entity, MonsterState.class).mode() : MonsterState.Mode.ROAMING,
                            world.get(entity, Appearance.class).texture(),
                            isMonster || world.has(entity, GolemState.class),
                            world.has(entity, GolemState.class));
                    currentStates.put(entity, current);
                    if (previousStates.containsKey(entity)) {
                        showStateChanges(world, entity, previousStates.get(entity), current);
                    } else if (isMonster) {
                        view.sounds().load(world.get(entity, Species.class).cry());
                    }
                });
        previousStates.forEach((entity, previous) -> {
            if (!world.isAlive(entity) && LanternState.isVisible(world, previous.position.cell())) {
                showDeath(previous);
            }
        });
        previousStates = currentStates;
    }

    private void showStateChanges(WorldView world, Entity entity, CreatureState previous, CreatureState current) {
        boolean isMiner = world.has(entity, Miner.class);
        if (current.healthPoints != previous.healthPoints
                && (isMiner || LanternState.isVisible(world, current.position.cell()))) {
            if (current.healthPoints > previous.healthPoints) {
                showFloatingNumber(
                        current.position, "+" + (current.healthPoints - previous.healthPoints), Palette.GREEN);
                return;
            }
            effects.flash(entity);
            effects.burst(current.position, isMiner ? BLOOD : SPARKS);
            effects.shake(isMiner ? 0.2 : 0.05);
            view.sounds().play(isMiner ? "hurt" : "hit", current.position);
            if (isMiner || current.isCreature) {
                showFloatingNumber(
                        current.position,
                        "-" + (previous.healthPoints - current.healthPoints),
                        isMiner ? Palette.RED : Palette.OFF_WHITE);
            }
        }
        if (current.mode != previous.mode && current.mode == MonsterState.Mode.WINDING_UP) {
            view.sounds().play(world.get(entity, Species.class).cry(), current.position);
        } else if (current.mode != previous.mode && current.mode == MonsterState.Mode.STUNNED) {
            effects.burst(current.position, CHIPS);
            effects.shake(0.15);
            view.sounds().play("crash", current.position);
        }
    }

    /// Shows the sprite of `lastState` rotating and shrinking inside an expanding ring.
    private void showDeath(CreatureState lastState) {
        Sprite bodySprite = view.textures().sheet(lastState.texture).getSprite(Sprites.IDLE);
        effects.show(DEATH_TICKS, (frame, age, rng) -> {
            double remainingFraction = 1 - age / DEATH_TICKS;
            frame.drawRing(
                    lastState.position,
                    1.1 * (1 - remainingFraction * remainingFraction * remainingFraction),
                    0.2 * remainingFraction,
                    Argb.withAlpha(Palette.OFF_WHITE, (int) (200 * remainingFraction)));
            frame.drawSprite(
                    bodySprite,
                    lastState.position,
                    Angle.ofDegrees(age * (rng.rollPercent(50) ? 24 : -24)),
                    remainingFraction,
                    Style.PLAIN);
        });
        effects.burst(lastState.position, lastState.isGolem ? COLLAPSE : lastState.isCreature ? SPARKS : CHIPS);
        effects.shake(lastState.isGolem ? 0.6 : 0.1);
        view.sounds().play(lastState.isGolem ? "stomp" : lastState.isCreature ? "kill" : "crash", lastState.position);
        if (lastState.isCreature) {
            effects.burst(lastState.position, SPARKS);
            showFloatingNumber(lastState.position, "-" + lastState.healthPoints, Palette.GOLD);
        }
    }

    private void showFloatingNumber(Position position, String text, int color) {
        effects.text(position, view.textures().font("digits"), text, color);
    }
}
