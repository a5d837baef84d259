package karst.internal.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import karst.files.Json;
import karst.grid.Cell;
import karst.grid.Size;
import karst.math.Angle;
import karst.math.Vec2;

/// An object of a map, with the attributes that it inherits from its template and its tile.
///
/// @param json the object's JSON as stored in the map
/// @param inheritanceChain `json`, followed by the JSON of the template and the class and properties of the tile, if
///     they exist
/// @param gid the GID of the object's tile in this map, or 0
/// @param centre the centre of the object as Tiled displays it, in cells. For a polygon or polyline it is on the shape
public record MapObject(Json json, List<Json> inheritanceChain, int gid, Vec2 centre) {
    static MapObject of(Json json, LeafLayer leaf, TileMap map) {
        List<Json> inheritanceChain = new ArrayList<>(List.of(json));
        ObjectTemplate template = json.findMember("template")
                .map(path -> map.templates().get(path.asString()))
                .orElse(null);
        int gid = json.findMember("gid").map(ObjectTemplate::parseGid).orElse(template == null ? 0 : template.gid());
        if (template != null) {
            inheritanceChain.add(template.object());
        }
        Vec2 size = getInheritedSize(inheritanceChain);
        TiledTileset tileset = map.findTileset(gid);
        Vec2 localCentre;
        if (tileset == null) {
            localCentre = findShapeCentre(inheritanceChain, size);
        } else {
            Vec2 declaredSize = tileset.getDeclaredTileSize(gid);
            Vec2 imageSize = new Vec2(Math.max(1, declaredSize.x()), Math.max(1, declaredSize.y()));
            localCentre =
                    tileset.computeObjectBounds(gid, size, imageSize, imageSize).centre();
            // The width and height of a tile define its sub-rectangle, so the object must not inherit them.
            Optional.ofNullable(tileset.tiles().get(tileset.getLocalId(gid)))
                    .ifPresent(tile ->
                            inheritanceChain.add(tile.withoutMember("width").withoutMember("height")));
        }
        // Tiled rotates an object about its position.
        Vec2 rotatedXAxis = Angle.ofDegrees(getInheritedNumber(inheritanceChain, "rotation"))
                .vector(1);
        Vec2 centre = parsePoint(json)
                .plus(leaf.getPixelOffset())
                .plus(rotatedXAxis.times(localCentre.x()))
                .plus(new Vec2(-rotatedXAxis.y(), rotatedXAxis.x()).times(localCentre.y()));
        if (!(centre.length() + size.length() < 1e8)) {
            throw json.createError(
                    "has an object whose position or size reaches the limit of 100,000,000 pixels. Move it onto the map or resize it.");
        }
        Size tileSize = map.tileSize();
        return new MapObject(
                json,
                inheritanceChain,
                gid,
                new Vec2(
                        centre.x() / tileSize.width() - map.origin().x(),
                        centre.y() / tileSize.height() - map.origin().y()));
    }

    /// Returns the object's class, which versions of Tiled store as `type` or `class`, or an empty string.
    public String getClassName() {
        return inheritanceChain.stream()
                .flatMap(owner -> Stream.of(owner.getString("type", ""), owner.getString("class", "")))
                .filter(className -> !className.isBlank())
                .findFirst()
                .orElse("")
                .strip();
    }

    /// Returns the object's own or inherited name, or an empty string.
    public String getName() {
        return findAttribute("name").map(Json::asString).orElse("");
    }

    /// Returns the attribute `key` of the object, or else that of its template.
    public Optional<Json> findAttribute(String key) {
        return findInherited(inheritanceChain, key);
    }

    /// Returns whether the object itself is visible, regardless of its layer.
    public boolean isVisible() {
        return findAttribute("visible").map(Json::asBoolean).orElse(true);
    }

    /// Returns the object's own opacity, from 0 to 1.
    public double getOpacity() {
        return Math.clamp(findAttribute("opacity").map(Json::asDouble).orElse(1.0), 0, 1);
    }

    /// Returns the object's `x` and `y`, in pixels of its layer.
    public Vec2 getPixelPosition() {
        return parsePoint(json);
    }

    /// Returns the object's `width` and `height` in pixels. An omitted dimension is 0.
    public Vec2 getPixelSize() {
        return getInheritedSize(inheritanceChain);
    }

    /// Returns the clockwise rotation about the object's position.
    public Angle getRotation() {
        return Angle.ofDegrees(getInheritedNumber(inheritanceChain, "rotation"));
    }

    /// Returns the cell that contains the object's centre.
    public Cell getCell() {
        return new Cell((int) Math.floor(centre.x()), (int) Math.floor(centre.y()));
    }

    /// Returns the custom properties by name. The object's own properties override inherited ones.
    public Map<String, Json> getProperties() {
        Map<String, Json> properties = new TreeMap<>();
        inheritanceChain.forEach(owner -> TiledProperties.getProperties(owner).forEach(properties::putIfAbsent));
        return properties;
    }

    private static Vec2 findShapeCentre(List<Json> inheritanceChain, Vec2 size) {
        for (Json owner : inheritanceChain) {
            List<Vec2> polygon =
                    owner.getList("polygon").stream().map(MapObject::parsePoint).toList();
            List<Vec2> polyline = owner.getList("polyline").stream()
                    .map(MapObject::parsePoint)
                    .toList();
            if (!polygon.isEmpty()) {
                return ShapeCentres.findPolygonCentre(polygon);
            }
            if (!polyline.isEmpty()) {
                return ShapeCentres.findPolylineCentre(polyline);
            }
            if (owner.getBoolean("point", false)) {
                return Vec2.ZERO;
            }
        }
        return size.times(0.5);
    }

    private static Vec2 parsePoint(Json point) {
        return new Vec2(point.getDouble("x", 0), point.getDouble("y", 0));
    }

    private static Vec2 getInheritedSize(List<Json> inheritanceChain) {
        return new Vec2(getInheritedNumber(inheritanceChain, "width"), getInheritedNumber(inheritanceChain, "height"));
    }

    private static double getInheritedNumber(List<Json> inheritanceChain, String key) {
        return findInherited(inheritanceChain, key).map(Json::asDouble).orElse(0.0);
    }

    private static Optional<Json> findInherited(List<Json> inheritanceChain, String key) {
        return inheritanceChain.stream()
                .flatMap(owner -> owner.findMember(key).stream())
                .findFirst();
    }
}
