package karst.internal.settings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import karst.files.Json;
import karst.input.Action;
import karst.input.Key;
import karst.view.DisplaySettings;
import tools.jackson.core.JsonGenerator;

/// The player's settings. Key bindings are stored only for the actions that the player has rebound.
public final class Settings {
    static final int VERSION = 1;

    final Map<Action, List<Key>> bindingOverrides = new TreeMap<>(Comparator.comparing(Action::name));
    private final Map<Setting, Integer> values = new EnumMap<>(Setting.class);

    /// Parses `json`. `onWarning` receives a message for each bound key that can never fire. Such a key is kept, so
    /// that saving does not discard what the player wrote.
    static Settings fromJson(Json json, Consumer<String> onWarning) {
        Settings settings = new Settings();
        List<String> knownKeys = new ArrayList<>(List.of("version", "keys"));
        for (Setting setting : Setting.values()) {
            knownKeys.add(setting.jsonKey);
            json.findMember(setting.jsonKey)
                    .ifPresent(value -> settings.setValue(
                            setting,
                            setting.isBoolean() ? (value.asBoolean() ? 1 : 0) : value.asInt(setting.min, setting.max)));
        }
        json.requireKnownKeys(knownKeys)
                .findMember("keys")
                .map(Json::asObject)
                .orElse(Map.of())
                .forEach((actionName, labels) -> settings.bindingOverrides.put(
                        new Action(actionName),
                        labels.asList().stream()
                                .map(label -> parseKey(label, onWarning))
                                .distinct()
                                .toList()));
        return settings;
    }

    private static Key parseKey(Json label, Consumer<String> onWarning) {
        Key key = new Key(label.asString().equals(" ") ? " " : label.asString().strip());
        key.findBindingError().map(label::formatMessage).ifPresent(onWarning);
        return key;
    }

    void writeJson(JsonGenerator generator) {
        generator.writeNumberProperty("version", VERSION);
        for (Setting setting : Setting.values()) {
            if (setting.isBoolean()) {
                generator.writeBooleanProperty(setting.jsonKey, isEnabled(setting));
            } else {
                generator.writeNumberProperty(setting.jsonKey, getValue(setting));
            }
        }
        generator.writeObjectPropertyStart("keys");
        for (Map.Entry<Action, List<Key>> binding : bindingOverrides.entrySet()) {
            generator.writeArrayPropertyStart(binding.getKey().name());
            for (Key key : binding.getValue()) {
                generator.writeString(key.toString());
            }
            generator.writeEndArray();
        }
        generator.writeEndObject();
    }

    /// Returns the value of `setting`, or its default if it has not been set.
    public int getValue(Setting setting) {
        return values.getOrDefault(setting, setting.defaultValue);
    }

    /// Returns whether the boolean `setting` is on.
    public boolean isEnabled(Setting setting) {
        return getValue(setting) != 0;
    }

    /// Sets `setting` to `value`, clamped to the range of that setting.
    public void setValue(Setting setting, int value) {
        values.put(setting, Math.clamp(value, setting.min, setting.max));
    }

    /// Returns the zoom, shake and flash settings in the form that a view takes.
    public DisplaySettings toDisplaySettings() {
        return new DisplaySettings(getValue(Setting.ZOOM), isEnabled(Setting.SHAKE), isEnabled(Setting.FLASHES));
    }
}
