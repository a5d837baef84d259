package karst.debug;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import karst.app.EntityState;
import karst.app.EntityStates;
import karst.ecs.Entity;
import karst.ecs.WorldView;
import karst.grid.DistanceField;
import karst.level.Position;
import karst.math.Box;
import karst.math.Vec2;
import karst.physics.Body;
import karst.physics.Collider;
import karst.physics.Contact;
import karst.physics.Contacts;
import karst.physics.Force;
import karst.physics.Forces;
import karst.physics.Space;
import karst.physics.Walker;
import karst.raster.Argb;
import karst.raster.Blend;
import karst.view.Frame;
import karst.view.Hud;
import karst.view.Palette;

/// Provides the world-space layers of the debug overlay.
public final class Layers {
    private static final int COLLIDER_COLOR = Palette.LIGHT_GREEN;
    private static final int BUCKET_COLOR = Argb.withAlpha(Palette.BLUE, 0x40);
    private static final int VELOCITY_COLOR = Palette.LIGHT_BLUE;
    private static final int FORCE_COLOR = Palette.ORANGE;

    /// A velocity arrow ends where the entity would be after this many seconds.
    private static final double VELOCITY_ARROW_SECONDS = 0.2;

    private static final double MAX_ARROW_TILES = 4;

    private Layers() {}

    /// Draws the cost of each visible cell of `field`, in a warmer color near its goals. Call it from a layer that is
    /// passed to [karst.view.View#debug].
    public static void field(Frame frame, DistanceField field) {
        frame.forEachCell(0, cell -> {
            double cost = field.at(cell);
            if (Double.isFinite(cost)) {
                int color = Argb.interpolateColors(
                        Argb.withAlpha(Palette.ORANGE, 0x70), Argb.withAlpha(Palette.BLUE, 0x40), (int)
                                Math.min(256, 12 * Math.abs(cost)));
                frame.box(new Box(cell.x(), cell.y(), cell.x() + 1, cell.y() + 1), color);
                drawLabel(frame, Position.centreOf(cell), String.valueOf(Math.round(cost)), 0, Palette.TEXT);
            }
        });
    }

    /// Returns the built-in layers that apply to `world`, by name.
    static Map<String, BiConsumer<WorldView, Frame>> createBuiltInLayers(WorldView world, int ticksPerSecond) {
        Map<String, BiConsumer<WorldView, Frame>> layers = new LinkedHashMap<>();
        if (world.hasResource(Contacts.class)) {
            layers.put("boxes", createEntityLayer(Collider.class, Layers::drawCollider));
            layers.put("buckets", Layers::drawBuckets);
            layers.put("contacts", Layers::drawContacts);
            layers.put(
                    "velocities",
                    createEntityLayer(
                            Position.class,
                            (worldView, frame, entity) -> drawVelocity(worldView, frame, entity, ticksPerSecond)));
            layers.put("forces", createEntityLayer(Forces.class, Layers::drawForces));
        }
        layers.put("states", createEntityLayer(EntityStates.class, Layers::drawStates));
        return layers;
    }

    private interface EntityRenderer {
        void drawEntity(WorldView world, Frame frame, Entity entity);
    }

    private static BiConsumer<WorldView, Frame> createEntityLayer(
            Class<? extends Record> componentType, EntityRenderer renderer) {
        return (world, frame) -> world.query(componentType, Position.class).forEach(entity -> {
            if (frame.isVisible(frame.placeOf(entity), MAX_ARROW_TILES)) {
                renderer.drawEntity(world, frame, entity);
            }
        });
    }

    private static void drawCollider(WorldView world, Frame frame, Entity entity) {
        drawOutline(frame, world.get(entity, Collider.class).at(frame.placeOf(entity)), COLLIDER_COLOR);
    }

    /// Draws the occupied broad-phase buckets. Each collider group has its own bucket size, and a box belongs to the
    /// bucket that contains its top left corner.
    private static void drawBuckets(WorldView world, Frame frame) {
        Map<String, Double> bucketSizes = new LinkedHashMap<>();
        createEntityLayer(Collider.class, (_, _, entity) -> {
                    Collider collider = world.get(entity, Collider.class);
                    double bucketSize = bucketSizes.computeIfAbsent(
                            collider.group(), group -> new Space(world, group).getBucketSize());
                    Box box = collider.at(world.get(entity, Position.class));
                    double left = Math.floor(box.left() / bucketSize) * bucketSize;
                    double top = Math.floor(box.top() / bucketSize) * bucketSize;
                    frame.box(new Box(left, top, left + bucketSize, top + bucketSize), BUCKET_COLOR);
                    drawOutline(
                            frame, new Box(left, top, left + bucketSize, top + bucketSize), BUCKET_COLOR | Argb.BLACK);
                })
                .accept(world, frame);
    }

