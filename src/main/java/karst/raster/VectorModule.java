package karst.raster;

/// Makes the incubating Vector API available to this JVM.
final class VectorModule {
    private static final String MODULE_NAME = "jdk.incubator.vector";
    private static final String LOADER_PACKAGE = "jdk.internal.module";

    private VectorModule() {}

    /// Returns whether the Vector API can be used. That is the case if the JVM was started with `--add-modules
    /// jdk.incubator.vector`, or with `--add-exports java.base/jdk.internal.module=ALL-UNNAMED`, which lets this
    /// method load the module now. The launchers use the second form, because it costs nothing until a frame is
    /// drawn.
    static boolean ensureLoaded() throws ReflectiveOperationException {
        if (ModuleLayer.boot().findModule(MODULE_NAME).isPresent()) {
            return true;
        }
        if (!Object.class.getModule().isExported(LOADER_PACKAGE, VectorModule.class.getModule())) {
            return false;
        }
        Class.forName(LOADER_PACKAGE + ".Modules")
                .getMethod("loadModule", String.class)
                .invoke(null, MODULE_NAME);
        return true;
    }
}
