package karst.internal.tiled;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import karst.files.ContentFile;
import karst.files.ContentPath;
import karst.files.Json;

/// Converts Tiled's XML files to the JSON that Tiled would save. Each value keeps its line number in the XML.
final class TmxConverter {
    private static final Pattern NUMBER_PATTERN =
            Pattern.compile("[-+]?([0-9]{1,20}\\.?[0-9]{0,30}|\\.[0-9]{1,30})([eE][-+]?[0-9]{1,2})?");
    private static final Set<String> STRING_ATTRIBUTES = Set.of(
            "name",
            "type",
            "class",
            "source",
            "template",
            "version",
            "tiledversion",
            "color",
            "backgroundcolor",
            "tintcolor",
            "fontfamily",
            "target",
            "terrain",
            "wangid");
    private static final Set<String> BOOLEAN_ATTRIBUTES = Set.of(
            "infinite",
            "visible",
            "locked",
            "repeatx",
            "repeaty",
            "wrap",
            "bold",
            "italic",
            "underline",
            "strikeout",
            "kerning",
            "hflip",
            "vflip",
            "dflip",
            "rotate",
            "preferuntransformed");
    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "objectgroup", "objectgroup", "imagelayer", "imagelayer", "group", "group");

    /// Maps the name of each repeatable element to the key of the JSON array that collects it.
    private static final Map<String, String> LIST_KEYS = Map.of(
            "tileset",
            "tilesets",
            "tile",
            "tiles",
            "object",
            "objects",
            "wangcolor",
            "colors",
            "wangcornercolor",
            "cornercolors",
            "wangedgecolor",
            "edgecolors",
            "wangtile",
            "wangtiles");

    /// Maps the name of each element that only wraps a list to the key of its JSON array.
    private static final Map<String, String> WRAPPER_KEYS =
            Map.of("animation", "animation", "wangsets", "wangsets", "terraintypes", "terrains");

    private final String fileName;

    private TmxConverter(String fileName) {
        this.fileName = fileName;
    }

    /// Reads the map, tileset or template at `path`, in XML or JSON, as JSON.
    static Json readAsJson(ContentPath path) {
        ContentFile file = path.readFile();
        if (!path.getExtension().matches("tmx|tsx|tx|xml")) {
            return file.parseJson();
        }
        XmlElement root = XmlElement.parseDocument(file);
        return new TmxConverter(file.getDisplayName()).convertElement(root, "").withMember("type", root.name());
    }

    private Json convertElement(XmlElement element, String key) {
        Map<String, Object> members = new LinkedHashMap<>();
        boolean isLayer = key.equals("layers") || key.equals("objectgroup");
        if (isLayer || element.name().equals("object")) {
            // Tiled's XML reader has defaults for these members but its JSON reader does not, so they are written
            // explicitly.
            members.putAll(element.attributes().containsKey("template") ? Map.of() : Map.of("visible", true));
            members.putAll(
                    isLayer
                            ? new TreeMap<>(Map.of(
                                    "type", LAYER_TYPES.getOrDefault(element.name(), ""), "opacity", 1, "x", 0, "y", 0))
                            : Map.of());
        }
        element.attributes().forEach((name, text) -> members.put(name, parseAttributeValue(name, text)));
        if (element.name().equals("imagelayer") && !members.containsKey("offsetx")) {
            // Before Tiled 0.15, the offset of an image layer was stored in x and y.
            for (String axis : List.of("x", "y")) {
                if (element.attributes().containsKey(axis)) {
                    members.putIfAbsent("offset" + axis, parseAttributeValue(axis, element.getAttribute(axis, "")));
                    members.put(axis, 0);
                }
            }
        }
        Map<String, List<Json>> lists = new LinkedHashMap<>();
        for (XmlElement child : element.children()) {
            String listKey = getListKey(element, child);
            if (listKey.isEmpty()) {
                addChildMember(child, members);
            } else {
                lists.computeIfAbsent(listKey, _ -> new ArrayList<>()).add(convertElement(child, listKey));
            }
        }
        members.putAll(lists);
        return Json.ofLocated(fileName, element.lineNumber(), key, members);
    }

    private static String getListKey(XmlElement parent, XmlElement child) {
        if (parent.name().equals("template")
                || (parent.name().equals("tile") && child.name().equals("objectgroup"))) {
            return "";
        }
        return LAYER_TYPES.containsKey(child.name()) ? "layers" : LIST_KEYS.getOrDefault(child.name(), "");
    }

    private void addChildMember(XmlElement child, Map<String, Object> members) {
        String name = child.name();
        switch (name) {
            case "properties" ->
                members.put(
                        name,
                        child.findChildren("property")
                                .map(this::convertProperty)
                                .toList());
            case "ellipse", "point", "capsule" -> members.put(name, true);
            case "polygon", "polyline" ->
                members.put(
                        name,
                        Stream.of(child.getAttribute("points", "").split("\\s+", -1))
                                .filter(pair -> !pair.isEmpty())
                                .map(TmxConverter::parsePoint)
                                .toList());
            case "text" ->
                members.put(
                        name,
                        convertElement(child, name)
                                .withMember("text", child.text().toString()));
            case "image" -> addImageMembers(child, members);
            case "data" -> addDataMembers(child, members);
            default ->
                members.put(
                        WRAPPER_KEYS.getOrDefault(name, name),
                        WRAPPER_KEYS.containsKey(name)
                                ? child.children().stream()
                                        .map(item -> convertElement(item, name))
                                        .toList()
                                : convertElement(child, name));
        }
    }

    private void addImageMembers(XmlElement image, Map<String, Object> members) {
        // The JSON format has no member for embedded image data, so it is stored as a data URI.
        String source = image.findChildren("data")
                .findFirst()
                .map(data -> "data:image/" + image.getAttribute("format", "png") + ";base64,"
                        + data.text().toString().replaceAll("\\s+", ""))
                .orElse(image.getAttribute("source", ""));
        members.put("image", Json.ofLocated(fileName, image.lineNumber(), "source", source));
        image.attributes().forEach((name, text) -> {
            if (name.equals("trans")) {
                members.put("transparentcolor", "#" + text.replace("#", ""));
            } else if (name.matches("width|height")) {
                members.put("image" + name, parseAttributeValue(name, text));
            }
        });
    }

    private void addDataMembers(XmlElement data, Map<String, Object> members) {
        boolean isBase64 = data.getAttribute("encoding", "").equals("base64");
        if (isBase64) {
            members.put("encoding", "base64");
            members.put("compression", data.getAttribute("compression", ""));
        }
        if (data.text().toString().isBlank()) {
            members.put(
                    "chunks",
                    data.findChildren("chunk")
                            .map(chunk -> convertElement(chunk, "chunks")
                                    .withMember("data", convertTileData(chunk, isBase64)))
                            .toList());
        } else {
            members.put("data", convertTileData(data, isBase64));
        }
    }

    private Json convertTileData(XmlElement dataElement, boolean isBase64) {
        String text = dataElement.text().toString();
        if (isBase64) {
            return Json.ofLocated(fileName, dataElement.lineNumber(), "data", text.replaceAll("\\s+", ""));
        }
        return Json.parse(
                        fileName,
                        dataElement.lineNumber(),
                        ("{\"data\":[" + text + "]}").getBytes(StandardCharsets.UTF_8))
                .getMember("data");
    }

    private Json convertProperty(XmlElement property) {
        Map<String, Object> members = new LinkedHashMap<>(property.attributes());
        members.put("type", property.getAttribute("type", "string"));
        members.put("value", convertPropertyValue(property));
        return Json.ofLocated(fileName, property.lineNumber(), "properties", members);
    }

    private Json convertPropertyValue(XmlElement property) {
        String text = property.getAttribute("value", property.text().toString());
        Map<String, Object> fields = new LinkedHashMap<>();
        property.findChildren("properties")
                .flatMap(list -> list.findChildren("property"))
                .forEach(field -> {
                    Json fieldValue = convertPropertyValue(field);
                    if (!TiledProperties.isUnsetColor(field.getAttribute("type", ""), fieldValue)) {
                        fields.put(field.getAttribute("name", ""), fieldValue);
                    }
                });
        Object value = switch (property.getAttribute("type", "string")) {
            case "int", "float", "object" -> text.isBlank() ? 0 : parseAttributeValue("", text);
            case "bool" -> parseBoolean(text);
            case "class" -> fields;
            case "list" ->
                property.findChildren("item").map(this::convertProperty).toList();
            default -> text;
        };
        return Json.ofLocated(fileName, property.lineNumber(), property.getAttribute("name", ""), value);
    }

    /// Parses `text` as Tiled does: everything but an empty string, `0` and `false` is true.
    private static boolean parseBoolean(String text) {
        return !text.strip().matches("(?i)|0|false");
    }

    private static Map<String, Object> parsePoint(String pair) {
        String[] parts = pair.split(",", -1);
        return new TreeMap<>(
                Map.of("x", parseAttributeValue("", parts[0]), "y", parseAttributeValue("", parts[parts.length - 1])));
    }

    private static Object parseAttributeValue(String name, String text) {
        if (name.equals("wangid") && text.matches("0x\\p{XDigit}{1,8}")) {
            // Before Tiled 1.5, a Wang ID had one hexadecimal digit for each of its eight edges and corners.
            return IntStream.range(0, 8)
                    .mapToObj(digitIndex -> HexFormat.fromHexDigits(text.substring(2)) >>> (4 * digitIndex) & 0xF)
                    .toList();
        }
        if (name.equals("terrain") || name.equals("wangid")) {
            return Stream.of(text.split(",", -1))
                    .map(part -> parseAttributeValue("", part.isEmpty() ? "-1" : part))
                    .toList();
        }
        if (BOOLEAN_ATTRIBUTES.contains(name)) {
            return parseBoolean(text);
        }
        return !STRING_ATTRIBUTES.contains(name)
                        && NUMBER_PATTERN.matcher(text.strip()).matches()
                ? new BigDecimal(text.strip())
                : text;
    }
}
