package bench;

import static bench.NativeLibrary.callFunction;
import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.invoke.MethodHandle;
import karst.grid.BitGrid;
import karst.grid.Cell;

/// A libtcod map with a reusable four-way pathfinder and distance field. The searches read the map directly, which is
/// faster than a cost callback. The native objects, about 100 KB at 80x50, live until the process exits.
final class Libtcod {
    private static final int FOV_SYMMETRIC_SHADOWCAST = 13;

    /// A diagonal cost of 0 restricts a search to orthogonal steps.
    private static final float NO_DIAGONALS = 0;

    private static final NativeLibrary LIBRARY = new NativeLibrary("libtcod.so.1", "libtcod-dev");
    private static final MethodHandle MAP_NEW =
            LIBRARY.bindFunction("TCOD_map_new", FunctionDescriptor.of(JAVA_LONG, JAVA_INT, JAVA_INT));
    private static final MethodHandle MAP_SET_PROPERTIES = LIBRARY.bindFunction(
            "TCOD_map_set_properties",
            FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_BOOLEAN, JAVA_BOOLEAN));
    private static final MethodHandle MAP_COMPUTE_FOV = LIBRARY.bindFunction(
            "TCOD_map_compute_fov",
            FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_BOOLEAN, JAVA_INT));
    private static final MethodHandle MAP_IS_IN_FOV = LIBRARY.bindFunction(
            "TCOD_map_is_in_fov", FunctionDescriptor.of(JAVA_BOOLEAN, JAVA_LONG, JAVA_INT, JAVA_INT));
    private static final MethodHandle PATH_NEW =
            LIBRARY.bindFunction("TCOD_path_new_using_map", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_FLOAT));
    private static final MethodHandle PATH_COMPUTE = LIBRARY.bindFunction(
            "TCOD_path_compute", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT));
    private static final MethodHandle PATH_SIZE =
            LIBRARY.bindFunction("TCOD_path_size", FunctionDescriptor.of(JAVA_INT, JAVA_LONG));
    private static final MethodHandle DIJKSTRA_NEW =
            LIBRARY.bindFunction("TCOD_dijkstra_new", FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_FLOAT));
    private static final MethodHandle DIJKSTRA_COMPUTE =
            LIBRARY.bindFunction("TCOD_dijkstra_compute", FunctionDescriptor.ofVoid(JAVA_LONG, JAVA_INT, JAVA_INT));
    private static final MethodHandle DIJKSTRA_GET_DISTANCE = LIBRARY.bindFunction(
            "TCOD_dijkstra_get_distance", FunctionDescriptor.of(JAVA_FLOAT, JAVA_LONG, JAVA_INT, JAVA_INT));

    private final long map;
    private final long path;
    private final long dijkstra;

    Libtcod(BitGrid floor) {
        map = (long) callFunction(MAP_NEW, floor.getWidth(), floor.getHeight());
        for (int y = 0; y < floor.getHeight(); y++) {
            for (int x = 0; x < floor.getWidth(); x++) {
                callFunction(MAP_SET_PROPERTIES, map, x, y, floor.isOpen(x, y), floor.isOpen(x, y));
            }
        }
        path = (long) callFunction(PATH_NEW, map, NO_DIAGONALS);
        dijkstra = (long) callFunction(DIJKSTRA_NEW, map, NO_DIAGONALS);
    }

    /// Runs symmetric shadowcasting from `origin`, including the visible walls, and returns this object.
    Libtcod computeFieldOfView(Cell origin, int radius) {
        try {
            MAP_COMPUTE_FOV.invokeExact(map, origin.x(), origin.y(), radius, true, FOV_SYMMETRIC_SHADOWCAST);
            return this;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    boolean isVisible(Cell cell) {
        return (boolean) callFunction(MAP_IS_IN_FOV, map, cell.x(), cell.y());
    }

    /// Runs A* from `start` to `goal`, and returns the number of steps.
    int findPathLength(Cell start, Cell goal) {
        try {
            PATH_COMPUTE.invokeExact(path, start.x(), start.y(), goal.x(), goal.y());
            return (int) PATH_SIZE.invokeExact(path);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    /// Computes the distance from every cell to `goal`, and returns this object.
    Libtcod computeDistanceField(Cell goal) {
        try {
            DIJKSTRA_COMPUTE.invokeExact(dijkstra, goal.x(), goal.y());
            return this;
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }

    int getDistance(Cell cell) {
        return Math.round((float) callFunction(DIJKSTRA_GET_DISTANCE, dijkstra, cell.x(), cell.y()));
    }
}
