package karst.internal.tiled;

import java.util.List;
import karst.files.HexColors;
import karst.files.Json;
import karst.math.Vec2;

/// A layer that is not a group, with the attributes that it inherits from its enclosing groups.
///
/// @param layer the layer itself
/// @param inheritanceChain the layer's JSON, followed by that of each enclosing group, innermost first
public record LeafLayer(MapLayer layer, List<Json> inheritanceChain) {
    /// Returns whether the layer and all its enclosing groups are visible.
    public boolean isVisible() {
        return inheritanceChain.stream().allMatch(json -> json.getBoolean("visible", true));
    }

    /// Returns whether the layer or any enclosing group is locked.
    public boolean isLocked() {
        return inheritanceChain.stream().anyMatch(json -> json.getBoolean("locked", false));
    }

    /// Returns the sum of the offsets of the layer and its groups, in map pixels.
    public Vec2 getPixelOffset() {
        return inheritanceChain.stream()
                .map(json -> new Vec2(json.getDouble("offsetx", 0), json.getDouble("offsety", 0)))
                .reduce(Vec2.ZERO, Vec2::plus);
    }

    /// Returns the combined tint of the layer and its groups as ARGB, with their opacity multiplied into the alpha.
    /// As in Tiled, a tint without a leading `#` has no effect.
    public int getTintColor() {
        int color = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            double channelValue = 0xFF;
            for (Json json : inheritanceChain) {
                channelValue *= (json.findMember("tintcolor")
                                                .filter(tint -> tint.asString().startsWith("#"))
                                                .map(LeafLayer::parseColor)
                                                .orElse(-1)
                                        >>> shift
                                & 0xFF)
                        / 255.0;
                channelValue *= shift == 24 ? Math.clamp(json.getDouble("opacity", 1), 0, 1) : 1;
            }
            color |= (int) Math.round(channelValue) << shift;
        }
        return color;
    }

    /// Parses `color`, written as `#RRGGBB` or `#AARRGGBB`, to ARGB.
    /// @throws karst.files.BadInput if `color` has another format
    public static int parseColor(Json color) {
        return HexColors.parseArgb(color.asString())
                .orElseThrow(() -> color.createTypeError("a color such as #ff9e3d"));
    }
}
