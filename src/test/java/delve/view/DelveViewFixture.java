package delve.view;

import delve.rules.ArenaFixture;
import delve.rules.Health;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import karst.RunFixtures;
import karst.app.Tick;
import karst.asset.Assets;
import karst.asset.Textures;
import karst.files.Content;
import karst.input.Action;
import karst.jobs.Jobs;
import karst.view.Area;
import karst.view.Hud;
import karst.view.ViewRuntime;

/// Runs Delve's rules on a text map and shows every tick to Delve's view.
final class DelveViewFixture {
    final ArenaFixture arena;
    final ViewRuntime runtime;

    /// The names of all sounds that the view has played, in order.
    final List<String> playedSounds = new ArrayList<>();

    DelveViewFixture(String map) {
        arena = new ArenaFixture(map).freezeMonsters();
        Jobs jobs = new Jobs(0);
        Textures textures = new Textures(new Assets(Content.createDefault(), jobs));
        runtime = new ViewRuntime(textures, jobs.defaultQueue(), DelveView::configureView);
        runTicks(1);
        playedSounds.clear();
    }

    DelveViewFixture runTicks(int tickCount) {
        for (int i = 0; i < tickCount; i++) {
            pressActions();
        }
        return this;
    }

    DelveViewFixture pressActions(Action... actions) {
        arena.pressActions(actions);
        return observeTick();
    }

    DelveViewFixture applyChange(Consumer<Tick> change) {
        arena.applyChange(change);
        return observeTick();
    }

    /// Runs one tick in which the miner loses `points` health points.
    DelveViewFixture woundMiner(int points) {
        return applyChange(tick -> tick.update(
                arena.miner,
                Health.class,
                health -> new Health(health.max(), health.wounds() + points, tick.number())));
    }

    int[] renderFrame() {
        return RunFixtures.renderPixels(drawList -> runtime.drawFrame(arena.world, 1, drawList));
    }

    /// Returns the pixels of the frame without the HUD and the minimap.
    int[] renderWorld() {
        return RunFixtures.renderPixels(drawList -> runtime.drawWorld(arena.world, 1, drawList));
    }

    int[] renderMapPage() {
        return RunFixtures.renderPixels(drawList -> runtime.getGuideContent()
                .findPage(List.of(DelveView.OPEN_MAP))
                .orElseThrow()
                .accept(arena.world, new Hud(drawList)));
    }

    Optional<String> findPrompt() {
        return TutorialPrompts.findPrompt(arena.world, runtime.getView().guide());
    }

    /// Returns how many of the `pixels` in `area` of a 480x270 frame equal `argb`.
    static long countPixels(int[] pixels, Area area, int argb) {
        return IntStream.range(0, pixels.length)
                .filter(i -> area.contains(i % 480, i / 480) && pixels[i] == argb)
                .count();
    }

    private DelveViewFixture observeTick() {
        runtime.observeTick(arena.world);
        runtime.getSoundQueue().getPlayRequests().forEach(request -> playedSounds.add(request.name()));
        return this;
    }
}
