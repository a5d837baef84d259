package delve.view;

import delve.rules.Miner;
import delve.rules.Rules;
import delve.rules.SearchBuffers;
import delve.rules.plugin.RulesPlugin;
import karst.asset.Textures;
import karst.debug.Layers;
import karst.input.Action;
import karst.ui.Theme;
import karst.view.CaveTiles;
import karst.view.DoorSounds;
import karst.view.View;

/// The view plugin of Delve. It lists the layers from back to front.
public final class DelveView {
    static final Action OPEN_MAP = new Action("map");

    /// An action that the rules ignore. It exists because any bound key advances time in turn-based mode.
    private static final Action WAIT = new Action("wait");

    private static final double CAMERA_DEAD_ZONE_TILES = 1;

    /// Keeps the miner clear of the captions and the minimap, even in a corner of the level.
    private static final double CAMERA_MARGIN_TILES = 5;

    private DelveView() {}

    /// Adds Delve's key bindings, camera, layers, HUD and menu content to `view`.
    public static void configureView(View view) {
        view.textures().loadSheets("things", "signs", "miner", "slash", "digits", "flame", "web", "lantern", "nugget");
        CaveLighting lighting = new CaveLighting(view);
        PropRenderer propRenderer = new PropRenderer(view.textures(), lighting.fog);
        CombatRenderer combatRenderer = new CombatRenderer(view.textures(), lighting.fog);
        OffScreenMarkers offScreenMarkers = new OffScreenMarkers(view.textures(), lighting.fog);
        view.add(DelveView::bindKeys)
                .background(CaveTiles.MASS)
                .follow(Miner.class, CAMERA_DEAD_ZONE_TILES, CAMERA_MARGIN_TILES)
                .afterTick(lighting::observeTick)
                .afterTick(new CombatEffects(view)::observeTick)
                .afterTick(new GameEventEffects(view)::observeTick)
                .afterTick(new PlayerAudio(view.sounds())::observeTick)
                .add(DoorSounds::plugin)
                .layer((_, _) -> view.textures().loadAhead())
                .layer(lighting::updateFog)
                .layer(new CaveTiles(view.textures())::draw)
                .layer(new SceneryRenderer(view.textures())::drawScenery)
                .layer(propRenderer::drawFloorProps)
                .layer(combatRenderer::drawThreatMarkers)
                .layer(new CreatureRenderer(view.textures(), lighting.fog)::drawCreatures)
                .layer(propRenderer::drawAirborneProps)
                .layer(lighting::drawLighting)
                .layer(combatRenderer::drawOverlay)
                .layer(new VictoryRenderer(view.textures())::drawVictory)
                .layer((_, frame) -> offScreenMarkers.captureFrame(frame))
                .hud(new StatusHud(view)::drawStatus)
                .add(Minimap::configureView)
                .hud(new MessageRenderer(view.guide())::drawMessages)
                .hud(offScreenMarkers::drawMarkers)
                .debug("scent", (world, frame) -> Layers.field(frame, SearchBuffers.computeMinerChaseField(world)));
        view.guide()
                .sights(RunDescriptions::listInspectables)
                .summary(RunDescriptions::formatSummary)
                .busyWhile(RulesPlugin::isMinerBusy);
    }

    /// Returns Delve's menu theme, with its panel and logo loaded from `textures`.
    public static Theme createTheme(Textures textures) {
        textures.loadSheets("panel", "logo");
        return Theme.PLAIN
                .withPanel(textures.sheet("panel").createNineSlice("panel"))
                .withLogo(textures.sheet("logo").getSprite("logo"))
                .withCues(new Theme.Cues("menu-move", "menu-choose", "title"));
    }

    private static void bindKeys(View view) {
        view.bind(
                        Rules.SWING,
                        "Space",
                        "Mouse Left",
                        "Pad A",
                        "Pad Right Trigger",
                        "X",
                        "Numpad 5",
                        "Numpad 0",
                        "Clear")
                .bind(Rules.DASH, "Shift", "Mouse Right", "Pad B", "C")
                .bind(Rules.USE, "E", "Pad X")
                .bind(Rules.SWITCH, "R", "Tab", "Pad Y")
                .bind(Rules.DIM, "F", "Pad Left Bumper")
                .bind(Rules.EXPLORE, "O", "Pad Right Bumper")
                .bind(OPEN_MAP, "M", "Pad Back")
                .bind(WAIT, "Period", "V", "Pad Left Trigger")
                .bindings()
                .aim();
    }
}
