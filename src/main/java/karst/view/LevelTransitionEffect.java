package karst.view;

import karst.dungeon.LevelLocation;
import karst.ecs.WorldView;
import karst.grid.Direction;
import karst.grid.Size;
import karst.level.Level;
import karst.level.Position;
import karst.raster.DrawList;

/// The animation between two levels: a cross-fade for stairs, or a scroll for an edge exit.
/// @param previousWorld the world after the last tick on the previous level, which `previousView` draws
record LevelTransitionEffect(ViewRuntime previousView, WorldView previousWorld, LevelLocation arrival) {
    /// Returns the progress at `time`, in ticks. It runs from 0 to 1 during the transition.
    double getProgress(double time) {
        return (time - (double) arrival.arrivalTick() + 1) / ViewRuntime.TRANSITION_TICKS;
    }

    Frame drawTransition(
            ViewRuntime nextView, WorldView world, double tickFraction, double progress, DrawList drawList) {
        double easedProgress = progress * progress * (3 - 2 * progress);
        Viewport previousViewport = previousView.computeViewport(previousWorld, 1, drawList);
        Viewport nextViewport = nextView.computeViewport(world, tickFraction, drawList);
        if (arrival.crossedEdge() == Direction.NONE) {
            Frame frame = nextView.drawViewport(nextViewport, world, tickFraction, drawList);
            drawPreviousLevel(previousViewport, 1 - easedProgress, drawList);
            return frame;
        }
        Position centre = Position.of(previousViewport.centre().vector().plus(arrival.coordinateOffset()))
                .interpolateTo(nextViewport.centre(), easedProgress);
        Viewport currentViewport = nextViewport.lookingAt(centre);
        Frame frame = nextView.drawViewport(currentViewport, world, tickFraction, drawList);
        Area previousLevelArea = computePreviousLevelArea(
                currentViewport, world.resource(Level.class).getSize());
        drawList.pushClip(
                previousLevelArea.x(), previousLevelArea.y(), previousLevelArea.width(), previousLevelArea.height());
        drawPreviousLevel(
                currentViewport.lookingAt(Position.of(centre.vector().minus(arrival.coordinateOffset()))),
                Math.min(1, 4 * (1 - progress)),
                drawList);
        drawList.popClip();
        return frame;
    }

    private void drawPreviousLevel(Viewport viewport, double opacity, DrawList drawList) {
        new Hud(drawList)
                .drawWithOpacity(opacity, () -> previousView.drawViewport(viewport, previousWorld, 1, drawList));
    }

    /// Returns the part of the screen beyond the edge through which the level was entered.
    private Area computePreviousLevelArea(Viewport viewport, Size levelSize) {
        Direction direction = arrival.crossedEdge();
        Area screen = viewport.area();
        int x = direction.dx() < 0 ? viewport.screenX(levelSize.width()) : screen.x();
        int y = direction.dy() < 0 ? viewport.screenY(levelSize.height()) : screen.y();
        return new Area(
                x,
                y,
                (direction.dx() > 0 ? viewport.screenX(0) : screen.getRight()) - x,
                (direction.dy() > 0 ? viewport.screenY(0) : screen.getBottom()) - y);
    }
}
