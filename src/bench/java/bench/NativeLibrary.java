package bench;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/// Binds the functions of a native peer as critical downcalls, which cost about as much as a call from C.
@SuppressWarnings("restricted")
final class NativeLibrary {
    private final SymbolLookup symbols;

    /// Loads the shared library `fileName`, which Debian's `packageName` installs.
    NativeLibrary(String fileName, String packageName) {
        try {
            symbols = SymbolLookup.libraryLookup(fileName, Arena.global());
        } catch (IllegalArgumentException e) {
            throw new IllegalStateException(
                    "Cannot load " + fileName + ". Install the package " + packageName + ".", e);
        }
    }

    MethodHandle bindFunction(String name, FunctionDescriptor descriptor) {
        return Linker.nativeLinker()
                .downcallHandle(symbols.findOrThrow(name), descriptor, Linker.Option.critical(false));
    }

    /// Calls `function` with boxed `arguments`. This is slow, so timed code calls `invokeExact` instead.
    static Object callFunction(MethodHandle function, Object... arguments) {
        try {
            return function.invokeWithArguments(arguments);
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}
