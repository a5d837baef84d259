package karst.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import karst.input.Input;
import karst.jobs.Jobs;
import karst.math.Seed;
import org.junit.jupiter.api.Test;
import testgame.TestGame;

class SimulationTest {
    private static final State CAVE = new State("cave");
    private static final State RAIN = new State("rain");

    private final List<String> log = new ArrayList<>();

    @Test
    void systemsRunInPhaseThenRegistrationOrder() {
        startSimulation(app -> app.system(Phase.REACT, createLoggingSystem("c"))
                .system(Phase.DECIDE, createLoggingSystem("a"))
                .system(Phase.DECIDE, createLoggingSystem("b")));
        assertThat(log).containsExactly("0 a", "0 b", "0 c");
    }

    @Test
    void stateTransitionsTakeOneTickAndStatesOverlap() {
        Simulation simulation = startSimulation(app -> app.add(createStateLoggingPlugin(CAVE))
                .add(createStateLoggingPlugin(RAIN))
                .onStartUp(tick -> tick.enter(CAVE))
                .add(runAtTick(1, tick -> tick.enter(RAIN)))
                .add(runAtTick(2, tick -> tick.enter(CAVE)))
                .add(runAtTick(3, tick -> tick.exit(CAVE))));
        runTicks(simulation, 5);
        assertThat(log)
                .containsExactly(
                        "0 enter cave",
                        "1 in cave",
                        "2 enter rain",
                        "2 in cave",
                        "3 in cave",
                        "3 in rain",
                        "4 exit cave",
                        "4 in rain",
                        "5 in rain");
    }

    @Test
    void restartingStateReplacesOnlyItsEntities() {
        Simulation simulation = startSimulation(app -> app.onStartUp(tick -> tick.enter(CAVE))
                .onStartUp(tick -> tick.commands().spawn(RAIN))
                .onEnter(CAVE, tick -> tick.commands().spawn(CAVE))
                .onExit(CAVE, tick -> log.add("sees " + tick.query(State.class).count()))
                .add(runAtTick(0, tick -> tick.exit(CAVE)))
                .add(runAtTick(0, tick -> tick.enter(CAVE))));
        runTicks(simulation, 2);
        assertThat(log).containsExactly("sees 2");
        assertThat(simulation.world().query(State.class))
                .extracting(entity -> entity.index())
                .containsExactly(0, 2);
    }

    @Test
    void shutdownHooksRunOnceInReverseDespiteFailure() {
        Simulation simulation = startSimulation(app -> app.onShutdown(() -> log.add("first"))
                .onShutdown(() -> log.add("" + Integer.parseInt("broken")))
                .onShutdown(() -> log.add("last")));
        assertThatThrownBy(simulation::close).hasMessageContaining("broken");
        simulation.close();
        assertThat(log).containsExactly("last", "first");
    }

    @Test
    void shutdownHooksRunAfterFailedStart() {
        assertThatThrownBy(() -> startSimulation(app -> app.onShutdown(() -> log.add("a"))
                        .onShutdown(() -> log.add("b"))
                        .onStartUp(_ -> log.add("" + Integer.parseInt("broken")))))
                .hasMessageContaining("broken");
        assertThat(log).containsExactly("b", "a");
    }

    @Test
    void randomStreamsAreIndependent() {
        Consumer<Tick> logRandomValue = tick -> log.add("" + tick.random("loot").below(1_000_000));
        runTicks(
                startSimulation(app -> app.system(Phase.REACT, logRandomValue).system(Phase.REACT, logRandomValue)), 2);
        List<String> expected = List.copyOf(log);
        log.clear();
        runTicks(
                startSimulation(app -> app.system(
                                Phase.DECIDE, tick -> tick.random("wind").below(9))
                        .system(Phase.REACT, logRandomValue)
                        .system(Phase.REACT, logRandomValue)),
                2);
        assertThat(log).isEqualTo(expected).doesNotHaveDuplicates();
    }

    @Test
    void tickRateIsConfigurable() {
        assertThat(startSimulation(_ -> {}).getTicksPerSecond()).isEqualTo(60);
        assertThat(startSimulation(app -> app.ticksPerSecond(20)).getTicksPerSecond())
                .isEqualTo(20);
    }

    private Consumer<App> createStateLoggingPlugin(State state) {
        return app -> app.onEnter(state, createLoggingSystem("enter " + state.name()))
                .onUpdate(state, Phase.MOVE, createLoggingSystem("in " + state.name()))
                .onExit(state, createLoggingSystem("exit " + state.name()));
    }

    private static Consumer<App> runAtTick(int tickNumber, Consumer<Tick> system) {
        return app -> app.system(Phase.DECIDE, tick -> {
            if (tick.number() == tickNumber) {
                system.accept(tick);
            }
        });
    }

    private Consumer<Tick> createLoggingSystem(String message) {
        return tick -> log.add(tick.number() + " " + message);
    }

    private static Simulation startSimulation(Consumer<App> rules) {
        return Simulation.start(rules, new RunOptions(Seed.of(1)), TestGame.createContent(), new Jobs(0));
    }

    private static void runTicks(Simulation simulation, int tickCount) {
        for (int i = 0; i < tickCount; i++) {
            simulation.tick(Input.NONE);
        }
    }
}
