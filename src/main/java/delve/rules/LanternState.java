package delve.rules;

import java.util.function.Predicate;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.Direction;
import karst.level.Position;
import karst.level.Remembered;
import karst.math.Vec2;
import karst.prefab.Lamp;

/// A saved resource that holds the state of the miner's lantern. A bright lantern has a larger sight radius, is spotted
/// from farther away, and consumes three times as much oil as a dim one.
///
/// @param oil the remaining oil, from 0 to [#MAX_OIL]
/// @param dimmed whether the player has dimmed the lantern
/// @param sightRadius the miner's current sight radius in tiles; near a lamp it is the maximum, regardless of the
///     lantern
public record LanternState(int oil, boolean dimmed, int sightRadius) {
    /// The oil capacity, which lasts five minutes at full brightness.
    public static final int MAX_OIL = 54_000;

    /// The full, bright lantern with which a run starts.
    public static final LanternState INITIAL = new LanternState(MAX_OIL, false, Miner.SIGHT_RADIUS);
    private static final int DIM_SIGHT_RADIUS = 7;
    private static final int UNLIT_SIGHT_RADIUS = 4;

    /// The field of view is updated twice per step, so that it is computed for every tile that the miner walks across.
    private static final int SIGHT_UPDATE_INTERVAL_TICKS = Miner.STEP_TICKS / 2;

    /// The fraction of a lamp's radius within which a cell counts as lit.
    private static final double LAMP_RADIUS_FRACTION = 0.6;

    /// The cosine of half the angle of the lantern's beam.
    private static final double BEAM_HALF_ANGLE_COSINE = 0.7;

    /// Returns whether the lantern has oil and is not dimmed.
    public boolean isBright() {
        return oil > 0 && !dimmed;
    }

    /// Returns whether the miner in `world` sees `cell`, which must not be rock.
    public static boolean isVisible(WorldView world, Cell cell) {
        return createVisibilityTest(world).test(cell);
    }

    /// Returns a predicate that is equivalent to [#isVisible] for `world` and is faster for testing many cells.
    public static Predicate<Cell> createVisibilityTest(WorldView world) {
        Cell minerCell = GridGeometry.getCell(world, world.only(Miner.class));
        int radius = world.resource(LanternState.class).sightRadius - 1;
        Visibility visibility = Visibility.of(world);
        return cell -> visibility.isInView(minerCell, cell, radius);
    }

    /// Returns whether `cell` is lit by a lamp or by the beam of a bright lantern.
    public static boolean isIlluminated(RuleContext context, Cell cell) {
        Vec2 offset = Position.centreOf(cell)
                .vector()
                .minus(Position.centreOf(context.getMinerCell()).vector());
        Direction facing = context.tick.get(context.miner, Miner.class).facing();
        return (context.tick.resource(LanternState.class).isBright()
                        && offset.withLength(1).dot(facing.vector()) >= BEAM_HALF_ANGLE_COSINE
                        && isVisible(context.tick, cell))
                || isLitByLamp(context.tick, cell);
    }

    /// Consumes oil, handles the dim action and periodically updates the miner's field of view.
    public static void updateLantern(Tick tick) {
        LanternState lantern = tick.resource(LanternState.class);
        boolean wasToggled = tick.input().wasPressed(Rules.DIM);
        int oil = Math.max(0, lantern.oil - (lantern.dimmed ? 1 : 3));
        if (wasToggled) {
            RuleContext context = new RuleContext(tick);
            context.sendEvent(GameEvent.Kind.LANTERN, context.miner);
            context.logMessage(
                    lantern.dimmed
                            ? "You turn the lantern up."
                            : "You dim the lantern. It saves oil, and you are seen later.");
        }
        if (oil == 0 && lantern.oil > 0) {
            new RuleContext(tick).rejectAction("Your lantern gutters out. Find an oil can.");
        }
        LanternState nextState = new LanternState(oil, lantern.dimmed != wasToggled, lantern.sightRadius);
        tick.setResource(
                tick.number() % SIGHT_UPDATE_INTERVAL_TICKS == 0 ? nextState.updateFieldOfView(tick) : nextState);
    }

    /// Returns a copy with `percent` percent of the capacity added, up to [#MAX_OIL].
    public LanternState withAddedOil(int percent) {
        return new LanternState(Math.min(MAX_OIL, oil + MAX_OIL / 100 * percent), dimmed, sightRadius);
    }

    private LanternState updateFieldOfView(Tick tick) {
        Cell minerCell = GridGeometry.getCell(tick, tick.only(Miner.class));
        int targetRadius = isBright() || isLitByLamp(tick, minerCell)
                ? Miner.SIGHT_RADIUS
                : oil > 0 ? DIM_SIGHT_RADIUS : UNLIT_SIGHT_RADIUS;
        int radius = sightRadius + Integer.signum(targetRadius - sightRadius);
        Remembered.add(
                tick,
                tick.resource(SearchBuffers.class).computeFieldOfView(tick, minerCell, radius),
                minerCell,
                radius);
        return new LanternState(oil, dimmed, radius);
    }

    private static boolean isLitByLamp(Tick tick, Cell cell) {
        for (Entity lamp : tick.query(Lamp.class, Position.class)) {
            int radius =
                    (int) (LAMP_RADIUS_FRACTION * tick.get(lamp, Lamp.class).radius());
            if (Visibility.of(tick).isInView(GridGeometry.getCell(tick, lamp), cell, radius)) {
                return true;
            }
        }
        return false;
    }
}
