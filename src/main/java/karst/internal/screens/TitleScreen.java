package karst.internal.screens;

import java.util.Optional;
import karst.app.RunOptions;
import karst.bot.Bot;
import karst.files.BadInput;
import karst.input.Input;
import karst.internal.replay.RunFile;
import karst.internal.session.GameSession;
import karst.internal.session.RunRepository;
import karst.internal.settings.Controls;
import karst.math.Seed;
import karst.raster.Argb;
import karst.raster.DrawList;
import karst.ui.Page;
import karst.ui.Screen;
import karst.view.Hud;

/// The title screen. Behind its menu, the game's first bot plays a demo run, which comes to rest while there is no
/// input.
final class TitleScreen implements Screen {
    private static final int FADE_TICKS = 30;
    private static final int DEMO_SECONDS = 40;

    private final ScreenHost host;
    private final boolean canContinue;
    private GameSession demoSession;
    private Bot bot = _ -> Input.NONE;

    /// The time of the demo run, in its own ticks, before this screen's last tick. `demoTime` is the value after it.
    private double previousDemoTime;

    private double demoTime;
    private int fadeProgressTicks;

    TitleScreen(ScreenHost host) {
        this.host = host;
        Optional<RunFile> latestRun = claimLatestRun();
        latestRun.ifPresent(RunFile::close);
        canContinue = latestRun.isPresent();
        demoSession = startDemoSession();
    }

    void showWithMenu() {
        host.screens.push(this);
        Page page = new Page(host.screens, host.engine.getGame().name(), 18)
                .useTitleLayout()
                .setBackAction(() -> {});
        if (canContinue) {
            page.addButton("Continue", () -> host.playSession(this::resumeLatestRun));
        }
        page.addButton("New run", () -> host.screens.runReportingErrors(() -> LevelSetupPage.showNewRunPage(host)))
                .addButton("Daily run", () -> host.startRun(new RunOptions(Seed.fromUserInput("daily"))))
                .addButton("Replays", () -> new ReplaysPage(host).showPage());
        host.extraTitleButtons.forEach(page::addButton);
        page.addButton("Options", () -> OptionsPage.showPage(host))
                .addButton(
                        "Controls",
                        () -> new ControlsPages(
                                        host,
                                        new Controls(
                                                demoSession.getViewRuntime().getDefaultBindings(), host.getSettings()))
                                .showActionList())
                .addButton("Quit", host.screens::close)
                .show();
    }

    @Override
    public void runBackgroundTick() {
        host.audioPlayer.playMusic(host.screens.getTheme().cues().music());
        int simulationTickRate = demoSession.simulation.getTicksPerSecond();
        previousDemoTime = demoTime;
        demoTime += host.screens.getAmbientSpeed() * simulationTickRate / getTicksPerSecond();
        while (demoSession.simulation.getTickNumber() < Math.ceil(demoTime)
                && !demoSession.simulation.status().isOver()) {
            demoSession.runTick(bot.next(demoSession.simulation.world()));
        }
        boolean ending = demoSession.simulation.status().isOver() || demoTime > DEMO_SECONDS * simulationTickRate;
        fadeProgressTicks = Math.min(FADE_TICKS, fadeProgressTicks + (ending ? -1 : 1));
        if (fadeProgressTicks < 0) {
            demoSession.close();
            demoSession = startDemoSession();
        }
    }

    @Override
    public void drawFrame(double fraction, DrawList drawList) {
        demoSession.getViewRuntime().setDisplaySettings(host.getSettings().toDisplaySettings());
        double time = previousDemoTime + (demoTime - previousDemoTime) * fraction;
        double tickFraction = Math.clamp(time - (demoSession.simulation.getTickNumber() - 1), 0, 1);
        demoSession
                .getViewRuntime()
                .drawWorld(
                        demoSession.simulation.world(),
                        demoSession.simulation.status().isOver() ? 1 : tickFraction,
                        drawList);
        new Hud(drawList).veil(Argb.withAlpha(0, 255 - 255 * fadeProgressTicks / FADE_TICKS));
    }

    @Override
    public void close() {
        demoSession.close();
    }

    private GameSession resumeLatestRun() {
        RunFile runFile = claimLatestRun()
                .orElseThrow(() -> new BadInput("Cannot continue: the run has ended or is open in another window."));
        return host.runRepository.resumeRun(runFile);
    }

    private Optional<RunFile> claimLatestRun() {
        return RunRepository.claimLatestUnfinishedRun(
                host.runRepository.userDataDirectory(), host.engine.getGame().name());
    }

    private GameSession startDemoSession() {
        previousDemoTime = 0;
        demoTime = 0;
        fadeProgressTicks = 0;
        host.engine.getGame().bots().stream()
                .findFirst()
                .ifPresent(style -> bot = style.botFactory().get());
        return GameSession.startRun(host.engine, new RunOptions(Seed.createRandom()));
    }
}
