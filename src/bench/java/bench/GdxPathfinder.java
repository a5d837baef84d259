package bench;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import karst.grid.Cell;
import karst.grid.Direction;

/// Finds paths with gdx-ai's indexed A* on a graph whose connections are precomputed.
final class GdxPathfinder implements IndexedGraph<GdxPathfinder.Node> {
    private static final float SQRT_2 = (float) Math.sqrt(2);

    /// A floor cell and its outgoing connections.
    static final class Node {
        final int index;
        final int x;
        final int y;
        final Array<Connection<Node>> connections = new Array<>(8);

        Node(int index, int x, int y) {
            this.index = index;
            this.x = x;
            this.y = y;
        }
    }

    /// A weighted connection. The component names implement the accessors of `Connection`.
    private record Edge(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    private final Node[] nodes;
    private final int width;
    private final DefaultGraphPath<Connection<Node>> path = new DefaultGraphPath<>();
    private final IndexedAStarPathFinder<Node> pathfinder;
    private int nodeCount;

    GdxPathfinder(CaveFixture cave, boolean weighted) {
        width = cave.width;
        nodes = new Node[width * cave.height];
        for (int i = 0; i < nodes.length; i++) {
            nodes[i] = cave.floor.isOpen(i % width, i / width) ? new Node(nodeCount++, i % width, i / width) : null;
        }
        for (Node node : nodes) {
            for (Direction direction : Direction.COMPASS) {
                if (node != null && cave.floor.canStep(new Cell(node.x, node.y), direction)) {
                    int neighbourIndex = (node.y + direction.dy()) * width + node.x + direction.dx();
                    node.connections.add(new Edge(
                            node,
                            nodes[neighbourIndex],
                            (weighted ? cave.costs[neighbourIndex] : 1) * (direction.isDiagonal() ? SQRT_2 : 1)));
                }
            }
        }
        pathfinder = new IndexedAStarPathFinder<>(this);
    }

    double findPathCost(Cell start, Cell goal) {
        path.clear();
        pathfinder.searchConnectionPath(
                nodes[start.y() * width + start.x()],
                nodes[goal.y() * width + goal.x()],
                GdxPathfinder::computeOctileDistance,
                path);
        double cost = 0;
        for (int i = 0; i < path.getCount(); i++) {
            cost += path.get(i).getCost();
        }
        return cost;
    }

    @Override
    public int getIndex(Node node) {
        return node.index;
    }

    @Override
    public int getNodeCount() {
        return nodeCount;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node node) {
        return node.connections;
    }

    private static float computeOctileDistance(Node a, Node b) {
        int deltaX = Math.abs(a.x - b.x);
        int deltaY = Math.abs(a.y - b.y);
        return deltaX + deltaY + (SQRT_2 - 2) * Math.min(deltaX, deltaY);
    }
}
