package karst.standard;

import karst.app.App;
import karst.app.Phase;
import karst.app.Tick;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.Cell;
import karst.grid.CornerRule;
import karst.grid.FieldOfView;
import karst.level.Position;
import karst.level.Remembered;
import karst.level.Transparency;
import karst.light.Fog;
import karst.light.Lighting;
import karst.view.Sprites;
import karst.view.View;

/// Fog of war around the hero. Everything outside the field of view is hidden, and explored terrain stays dimly
/// visible.
public final class FogOfWar {
    private static final int VISIBLE_COLOR = 0xFFFFFF;
    private static final int REMEMBERED_COLOR = 0x585E88;

    /// A light reaches at most 30 tiles, and the drawn fog extends one tile beyond the radius.
    private static final int MAX_RADIUS = 29;

    private final int radius;
    private final CornerRule cornerRule;

    /// Creates fog of war with a sight `radius` in tiles and [CornerRule#STRICT].
    ///
    /// @throws IllegalArgumentException if `radius` is not from 1 to 29
    public FogOfWar(int radius) {
        this(radius, CornerRule.STRICT);
    }

    /// Creates fog of war with a sight `radius` in tiles, whose rules and view both use `cornerRule`.
    ///
    /// @throws IllegalArgumentException if `radius` is not from 1 to 29
    public FogOfWar(int radius, CornerRule cornerRule) {
        if (radius < 1 || radius > MAX_RADIUS) {
            throw new IllegalArgumentException("radius: expected 1 to " + MAX_RADIUS + " tiles, got " + radius);
        }
        this.radius = radius;
        this.cornerRule = cornerRule;
    }

    /// Registers on `app` the system that marks the cells in the hero's field of view as explored.
    public void rules(App app) {
        app.system(Phase.REACT, this::rememberVisibleCells);
    }

    /// Configures `view` like [Standard#view] and adds the fog. Use this plugin instead of that one.
    public void view(View view) {
        Fog fog = new Fog(cornerRule);
        Lighting lighting = new Lighting(view).under(fog);
        // The drawn fog extends one tile beyond the sight radius of the rules, and fades out within that tile.
        view.layer((world, frame) ->
                fog.look(world, frame, frame.placeOf(world.only(Hero.class)), radius + 1, REMEMBERED_COLOR));
        Standard.configureView(view, (world, entity) -> getFadedPose(fog, world, entity));
        view.layer((world, frame) -> lighting.draw(world, frame, VISIBLE_COLOR));
    }

    private void rememberVisibleCells(Tick tick) {
        for (Entity hero : tick.query(Hero.class)) {
            Cell viewerCell = tick.get(hero, Position.class).cell();
            Remembered.add(
                    tick,
                    new FieldOfView(Transparency.of(tick).getGridFrom(viewerCell), cornerRule).look(viewerCell, radius),
                    viewerCell,
                    radius);
        }
    }

    private static Sprites.Pose getFadedPose(Fog fog, WorldView world, Entity entity) {
        return Sprites.byMotion(world, entity).withOpacity(fog.sightAt(world.get(entity, Position.class)));
    }
}