    private static void drawContacts(WorldView world, Frame frame) {
        for (Contact contact : world.resource(Contacts.class).all()) {
            if (world.has(contact.self(), Collider.class)
                    && world.has(contact.self(), Position.class)
                    && frame.isVisible(frame.placeOf(contact.self()), 1)) {
                Box box = world.get(contact.self(), Collider.class).at(frame.placeOf(contact.self()));
                Vec2 normal = contact.normal();
                Position contactPoint = Position.of(
                        box.centre().minus(new Vec2(normal.x() * box.width(), normal.y() * box.height()).times(0.5)));
                int color = switch (contact.phase()) {
                    case START -> Palette.GOLD;
                    case CONTINUE -> Palette.RED;
                    case END -> Palette.BLUE;
                };
                frame.drawRing(contactPoint, 0.08, 0.08, color);
                drawArrow(frame, contactPoint, normal.times(0.5), color);
            }
        }
    }

    private static void drawVelocity(WorldView world, Frame frame, Entity entity, int ticksPerSecond) {
        Vec2 velocity =
                world.has(entity, Body.class) ? world.get(entity, Body.class).velocity() : Vec2.ZERO;
        Vec2 stepPerTick = world.has(entity, Walker.class)
                ? world.get(entity, Walker.class).stride()
                : Vec2.ZERO;
        drawArrow(
                frame,
                frame.placeOf(entity),
                velocity.plus(stepPerTick.times(ticksPerSecond)).times(VELOCITY_ARROW_SECONDS),
                VELOCITY_COLOR);
    }

    private static void drawForces(WorldView world, Frame frame, Entity entity) {
        int lineOffset = 1;
        for (Force force : world.get(entity, Forces.class).all()) {
            drawArrow(frame, frame.placeOf(entity), force.amount().withLength(1), FORCE_COLOR);
            drawLabel(
                    frame,
                    frame.placeOf(entity),
                    force.name() + " "
                            + EntityInspector.formatValue(force.amount().length()),
                    ++lineOffset,
                    FORCE_COLOR);
        }
    }

    private static void drawStates(WorldView world, Frame frame, Entity entity) {
        String stateNames = EntityStates.of(world, entity).all().stream()
                .map(EntityState::name)
                .collect(Collectors.joining(" "));
        drawLabel(frame, frame.placeOf(entity), stateNames, -2, Palette.TEXT);
    }

    /// Draws `text` centred on `position` and moved down by `lineOffset` lines.
    private static void drawLabel(Frame frame, Position position, String text, int lineOffset, int color) {
        Hud hud = new Hud(frame.getDrawList()).withHalfZoom();
        hud.text(
                frame.viewport().screenX(position.x()) / hud.getZoom()
                        - hud.getFont().measureWidth(text) / 2,
                frame.viewport().screenY(position.y()) / hud.getZoom()
                        + (2 * lineOffset - 1) * hud.getFont().getGlyphHeight() / 2,
                text,
                color);
    }

    private static void drawArrow(Frame frame, Position from, Vec2 vector, int color) {
        if (!vector.isZero()) {
            Vec2 tip = from.vector().plus(vector.withLength(Math.min(MAX_ARROW_TILES, vector.length())));
            Vec2 headLength = vector.withLength(0.2);
            Vec2 headHalfWidth = new Vec2(headLength.y(), -headLength.x()).times(0.4);
            frame.line(from, Position.of(tip), color);
            frame.drawTriangle(
                    Position.of(tip),
                    Position.of(tip.minus(headLength).plus(headHalfWidth)),
                    Position.of(tip.minus(headLength).minus(headHalfWidth)),
                    color,
                    color,
                    Blend.OVER);
        }
    }

    private static void drawOutline(Frame frame, Box box, int color) {
        Position[] corners = {
            new Position(box.left(), box.top()),
            new Position(box.right(), box.top()),
            new Position(box.right(), box.bottom()),
            new Position(box.left(), box.bottom())
        };
        for (int i = 0; i < corners.length; i++) {
            frame.line(corners[i], corners[(i + 1) % corners.length], color);
        }
    }
}
