package karst.cli;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;

/// Turns SIGINT, SIGTERM and SIGHUP into a request to stop, so that a command can close its files before it exits.
///
/// A shutdown hook cannot do this for a window, because JavaFX's own hook concurrently disposes of the renderer. This
/// class uses `sun.misc.Signal` through reflection, because a direct reference causes a compiler warning that cannot be
/// suppressed.
final class TerminationSignals implements AutoCloseable {
    private static final Duration SHUTDOWN_TIMEOUT = Duration.ofSeconds(10);

    /// By convention, a process that a signal ends exits with this value plus the signal's number.
    private static final int EXIT_CODE_BASE = 128;

    private final Map<String, Object> previousHandlers = new LinkedHashMap<>();
    private final AtomicInteger exitCode = new AtomicInteger();
    private final Runnable requestStop;

    /// Handles the signals until [#close]. The first signal runs `requestStop` on another thread, and the JVM exits if
    /// it is still running [#SHUTDOWN_TIMEOUT] later.
    TerminationSignals(Runnable requestStop) {
        this.requestStop = requestStop;
        for (Map.Entry<String, Integer> signal :
                List.of(Map.entry("HUP", 1), Map.entry("INT", 2), Map.entry("TERM", 15))) {
            try {
                Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
                Runnable action = () -> handleSignal(signal.getValue());
                Object handler = MethodHandleProxies.asInterfaceInstance(
                        handlerType,
                        MethodHandles.dropArguments(
                                MethodHandles.lookup()
                                        .unreflect(Runnable.class.getMethod("run"))
                                        .bindTo(action),
                                0,
                                Object.class));
                previousHandlers.put(signal.getKey(), replaceHandler(signal.getKey(), handler));
            } catch (InvocationTargetException _) {
                // The signal cannot be handled: Windows has no SIGHUP, and -Xrs reserves all three.
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("The module jdk.unsupported is missing from the Java runtime", e);
            }
        }
    }

    /// Returns the exit code for the signal that was received, or an empty result if there was none.
    OptionalInt getExitCode() {
        return exitCode.get() == 0 ? OptionalInt.empty() : OptionalInt.of(exitCode.get());
    }

    @Override
    public void close() {
        try {
            for (Map.Entry<String, Object> entry : previousHandlers.entrySet()) {
                replaceHandler(entry.getKey(), entry.getValue());
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot restore the handlers of " + previousHandlers.keySet(), e);
        }
    }

    /// Runs on a daemon thread that the JVM starts for each signal. Repeated signals are ignored, because tools such as
    /// `timeout` signal both the process and its group.
    private void handleSignal(int signalNumber) {
        if (exitCode.compareAndSet(0, EXIT_CODE_BASE + signalNumber)) {
            requestStop.run();
            try {
                Thread.sleep(SHUTDOWN_TIMEOUT);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
            }
            System.exit(exitCode.get());
        }
    }

    /// Installs `handler` for the signal `name`, and returns the previous handler.
    private static Object replaceHandler(String name, Object handler) throws ReflectiveOperationException {
        Class<?> signalType = Class.forName("sun.misc.Signal");
        Method handleMethod = signalType.getMethod("handle", signalType, Class.forName("sun.misc.SignalHandler"));
        return handleMethod.invoke(null, signalType.getConstructor(String.class).newInstance(name), handler);
    }
}
